"""What a player is told, and keeps, when files change while the window is open."""

import json

from shardkeep.storage.profile import profile_path
from shardkeep.storage.settings import read_settings, settings_path
from shardkeep.ui.menus.dialog import Dialog
from tests.storage.faults import contents, damage


def test_a_click_in_options_keeps_an_edit_made_by_hand_meanwhile(driver, home):
    driver.click("options")
    driver.click("hints")
    settings_path().write_text("# mine\nhints = false\nmusic_volume = 5\n")
    driver.click("reduced_motion")
    settings = read_settings()[0]
    assert (settings.hints, settings.music_volume, settings.reduced_motion) == (False, 5, True)
    assert "# mine" in settings_path().read_text()


def test_a_world_with_a_typo_is_named_once_and_left_as_it_is(driver, home):
    (home / "worlds").mkdir(parents=True)
    (home / "worlds" / "mine.json").write_text('{"width": 4,}')
    before = contents(home / "worlds")
    driver.click("loop")
    assert "mine.json: line 1" in driver.screen.lines[0]
    driver.ui.go_home()
    driver.wait(1, 0.5)
    driver.click("loop")
    assert not isinstance(driver.screen, Dialog)
    assert contents(home / "worlds") == before
    assert {it.name for it in home.iterdir()} <= {"worlds", "cache"}


def test_continuing_keeps_a_world_that_was_edited_by_hand(open_window, world_file, home):
    open_window().drop_file(world_file())
    driver = open_window()
    [copy] = (home / "worlds").iterdir()
    copy.write_text(edited := json.dumps(json.loads(copy.read_text()) | {"width": 12}))
    driver.click("continue")
    assert driver.ui.screens[0].session
    assert copy.read_text() == edited


def test_quitting_waits_for_the_player_to_read_that_the_profile_was_damaged(driver, start):
    start()
    driver.screen.session.flush()
    damage(profile_path())
    driver.ui.quit()
    driver.wait(0.02)
    assert driver.app.is_running
    assert "profile.json.damaged-1" in driver.screen.lines[0]
    driver.click("OK")
    assert not driver.app.is_running


def test_the_window_takes_up_the_order_of_mods_that_it_has_just_stored(open_window, home):
    home.mkdir(exist_ok=True)
    settings_path().write_text('mods = ["a", "b"]')
    ui = open_window().ui
    settings_path().write_text('mods = ["b", "a"]')
    ui.settings.mods.append("c")
    ui.store_settings()
    assert ui.settings.mods == read_settings()[0].mods == ["b", "a", "c"]
