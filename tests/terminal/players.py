"""Stand-ins for a person at each display, and games arranged for them to play."""

import io
import re

from rich.console import Console

from shardkeep.campaigns import new_game
from shardkeep.campaigns.keeper.commands import Fight
from shardkeep.campaigns.keeper.rules import spawning, turns
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.terminal.displays.display import Leaving
from shardkeep.terminal.displays.lines import Lines
from shardkeep.terminal.displays.screen import Screen
from shardkeep.terminal.launch import play

SHORTEST_WAIT = 0.11  # seconds; few frames keep the tests quick
ROW = re.compile(r"\x1b\[(\d+);1H")
STYLE = re.compile(r"\x1b\[[\d;?]*[mhl]")


def screen_of(output):
    """What a terminal shows after this output. The game always redraws whole rows."""
    _, *parts = ROW.split(STYLE.sub("", output))
    rows = dict(zip(map(int, parts[::2]), parts[1::2], strict=True))
    return "\n".join(rows[number].rstrip() for number in sorted(rows))


class AtScreen:
    """Follows a script on a pretend clock. A step is a key, seconds to wait, or a function."""

    def __init__(self, *script, size=(80, 24), encoding="utf-8"):
        self.script, self.time, self.screens = list(script), 0.0, []
        self.file = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
        self.console = Console(
            file=self.file, force_terminal=True, legacy_windows=False, _environ={}
        )
        self.console.size = size
        self.display = Screen(self.console, self._press, lambda: self.time)

    @property
    def screen(self):
        return screen_of(self.file.buffer.getvalue().decode(self.file.encoding))

    def play(self, game):
        """Returns the screen before each key, and the last one."""
        play(self.display, game if isinstance(game, Playthrough) else Playthrough.begin(game))
        return self.screens

    def _press(self, seconds):
        step = self.script.pop(0) if self.script else None
        if callable(step):
            return step()
        if isinstance(step, int | float):
            seconds = max(seconds, SHORTEST_WAIT)
            self.time += seconds
            if step > seconds:
                self.script.insert(0, step - seconds)
            return None
        self.screens.append(self.screen)
        if step is None:
            raise Leaving
        return step


class AtLines:
    """Types each line of an iterable, which may read `output` to decide on the next."""

    def __init__(self, lines=()):
        self.lines, self.file = iter(lines), io.StringIO()
        self.display = Lines(self.file, self._type)

    @property
    def output(self):
        return self.file.getvalue()

    def play(self, game):
        play(self.display, Playthrough.begin(game))
        return self.output

    def _type(self, seconds):
        if (line := next(self.lines, None)) is None:
            raise Leaving
        return line


def at_home(**state):
    game = new_game("keeper", seed=1)
    for name, value in state.items():
        setattr(game.state, name, value)
    return game


def facing(*kinds, stage=1, location="null_zone"):
    game = at_home(stage=stage, level=stage - 1, location=location)
    game.step(Fight())
    battle = game.run.battle
    battle.enemies = [spawning.make_enemy(game.run, kind, stage) for kind in kinds]
    for number, enemy in enumerate(battle.enemies, 1):
        enemy.number, enemy.dodge = number, 0
    battle.turn, battle.is_hopeless = 0, "overlord" in kinds
    turns.begin_turn(game.run)
    return game
