"""Trying, saving, opening and leaving."""

import json

import pygame
from driver import EditorDriver

from shardkeep.campaigns.loop.content.loading import CONTENT_FOLDER
from shardkeep.storage.locks import Lock
from tests.ui.loop.editor.steps import RING, enter, files, save
from tests.ui.reading import words_on


def to_picker(driver):
    driver.ui.go_home()
    driver.wait(0.5, 0.5)
    driver.click("loop")


def names():
    return {file: document["name"] for file, document in files().items()}


def test_a_won_trial_stores_nothing_and_leads_back_to_the_draft(driver, world_file, home):
    def stored():
        return {path: path.read_bytes() for path in home.rglob("*.json")}

    driver.click("back")
    driver.drop_file(world := world_file(**{"goal-condition": {"goal": "cycles", "quantity": 1}}))
    driver.ui.go_home()
    driver.wait(0.5, 0.5)
    enter(driver).drop_file(world)
    driver.click("tab:goal")
    driver.fill_in("goal:quantity", "0")
    driver.wait(5, 5)
    before = stored()
    assert any("saves" in path.parts for path in before)
    driver.click("try_it")
    driver.wait_until(lambda: driver.screen.is_pop_up, frame=0.5)
    assert "Victory!" in words_on(driver)
    driver.click("to_editor")
    assert driver.screen is driver.editor
    driver.key(pygame.K_t)
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_RETURN)
    assert driver.screen is driver.editor
    assert stored() == before


def test_a_saved_world_is_chosen_in_the_picker_and_edited_in_place_after_play(driver):
    to_picker(driver)
    driver.click("new_world")
    driver.stroke(*RING)
    save(driver)
    driver.click("back")
    driver.click("start")
    assert driver.play.context.run.world.name == "My world"
    to_picker(driver)
    driver.click("edit")
    driver.click("width:more")
    driver.click("save")
    assert {file: document["width"] for file, document in files().items()} == {"my_world.json": 19}


def test_a_built_in_world_opens_as_a_copy_that_loses_nothing(driver):
    to_picker(driver)
    driver.click("world:last_road")
    driver.click("edit")
    original = json.loads((CONTENT_FOLDER / "worlds" / "last_road.json").read_text())
    assert save(driver) == original | {"name": "The Last Road (copy)"}


def test_another_world_of_the_same_name_gets_its_own_file(ring):
    first = save(ring)
    ring.click("new")
    ring.click("random_road")
    assert save(ring) != first
    assert list(files()) == ["my_world.json", "my_world_2.json"]
    assert files()["my_world.json"] == first


def test_a_renamed_world_replaces_the_old_one_only_when_told_to(ring, home):
    save(ring)
    ring.fill_in("name", "Second")
    ring.click("reverse")
    ring.click("save")
    ring.click("Keep both")
    ring.key(pygame.K_RETURN)
    ring.fill_in("name", "Third")
    ring.click("width:more")
    ring.chord(pygame.K_s)
    ring.click("Replace")
    assert names() == {"my_world.json": "My world", "third.json": "Third"}
    assert "Second" in (home / "worlds" / "second.removed").read_text()


def test_a_world_that_the_list_already_has_is_asked_about(ring):
    save(ring)
    ring.click("new")
    ring.stroke(*RING)
    ring.fill_in("name", "Twin")
    ring.click("save")
    assert names() == {"my_world.json": "My world"}
    ring.click("Replace")
    assert names() == {"twin.json": "Twin"}


def test_a_file_that_was_changed_meanwhile_is_not_replaced(ring, home):
    changed = save(ring) | {"height": 30}
    (home / "worlds" / "my_world.json").write_text(json.dumps(changed))
    ring.click("reverse")
    save(ring)
    assert files()["my_world.json"] == changed


def test_a_file_with_more_than_the_editor_reads_is_never_written_to(driver, world_file, home):
    (home / "worlds").mkdir()
    path = world_file(author="me").rename(home / "worlds" / "ring.json")
    driver.drop_file(path)
    assert "author: unknown key" in words_on(driver)
    driver.click("OK")
    driver.click("reverse")
    save(driver)
    assert files()["ring.json"]["author"] == "me"


def test_a_broken_file_and_a_failing_disk_are_reported_and_cost_nothing(ring, home):
    (home / "worlds").write_text("{")
    ring.drop_file(home / "worlds")
    assert "broken JSON" in words_on(ring)
    ring.click("OK")
    ring.click("save")
    assert "cannot be written" in words_on(ring)
    assert ring.editor.files.is_changed


def test_unfinished_work_survives_quitting_until_it_is_discarded(ring, open_window):
    ring.stroke((11, 2), (11, 5))
    ring.click("name")
    ring.write("Half typed")
    draft = ring.editor.state.draft.but(name="Half typed")
    ring.send(pygame.QUIT)
    assert not ring.app.is_running
    driver = open_window(kind=EditorDriver)
    driver.click("loop")
    driver.click("new_world")
    driver.click("Go on with it")
    assert driver.editor.state.draft == draft
    driver.click("new")
    driver.click("Discard")
    assert not enter(open_window(kind=EditorDriver)).editor.state.draft.road


def test_work_is_kept_as_it_goes_and_a_damaged_draft_falls_back_on_its_backup(ring, home):
    ring.wait(5, 5)
    ring.click("reverse")
    ring.click("back")
    (home / "draft.json").write_text("{")
    ring.wait(0.5, 0.5)
    ring.click("World editor")
    assert "Its backup" in words_on(ring)
    assert ring.editor.state.draft.road
    assert ring.editor.state.draft.is_clockwise


def test_a_draft_is_kept_while_another_copy_of_the_game_holds_its_own(open_window, home):
    with Lock(home / "draft.json"):
        driver = enter(open_window(kind=EditorDriver))
        driver.stroke(*RING)
        draft = driver.editor.state.draft
        driver.click("back")
        assert not driver.sees("Leave anyway")
    assert not (home / "draft.json").exists()
    assert enter(open_window(kind=EditorDriver)).editor.state.draft == draft
