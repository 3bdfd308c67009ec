"""Sound pieces of mods, and the command as a player has it installed."""

import json
import os
import subprocess

from tests.cli.shell import COMMAND
from tests.storage.processes import PATIENCE

DOT = '<svg viewBox="0 0 100 100"><circle class="part" fill="#f00" cx="50" cy="50" r="30"/></svg>'
WOLF = """[wolf]
name = "Wolf"
health = 12
damage = 7
battle_radius = 2
support_radius = 2
step_chance = 80
roams = { every_seconds = 1, chance = 100 }
"""
BLOB = '[blob]\nname = "Blob"\nhealth = 5\ndamage = 1\nhome = "any"\n'
SQUIRES = {  # a hero of Saga who is open from the start, and at least one rank
    "saga/heroes.toml": """[squire]
name = "Squire"
about = "Carries things."
weapon = "sword"
relic = "kite_shield"
card = "rampart"
""",
    "saga/ranks.toml": 'rain = { name = "Rain", text = "It rains.", changes = { gold = -1 } }',
    "sprites/squire.svg": DOT,
    "sprites/rain.svg": DOT,
}
WOLVES = {"loop/enemies.toml": WOLF, "sprites/wolf.svg": DOT}
DEN = json.dumps(
    {
        "name": "Wolf Den",
        "width": 5,
        "height": 5,
        "goal-condition": {"goal": "cycles", "quantity": 2},
        "entities": [{"type": "hero_castle", "x": 1, "y": 1}],
        "path": {"x": 1, "y": 1, "path": ["RIGHT"] * 2 + ["DOWN", "LEFT", "LEFT", "UP"]},
    }
)
NO_DISPLAY = {"SDL_VIDEODRIVER": "none_at_all"}


def installed(*arguments, cwd=None, env=None):
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | NO_DISPLAY | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )


def assert_each_once(lines, expected):
    """The lines are exactly those that begin so, in any order."""
    assert [start for start in expected if not any(line.startswith(start) for line in lines)] == []
    assert len(lines) == len(expected), lines
