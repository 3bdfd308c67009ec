"""The Mods window, with mods that need, overrule and conflict with one another."""

import shutil
from pathlib import Path

import pygame
from driver import Driver

from screen_tours import Shoot
from shardkeep.modding.installed import EXAMPLE, mods_folder
from shardkeep.modding.packing import pack
from shardkeep.storage.folders import data_folder
from shardkeep.text import tr

SWIFT = """name = "Swift Snails"
author = ["Snail Club", "Shell Works"]
version = "1.2"
needs = ["Beasts >= 2"]
description = "The snails have been training."
"""
MODS = {
    "a_swift": (SWIFT, "snail.step_chance = 90"),
    "cull": ('name = "No Slugs"\nversion = "0.1"', "slug.remove = true"),
    "lonely": ('name = "Lonely"\nneeds = ["wolves"]', "wolf.damage = 9"),
    "tough": ('name = "Tough"\nauthor = "Snail Club"', "slug.health = 99"),
}


def mods(driver: Driver, shoot: Shoot) -> None:
    for name, (manifest, enemies) in MODS.items():
        (mods_folder() / name / "loop").mkdir(parents=True)
        (mods_folder() / name / "mod.toml").write_text(manifest, "utf-8")
        (mods_folder() / name / "loop" / "enemies.toml").write_text(enemies, "utf-8")
    driver.drop_file(_beasts())
    driver.wait(0.2)
    shoot("mods_dropped")
    for name, controls in {
        "needs": ["switch:a_swift"],
        "unmet_need": ["mod:lonely"],
        "overruled": ["switch:tough", "switch:cull"],
        "conflict": [tr("Earlier"), "mod:tough"],
        "remove": ["remove"],
    }.items():
        for control in controls:
            driver.click(control)
            driver.wait(0.2)
        driver.hover((-1, -1))
        shoot(f"mods_{name}")
    driver.key(pygame.K_ESCAPE)


def _beasts() -> Path:
    """A zip of the example, under another name."""
    folder = Path(shutil.copytree(EXAMPLE, data_folder() / "beasts"))
    (folder / "mod.toml").write_text(
        'name = "Beasts"\nauthor = "Shell Works"\nversion = "2.0"', "utf-8"
    )
    (path := folder.with_suffix(".zip")).write_bytes(pack(folder)[1])
    return path
