import shutil
from unittest.mock import patch

import pygame
import pytest

import shardkeep
from shardkeep.campaigns.realms.rules import waking
from shardkeep.modding.installed import EXAMPLE, EXAMPLE_KEY
from shardkeep.storage.settings import read_settings
from shardkeep.ui.art import sprites
from shardkeep.ui.art.drawing import Drawing
from shardkeep.ui.menus.dialog import tell
from shardkeep.ui.menus.mods import ModsScreen
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.play.screen import GameScreen
from tests.engine.folders import folder_with, zip_with
from tests.modding.samples import DEN, WOLF, WOLVES
from tests.storage.processes import output_of
from tests.ui.reading import words_on

LOBBIES = {"loop": pygame.K_1, "realms": pygame.K_2, "keeper": pygame.K_3}


@pytest.fixture
def wolves(home):
    manifest = 'name = "The Pack"\ndescription = "They howl."'
    files = WOLVES | {"mod.toml": manifest, "loop/worlds/den.json": DEN}
    return folder_with(home / "mods" / "wolves", files)


def switch_on(home, *keys):
    folder_with(home, {"settings.toml": f"mods = {list(keys)}"})


def open_mods(driver):
    driver.ui.open(ModsScreen(driver.ui))
    driver.wait(0.1)


def game_in(driver):
    return next(s for s in driver.ui.screens if isinstance(s, GameScreen)).session.game


def mods_in(driver):
    return [mod.name for mod in game_in(driver).setup.mods]


def test_mods_are_described_switched_and_ordered_by_keys_and_remembered(wolves, driver):
    open_mods(driver)
    words = words_on(driver)
    for text in ("The Pack", "They howl.", "the world den, Wolf", "Menagerie", str(wolves.parent)):
        assert text in words
    driver.key(pygame.K_SPACE)
    driver.choose(f"switch:{EXAMPLE_KEY}")
    assert read_settings()[0].mods == ["wolves", EXAMPLE_KEY]
    driver.choose("Earlier")
    assert read_settings()[0].mods == [EXAMPLE_KEY, "wolves"]
    driver.click("switch:wolves")
    assert read_settings()[0].mods == [EXAMPLE_KEY]


def test_a_broken_mod_shows_every_fault_and_stays_off_until_it_is_mended(wolves, driver):
    typos = "".join(f"typo{number} = 1\n" for number in range(12))
    folder_with(wolves, {"loop/enemies.toml": WOLF + typos})
    open_mods(driver)
    seen = words_on(driver)
    assert "typo11" not in seen
    for _ in range(4):
        driver.key(pygame.K_m)
        seen += words_on(driver)
    assert all(f"wolf.typo{number}:" in seen for number in range(12))
    driver.key(pygame.K_SPACE)
    driver.click("switch:wolves")
    assert driver.ui.settings.mods == []
    folder_with(wolves, WOLVES)
    driver.key(pygame.K_r)
    driver.key(pygame.K_SPACE)
    assert driver.ui.settings.mods == ["wolves"]


def test_a_count_of_faults_names_the_mods_that_it_rests_on(wolves, home, open_window):
    folder_with(home / "mods" / "fangs", {"loop/enemies.toml": "wolf.damage = -9"})
    switch_on(home, "wolves")
    open_mods(driver := open_window())
    driver.click("mod:fangs")
    assert "Counted on top of The Pack." in words_on(driver)
    driver.click("switch:wolves")
    driver.click("mod:fangs")
    driver.wait(0.1)
    assert "Counted on top" not in words_on(driver)


def test_a_mod_that_builds_on_another_works_only_after_it(wolves, home, open_window):
    folder_with(home / "mods" / "fangs", {"loop/enemies.toml": "wolf.damage = 9"})
    switch_on(home, "wolves")
    open_mods(driver := open_window())
    driver.click("switch:fangs")
    assert driver.ui.settings.mods == ["wolves", "fangs"]
    assert "fault" not in words_on(driver)
    driver.click("Earlier")
    driver.wait(0.1)
    assert "wolf.health: this field is missing" in words_on(driver)


def test_a_dropped_folder_is_added_and_an_earlier_copy_is_kept(wolves, tmp_path, driver):
    manifest = 'name = "The Pack"\ndescription = "Newer"'
    driver.drop_file(folder_with(tmp_path / "wolves", WOLVES | {"mod.toml": manifest}))
    driver.wait(0.1)
    assert isinstance(driver.screen, ModsScreen)
    assert "Newer" in words_on(driver)
    assert "They howl" in (wolves.with_name(".wolves.old-1") / "mod.toml").read_text()


def test_another_mod_dropped_under_the_same_folder_name_is_off(wolves, tmp_path, home, open_window):
    switch_on(home, "wolves")
    driver = open_window()
    driver.drop_file(folder_with(tmp_path / "wolves", WOLVES | {"mod.toml": 'name = "Other"'}))
    driver.wait(0.1)
    assert "wolves-2 is in your mods folder" in words_on(driver)
    assert driver.ui.settings.mods == ["wolves"]
    assert "The Pack" in (wolves / "mod.toml").read_text()


def test_a_dropped_older_version_names_the_mod_that_needs_a_later_one(tmp_path, home, driver):
    folder_with(home / "mods" / "wolves", WOLVES | {"mod.toml": 'version = "2"'})
    folder_with(home / "mods" / "fangs", WOLVES | {"mod.toml": 'needs = ["wolves >= 2"]'})
    driver.drop_file(folder_with(tmp_path / "wolves", WOLVES | {"mod.toml": 'version = "1"'}))
    driver.wait(0.1)
    assert "Now lacking a mod that they need: fangs" in words_on(driver)


def test_a_dropped_zip_is_added_and_shows_its_author_and_version(tmp_path, home, driver):
    files = WOLVES | {"mod.toml": 'author = "Den Works"\nversion = "1.2"'}
    driver.drop_file(zip_with(tmp_path / "a.zip", {f"wolves/{n}": files[n] for n in files}))
    driver.wait(0.1)
    for text in ("wolves is in your mods folder", "Version 1.2", "By Den Works", "adds Wolf"):
        assert text in words_on(driver)


def test_a_dropped_zip_that_escapes_is_refused(tmp_path, home, driver):
    driver.drop_file(zip_with(tmp_path / "a.zip", WOLVES | {"../a": ""}))
    assert "outside the mod's folder" in words_on(driver)
    assert not list(home.glob("mods/*"))


def test_a_zip_in_the_mods_folder_is_listed_and_played(home, open_window):
    zip_with(home / "mods" / "wolves.zip", WOLVES)
    open_mods(driver := open_window())
    driver.click("switch:wolves.zip")
    driver.click("done")
    driver.click("play")
    assert mods_in(driver) == ["wolves"]


def test_a_mod_is_listed_switched_and_kept_after_what_it_needs(wolves, home, open_window):
    files = {"mod.toml": 'needs = ["The Pack"]', "loop/enemies.toml": "wolf.damage = 9"}
    folder_with(home / "mods" / "fangs", files)
    open_mods(driver := open_window())
    rows = [name for name in driver.ui.controls.names() if name.startswith("mod:")]
    assert rows[:2] == ["mod:wolves", "mod:fangs"]
    driver.click("switch:fangs")
    assert "Needs The Pack" in words_on(driver)
    assert "Also switched on" in words_on(driver)
    driver.click("Earlier")
    assert read_settings()[0].mods == ["wolves", "fangs"]
    driver.click("mod:wolves")
    driver.click("remove")
    driver.click("Remove")
    assert "Also switched off, for want of The Pack: fangs" in words_on(driver)
    assert (read_settings()[0].mods, wolves.exists()) == ([], False)
    assert (wolves.with_name(".wolves.old-1") / "mod.toml").exists()


def test_a_dropped_folder_that_is_no_mod_is_not_copied(tmp_path, home, driver):
    driver.drop_file(folder_with(tmp_path / "photos", {"cat.jpg": ""}))
    assert "there is no mod here" in words_on(driver)
    assert not (home / "mods" / "photos").exists()


@pytest.mark.parametrize("campaign", LOBBIES)
def test_each_lobby_names_the_mods_that_are_on_and_starts_with_them(
    wolves, home, open_window, campaign
):
    switch_on(home, "wolves")
    driver = open_window()
    driver.key(LOBBIES[campaign])
    assert "New games use the mod wolves." in words_on(driver)
    driver.key(pygame.K_RETURN)
    assert (game_in(driver).setup.campaign, mods_in(driver)) == (campaign, ["wolves"])


def test_a_mods_world_is_in_the_picker_and_its_save_outlives_the_mod(wolves, home, open_window):
    switch_on(home, "wolves")
    driver = open_window()
    driver.key(LOBBIES["loop"])
    driver.click("next")
    driver.click(next(name for name in driver.ui.controls.names() if name.startswith("world:")))
    driver.click("start")
    shutil.rmtree(wolves)
    driver = open_window()
    driver.click("continue")
    assert (game_in(driver).view()["world"]["name"], mods_in(driver)) == ("Wolf Den", ["wolves"])
    assert b'"worlds"' not in game_in(driver).dumps()  # the save's format is as it was


@pytest.mark.parametrize(
    ("harm", "choice", "still_on"),
    [
        (shutil.rmtree, "Switch it off", ["sharp"]),
        (
            lambda mod: (mod / "sprites" / "wolf.svg").write_text("<"),
            "Play without",
            ["wolves", "sharp"],
        ),
    ],
)
def test_the_player_is_told_of_a_mod_that_broke_or_went_and_can_play_without_it(
    wolves, home, open_window, harm, choice, still_on
):
    folder_with(home / "mods" / "sharp", {"loop/items.toml": "sword.damage = 9"})
    switch_on(home, "wolves", "sharp")
    harm(wolves)
    driver = open_window()
    driver.key(LOBBIES["loop"])
    driver.key(pygame.K_RETURN)
    assert "is switched on, but cannot be used" in words_on(driver)
    driver.click(choice)
    assert (mods_in(driver), read_settings()[0].mods) == (["sharp"], still_on)


@pytest.mark.parametrize(("keys", "unused"), [([], "modding"), (["gone"], "modding.folder_scan")])
def test_the_title_screen_reads_nothing_of_mods_but_their_languages(home, keys, unused):
    switch_on(home, *keys)
    script = f"""
        import sys
        from shardkeep.ui.app import App
        (app := App()).frame(0)
        print(type(app.ui.screens[-1]).__name__, "shardkeep.{unused}" in sys.modules)
    """
    assert output_of(script).split() == ["TitleScreen", "False"]


def has_met(game, kind):
    state = game.state
    match game.setup.campaign:
        case "loop":
            return any(enemy.kind == kind for enemy in state.enemies)
        case "keeper":
            return state.battle and any(enemy.kind == kind for enemy in state.battle.enemies)
    return any(m.kind == kind and m.mode not in waking.UNAWARE for m in state.scene.mobs)


@pytest.mark.parametrize(
    ("campaign", "kind"), [("loop", "snail"), ("realms", "hedgehog"), ("keeper", "mimic")]
)
def test_each_of_the_examples_enemies_turns_up_in_play_with_its_drawing(driver, campaign, kind):
    game = shardkeep.new_game(campaign, seed=1, mods=[EXAMPLE])
    bot = shardkeep.new_bot(campaign, "smart")
    for _ in range(5000):
        if has_met(game, kind):
            break
        game.apply(bot.choose(game))
    assert has_met(game, kind)

    def marked(drawings, *name):
        """The example's drawing becomes a colour that nothing else has."""
        drawing = find(drawings, *name)
        if drawing.key == (EXAMPLE / "sprites" / f"{kind}.svg").read_text("utf-8"):
            return Drawing('<svg><path class="flat" fill="#f0f" d="M0 0H100V100H0Z"/></svg>')
        return drawing

    def is_on_screen():
        marks = pygame.mask.from_threshold(driver.ui.canvas.surface, "#ff00ff", (50, 50, 50))
        return marks.count() > 400

    find = sprites.Sprites.drawing
    assert not is_on_screen()
    with patch.object(sprites.Sprites, "drawing", marked):
        offer_game(driver.ui, game)
        driver.wait_until(is_on_screen, most_seconds=4)


def test_play_on_the_title_screen_names_the_mods_that_are_on_and_starts_with_them(driver):
    driver.ui.settings.mods = [EXAMPLE_KEY]
    assert "New games use the mod menagerie." in words_on(driver)
    driver.click("play")
    assert [mod.name for mod in driver.ui.session.game.setup.mods] == ["menagerie"]


def test_a_mod_edited_while_its_lobby_is_open_is_played_as_it_now_is(wolves, home, open_window):
    switch_on(home, "wolves")
    driver = open_window()
    driver.key(LOBBIES["loop"])
    folder_with(wolves, {"loop/enemies.toml": WOLF.replace("= 12", "= -1")})
    driver.key(pygame.K_RETURN)
    assert "wolf.health: expected a number" in words_on(driver)
    driver.click("Cancel")
    folder_with(wolves, {"loop/enemies.toml": WOLF.replace("= 12", "= 13")})
    driver.key(pygame.K_RETURN)
    assert game_in(driver).run.content.enemies["wolf"].health == 13


def test_a_very_long_error_leaves_its_dialogs_button_in_the_window(home, open_window):
    folder_with(home, {"settings.toml": "ui_scale = 125"})
    driver = open_window((1024, 576))
    tell(driver.ui, "This mod was not added", ["w" * 4000])
    driver.wait(0.1)
    assert driver.ui.canvas.area.contains(driver.ui.controls.find("OK").box)
