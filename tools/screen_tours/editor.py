"""The world editor."""

import pygame
from driver import EditorDriver

from screen_tours import Shoot
from shardkeep.text import tr

BENDS = [(2, 1), (8, 1), (8, 3), (12, 3), (12, 1), (15, 1), (15, 7), (6, 7), (6, 5), (2, 5)]
BUILDINGS = {"village": (15, 4), "barracks": (4, 5), "zombie_pit": (10, 6), "campfire": (5, 3)}


def first_world(driver: EditorDriver, shoot: Shoot) -> None:
    driver.click("loop")
    shoot("editor_entrance")
    driver.click("new_world")
    driver.wait(0.5, 0.1)
    shoot("editor_blank")
    driver.button("down")
    driver.set_button("a", True)
    driver.tap(*[pygame.K_RIGHT] * 5, *[pygame.K_DOWN] * 2)
    shoot("editor_pad")
    driver.set_button("a", False)
    driver.use("undo")
    driver.stroke(*BENDS, (2, 3))
    driver.stroke((12, 7), (12, 5))
    shoot("editor_faults")
    driver.chord(pygame.K_z)
    driver.stroke((2, 3), (2, 1))
    driver.fill_in("name", "Crooked Mile")
    driver.click("description")
    driver.write(
        "A short road with a pit at its far end. Light a fire before the dead come calling."
    )
    shoot("editor_typing")
    for kind, cell in BUILDINGS.items():
        driver.click(f"tool:{kind}")
        driver.click(driver.spot(*cell))
    driver.click("tab:goal")
    driver.click("goal:nest")
    driver.fill_in("goal.1.0:quantity", "1500")
    driver.click("tool:vampire_castle")
    driver.hover(driver.spot(14, 4))
    shoot("editor_building")
    driver.click("tool:road")
    driver.stroke((12, 7), (12, 5))
    driver.hover((-1, -1))
    shoot("editor")
    driver.click("undo")
    driver.click("tab:rules")
    driver.fill_in("option:cycle_limit", "8")
    driver.hover("tool:tower")
    shoot("editor_rules")
    driver.click("undo")
    driver.click("tab:loot")
    driver.click("try_it")
    driver.wait(2, 0.1)
    shoot("editor_trial")
    driver.click("to_editor")
    driver.click("save")
    shoot("editor_saved")
    driver.click(tr("OK"))
    driver.click("back")
    shoot("editor_listed")


def large_world(driver: EditorDriver, shoot: Shoot) -> None:
    driver.click("edit")
    driver.click("landscape:snow")
    driver.fill_in("width", "256")
    driver.fill_in("height", "200")
    driver.stroke((40, 30), (200, 20), (230, 170), (60, 150))
    driver.click("tab:loot")
    shoot("editor_large")
    driver.click("show")
    driver.click("tab:goal")
    for depth in range(6):
        driver.click(f"goal.1{'.2' * depth}:nest")
        driver.hover("goal_tree")
        driver.turn_wheel(-9)
    shoot("editor_zoomed")
