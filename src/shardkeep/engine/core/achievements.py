"""Achievements, and the checks that award them.

A check reads the state and the events of the one command that has just been applied. It remembers
nothing, so quitting and resuming can neither earn one nor lose one.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from shardkeep.engine.content.loading import Count, Entry, Words
from shardkeep.engine.core.messages import Event
from shardkeep.engine.core.run import BaseRun
from shardkeep.engine.translation import fill

E = TypeVar("E", bound=Event)


class Achievement(Entry, frozen=True):
    name: Words
    about: Words  # `{need}` stands for the number
    sprite: str
    need: Count = 0
    subject: str = ""  # the creature, item or place that it concerns
    world: str | None = None  # the id of the only world in which it can be earned

    @property
    def task(self) -> str:
        return fill(self.about, need=self.need)


Check = Callable[[Any, Any, Sequence[Event], Achievement], bool]  # run, cue, all events, entry


class CuedCheck(NamedTuple):
    cue: type[Event]  # the check runs only on this type of event
    check: Check


class AchievementChecks(dict[str, CuedCheck]):
    """A campaign's checks, each named like its entry in `achievements.toml`."""

    def on(self, cue: type[Event]) -> Callable[[Check], Check]:
        def register(check: Check) -> Check:
            self[check.__name__] = CuedCheck(cue, check)
            return check

        return register


class AchievementTracker:
    """Runs the checks on one game's events, and reports each achievement once."""

    def __init__(self, run: BaseRun, wanted: Mapping[str, tuple[CuedCheck, Achievement]]) -> None:
        self._run = run
        self._open: dict[type[Event], dict[str, tuple[Check, Achievement]]] = {}
        for name, (cued, achievement) in wanted.items():
            self._open.setdefault(cued.cue, {})[name] = (cued.check, achievement)

    def earned_by(self, happened: Sequence[Event]) -> list[str]:
        earned = []
        for event in happened:
            if waiting := self._open.get(type(event)):
                for name, (check, achievement) in tuple(waiting.items()):
                    if check(self._run, event, happened, achievement):
                        earned.append(name)
                        del waiting[name]
        return earned


def each(kind: type[E], happened: Sequence[Event]) -> list[E]:
    return [event for event in happened if isinstance(event, kind)]
