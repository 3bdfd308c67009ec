"""What every campaign's tests use to set a scene, play it and read what happened."""

import tomllib

import pytest

from shardkeep import IllegalCommand
from shardkeep.engine.content.mods import Mod

HERO = 0  # in every campaign


def mods(*tunings):
    """Each tuning is a mod, written as TOML with the table's name in front."""
    return [Mod("tuning", tomllib.loads(tuning)) for tuning in tunings]


def digest_after(game, commands):
    for command in commands:
        game.apply(command)
    return game.digest()


class Log(list):
    """The events of some stretch of play."""

    def __add__(self, later):
        return Log([*self, *later])

    def of(self, event_type, **fields):
        return Log(e for e in self if e["type"] == event_type and fields.items() <= e.items())

    def each(self, field):
        return [event[field] for event in self]

    def gained(self, what):
        return sum(self.of("gained", what=what).each("amount"))

    @property
    def dealt(self):
        return self.of("damaged", source=HERO).each("amount")

    @property
    def taken(self):
        return self.of("damaged", target=HERO).each("amount")


class Stage:
    """Plays `self.game`."""

    def do(self, command_type, **fields):
        return Log(self.game.apply({"type": command_type, **fields}))

    def refuses(self, command_type, **fields):
        """The reason for a refusal, which must change nothing."""
        before = self.game.digest()
        with pytest.raises(IllegalCommand) as refusal:
            self.do(command_type, **fields)
        assert self.game.digest() == before
        return str(refusal.value)

    @property
    def view(self):
        return self.game.view()
