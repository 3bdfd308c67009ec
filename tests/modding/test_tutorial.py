"""The modding page, followed as a new modder would."""

import re
import shlex
import shutil
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest
from driver import Driver

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.cli import main
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.mod_check import find_inspector
from shardkeep.ui.navigation import offer_game
from tests.engine.folders import folder_with
from tests.modding.samples import installed

PAGE = (Path(__file__).parents[2] / "docs" / "modding.md").read_text("utf-8")
FIRST_MOD = PAGE.split("\n## ")[1]
MAGENTA = "#ff00ff"  # nothing else in the game has this colour


def files_in(folder):
    files = [*folder.glob("[!.]*.*"), *folder.glob("[!.]*/*.*")]
    return {file.relative_to(folder): file.read_text("utf-8") for file in files}


def shows_magenta(driver):
    return pygame.mask.from_threshold(driver.ui.canvas.surface, MAGENTA, (30, 30, 30)).count() > 200


def test_the_first_mod_is_packed_installed_in_a_fresh_home_and_played(tmp_path, monkeypatch):
    tables = re.findall(r"`(\S+)`:\n\n```toml\n(.*?)```", FIRST_MOD, re.DOTALL)
    [picture] = re.findall(r"`(\S+\.png)`", FIRST_MOD)
    pack, install, play = map(shlex.split, re.findall(r"(?m)^shardkeep (.*)", FIRST_MOD))
    desk = folder_with(tmp_path / "desk", dict(tables) | {picture: b""})
    (paint := pygame.Surface((300, 200))).fill(MAGENTA)
    pygame.image.save(paint, desk / picture)
    packed = installed(*pack, cwd=desk, env={"SHARDKEEP_HOME": str(tmp_path / "author")})
    assert packed.returncode == 0, packed.stderr
    assert "stand-in" not in packed.stdout

    shutil.rmtree(desk / "acorn")
    assert installed(*install, cwd=desk).returncode == 0
    shutil.rmtree(desk)

    monkeypatch.setattr("sys.argv", ["shardkeep", *play])
    with patch("shardkeep.ui.launch.launch") as launch, pytest.raises(SystemExit, match="0"):
        main()
    game = launch.call_args.args[0]
    assert [relic["kind"] for relic in game.view()["hero"]["relics"]] == ["acorn"]

    with closing((driver := Driver((1280, 720))).app):
        assert not shows_magenta(driver)
        offer_game(driver.ui, game)
        driver.wait_until(lambda: shows_magenta(driver), most_seconds=4)
    bot, events = shardkeep.new_bot("saga", "smart"), []
    while not any(event["type"] == "fired" and event["source"] == "acorn" for event in events):
        assert not game.is_over
        events = game.apply(bot.choose(game))


def test_the_example_can_be_had_at_once_and_bots_meet_all_that_it_adds(tmp_path):
    installed("mod", "new", tmp_path / "mine", "--example")
    assert files_in(tmp_path / "mine") == files_in(EXAMPLE)
    report = installed("check", tmp_path / "mine").stdout
    for subject in ("good mod", "relics.snail", "enemies.snail", "mobs.hedgehog", "enemies.mimic"):
        assert subject in report
    assert "never appears" not in report


def test_the_page_lists_every_table():
    for campaign in CAMPAIGNS:
        row = next(line for line in PAGE.splitlines() if line.startswith(f"| [`{campaign}/`]"))
        assert set(re.findall(r"`(\w+)`", row)) == set(find_inspector(campaign).tables)
