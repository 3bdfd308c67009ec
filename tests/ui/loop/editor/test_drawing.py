"""Drawing a map with the mouse."""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from shardkeep.ui.loop.editor.screen import EditorScreen
from tests.ui.loop.editor.steps import RING, files, marked, save
from tests.ui.reading import tooltip, words_on


def redness(driver, cell):
    """How red a cell's left edge is, where a mark has its outline."""
    box = driver.editor.map.camera.square(cell)
    colour = driver.ui.canvas.surface.get_at((round(box.left + 2), round(box.centery)))
    return colour.r - colour.g


def test_a_world_is_drawn_broken_mended_tried_and_saved_and_check_accepts_it(driver, home):
    driver.click("save")
    assert "no road yet" in driver.ui.toast.text
    driver.stroke(*RING)
    driver.click("tool:village")
    driver.click(driver.spot(5, 6))
    driver.click(driver.spot(5, 2), pygame.BUTTON_RIGHT)
    assert marked(driver) == [{(4, 2), (6, 2)}]
    assert "2 loose ends" in words_on(driver)
    driver.key(pygame.K_t)
    assert driver.screen is driver.editor
    driver.key(pygame.K_r)
    driver.stroke((4, 2), (4, 0), (6, 0), (6, 2))
    assert "Ready to play: 24 cells of road, 1 building." in words_on(driver)
    driver.chord(pygame.K_z)
    driver.click("undo")
    draft = driver.editor.state.draft
    driver.click("try_it")
    driver.wait_until(lambda: driver.play.context.run.hero_cell == (3, 2), 2)
    driver.click("to_editor")
    assert driver.editor.state.draft == draft
    driver.chord(pygame.K_y)
    driver.click("redo")
    driver.chord(pygame.K_s)
    path = home / "worlds" / "my_world.json"
    assert str(path) in words_on(driver)
    command = shutil.which("shardkeep", path=Path(sys.executable).parent)
    checked = subprocess.run([command, "check", path, "--json"], capture_output=True, check=True)
    [report] = json.loads(checked.stdout)
    assert (report["ok"], report["notes"], report["road_length"]) == (True, [], 24)


def test_faults_are_marked_on_their_cells_while_the_button_is_still_down(ring):
    ring.press(ring.spot(5, 2))
    ring.hover(ring.spot(5, 4))
    assert marked(ring) == [{(5, 2)}, {(5, 4)}]
    assert "forks in 1 place" in words_on(ring)
    assert min(redness(ring, (5, 2)), redness(ring, (5, 4))) > 100 > redness(ring, (5, 3))
    ring.hover(ring.spot(5, 2))
    assert marked(ring) == []
    assert redness(ring, (5, 2)) < 100


def test_each_problem_is_told_in_turn(ring):
    ring.stroke((5, 2), (5, 4))
    ring.click("next_problem")
    assert "1 loose end." in words_on(ring)


def test_the_castle_and_the_direction_decide_where_the_steps_begin(ring):
    ring.click("tool:hero_castle")
    ring.click(ring.spot(4, 4))
    assert ring.ui.toast.text == "The Castle must stand on the road."
    ring.click(ring.spot(8, 2))
    ring.click("reverse")
    document = save(ring)
    assert document["entities"] == [{"type": "hero_castle", "x": 8, "y": 2}]
    steps = ["LEFT"] * 6 + ["DOWN"] * 4 + ["RIGHT"] * 6 + ["UP"] * 4
    assert document["path"] == {"type": "path_tile", "x": 8, "y": 2, "path": steps}


def test_l23_a_building_lights_its_cells_and_goes_only_on_them(ring):
    def shade(cell):
        return sum(ring.ui.canvas.surface.get_at([*map(round, ring.spot(*cell))])[:3])

    near, far = shade((9, 4)), shade((12, 4))
    assert "Breeds 5 Zombies every cycle." in tooltip(ring, "tool:zombie_pit")
    ring.click("tool:zombie_pit")
    assert shade((9, 4)) > near
    assert shade((12, 4)) < far
    ring.click(ring.spot(12, 4))
    assert ring.ui.toast.text == "A Zombie Pit must stand right beside the road."
    ring.stroke((7, 4), (12, 4))
    assert [cell for _, cell in ring.editor.state.draft.buildings] == [(7, 4), (9, 4)]
    ring.click("undo")
    assert ring.editor.state.draft.buildings == ()


def test_the_right_button_erases_as_it_is_dragged_in_one_step(ring):
    ring.press(ring.spot(4, 6), pygame.BUTTON_RIGHT)
    ring.hover(ring.spot(6, 6))
    ring.send(pygame.WINDOWLEAVE)
    ring.release(pygame.BUTTON_RIGHT)
    ring.hover(ring.spot(8, 4))
    assert marked(ring) == [{(3, 6), (7, 6)}]
    ring.chord(pygame.K_z)
    assert marked(ring) == []


def test_an_undo_in_the_middle_of_a_stroke_cancels_it(ring):
    ring.press(ring.spot(11, 2))
    ring.hover(ring.spot(11, 5))
    ring.chord(pygame.K_z)
    ring.hover(ring.spot(13, 5))
    ring.release()
    assert len(ring.editor.state.diagnosis.world.road) == 20


def test_the_largest_map_zooms_and_pans_to_its_last_cell(driver):
    driver.fill_in("width", "257")
    assert driver.ui.toast.text == "A map's sides are from 2 to 256 cells."
    driver.fill_in("width", "256")
    driver.fill_in("height", "256")
    view = driver.editor.map.camera
    assert view.area.contains(view.box)
    driver.hover(driver.spot(200, 200))
    driver.turn_wheel(8)
    assert view.cell_at(driver.ui.controls.mouse) == (200, 200)
    driver.hold(pygame.K_RIGHT)
    driver.wait_until(lambda: driver.editor.map.input.cursor.cell[0] == 255, frame=0.5)
    driver.let_go(pygame.K_RIGHT)
    driver.click("tool:hand")
    for _ in range(3):
        driver.drag((400, 500), (400, 70))
    driver.click("tool:road")
    driver.stroke((254, 254), (255, 254), (255, 255), (254, 255))
    assert save(driver)["path"]["x"] == 254


def test_show_brings_a_fault_into_sight(ring):
    ring.stroke((4, 2), button=pygame.BUTTON_RIGHT)
    ring.fill_in("width", "200")
    ring.click("show")
    view = ring.editor.map.camera
    assert view.cell >= 20
    assert view.area.contains(view.square((3, 2)))


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(ring, seed):
    dice, controls = random.Random(seed), ring.ui.controls
    keys = [*b"rem c1247tzyz\r\b\t-=", pygame.K_LEFT, pygame.K_HOME, pygame.K_DELETE]
    texts = ["7", "0", "-1", "1e99", "nan", "0.5", "²", "é\0ж", " ", "40"]
    ring.resize((640, 360))

    def anywhere():
        return dice.uniform(-20, 1000), dice.uniform(70, 560)

    def any_control():
        shown = [name for name in controls.names() if controls.find(name).box]
        return dice.choice([name for name in shown if name not in ("back", "Copy path")])

    moves = [
        lambda: ring.click(any_control()),
        lambda: ring.click(any_control()),
        lambda: ring.press(anywhere(), dice.choice((1, 3))),
        lambda: ring.hover(anywhere()),
        lambda: ring.release(dice.choice((1, 3))),
        lambda: ring.key(dice.choice(keys)),
        lambda: ring.chord(dice.choice(b"zzzysa")),
        lambda: ring.write(dice.choice(texts)),
        lambda: ring.turn_wheel(dice.choice((-1, 1))),
        lambda: ring.wait(0.5, 0.5),
    ]
    seen = set()
    for _ in range(200):
        dice.choice(moves)()
        draft = ring.editor.state.draft
        seen.add(repr(draft))
        assert all(map(draft.land.contains, [*draft.taken, *draft.land.road]))
        assert len(draft.taken) == len(draft.buildings) + bool(draft.castle)
        if not isinstance(ring.screen, EditorScreen) and dice.random() < 0.3:
            ring.ui.close(ring.ui.screens[ring.ui.screens.index(ring.editor) + 1])
            ring.wait(0.5, 0.5)
    assert len(seen) > 5
    assert all(document["path"]["path"] for document in files().values())
