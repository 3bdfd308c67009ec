"""Whatever a mod, a world or a file's name holds reaches the terminal as plain text."""

import json
import re
import sys
import traceback

import pytest

import shardkeep
from shardkeep.terminal.displays.screen import new_console
from tests.cli.shell import shardkeep as command
from tests.engine.folders import folder_with
from tests.modding.samples import DEN
from tests.terminal.players import AtScreen

TEXT = "\x1b[2J\x07\x9b\u202e\u2066\r\nforged[bold]x[/nope]"
QUOTED = json.dumps(TEXT)
RAW = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|^forged", re.MULTILINE)
NAME = "named" if sys.platform == "win32" else TEXT.replace("/", "")
FOES = ("archer", "giant", "goblin", "warrior")
SMALL = "--runs 1 --jobs 1 --max-steps 300"
FILES = {
    f"{NAME}/mod.toml": f"name = {QUOTED}\n{QUOTED} = 1",
    f"{NAME}/{NAME}/readme": "",
    f"{NAME}/keeper/enemies.toml": "".join(f"{foe}.name = {QUOTED}\n" for foe in FOES),
    f"{NAME}/keeper/modes.toml": f"standard.name = {QUOTED}\n{QUOTED}.name = {QUOTED}\n"
    f"{QUOTED}.about = ''",
    f"{NAME}/loop/enemies.toml": f"slug.name = {QUOTED}\nslug.damage = 900",
    "bad/loop/enemies.toml": f"[{QUOTED}]\nhealth = 1\n[slug]\n{QUOTED} = 1",
    "bad/loop/items.toml": TEXT,
    f"{NAME}.json": json.dumps(json.loads(DEN) | {"name": TEXT, TEXT: 1, "rare_items": [TEXT]}),
}


@pytest.fixture
def folder(tmp_path):
    return folder_with(tmp_path / "shared", FILES)


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["check @ @.json"], 0),
        (["check bad @.gone"], 1),
        (["sim loop --mod bad"], 1),
        (["sim keeper --mod @ --mode nonesuch"], 2),
        (["play keeper --plain --mod @ --seed 1"], 0),
        (
            [
                f"sim loop --mod @ --world @.json --record @.r {SMALL}",
                "replay @.r/loop-0.replay --verify",
                "check @.r/loop-0.replay",
            ],
            0,
        ),
    ],
)
def test_no_command_prints_a_control_code_or_a_forged_line(folder, lines, status):
    for line in lines:
        words = [word.replace("@", NAME) for word in line.split()]
        ended = command(*words, cwd=folder, typed="1\nb\n1\n1\nq\n")
        assert ended.status == status, ended.errors
        assert RAW.findall(ended.output + ended.errors) == []


def test_a_traceback_spells_the_codes_out_as_the_file_does(folder):
    (folder / "bad" / "loop" / "items.toml").unlink()
    with pytest.raises(shardkeep.BadFile) as refusal:
        shardkeep.new_game("loop", mods=[folder / "bad"])
    printed = "".join(traceback.format_exception(refusal.value))
    assert RAW.findall(printed) == []
    assert r"\u001b[2J" in printed


def test_the_full_screen_takes_no_markup_from_a_mod():
    with (console := new_console()).capture() as printed:
        console.print("[bold]x[/nope] :smile:")
    assert printed.get() == "[bold]x[/nope] :smile:\n"


def test_the_full_screen_shows_a_name_as_text(tmp_path):
    name = json.dumps("\x1b\x9b\u202e[/nope]")
    foes = shardkeep.new_game("keeper").run.tables.enemies
    table = "".join(f"{foe}.name = {name}\n" for foe in foes)
    mod = folder_with(tmp_path / "mod", {"keeper/enemies.toml": table})
    game, bot = shardkeep.new_game("keeper", 1, mods=[mod]), shardkeep.new_bot("keeper", "smart")
    while not game.state.battle:
        game.apply(bot.choose(game))
    [screen] = AtScreen().play(game)
    assert "[/nope]" in screen
    assert RAW.findall(screen) == []
