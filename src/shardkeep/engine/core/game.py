"""The interface that every campaign's game offers to windows, bots, replays and tests."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any, ClassVar, Protocol, Self

import msgspec

from shardkeep.engine.content.files import convert
from shardkeep.engine.core.dice import Dice, checked_seed
from shardkeep.engine.core.encounter import Result
from shardkeep.engine.core.messages import GAME_OVER, Command, Event, Refusal
from shardkeep.engine.core.run import BaseRun, Rule
from shardkeep.engine.errors import BadFile, IllegalCommand, unknown
from shardkeep.engine.formats.save import SAVE, Outcome, Progress, Setup, Snapshot, Summary
from shardkeep.engine.translation import in_english


class Game(ABC):
    """One run of one campaign. The only way to change it is to apply a command."""

    rules: ClassVar[Mapping[type[Command], Rule]]
    state_type: ClassVar[type]
    migrations: ClassVar[Sequence[Callable[[Any, Any], Any]]] = ()  # of plain state, given content
    # By struct, the fields that a snapshot of an earlier format lacks, or holds only as words.
    unrecorded: ClassVar[Mapping[type, Collection[str]]] = {}
    checkpoints: ClassVar[tuple[type[Event], ...]] = ()  # events that are worth a save at once
    command_types: ClassVar[Mapping[str, type[Command]]]
    lead_in: ClassVar[int] = 12  # how many commands it takes to show what led to a defeat
    commands_per_moment: ClassVar[int] = 100  # the most that a replay skips if the rules change

    def __init_subclass__(cls) -> None:
        cls.command_types = {str(command.__struct_config__.tag): command for command in cls.rules}

    def __init__(self, setup: Setup, run: BaseRun, notes: Sequence[str] = ()) -> None:
        self.setup, self.run, self.state, self.dice = setup, run, run.state, run.dice
        self.notes = notes  # what was skipped or assumed when it was set up
        self.listeners: list[Callable[[Command, list[Event]], None]] = []  # told of each command

    # The public interface, in plain data.

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """`None` until the game is won or lost."""

    @in_english
    def apply(self, command: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Carry out a command and return what happened, or raise `IllegalCommand`."""
        return self.publish(self.step(self.parse(command)))

    @in_english
    def why_not(self, command: Mapping[str, Any]) -> str | None:
        """The reason why `apply` would refuse this command, or `None`."""
        try:
            return self.refusal_text(self.parse(command))
        except IllegalCommand as error:
            return str(error)

    def legal_commands(self) -> list[dict[str, Any]]:
        """Every command that `apply` would accept now, in a fixed order."""
        commands: list[dict[str, Any]] = msgspec.to_builtins(list(self.choices()))
        return commands

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """What a player sees, and no more, as plain data."""

    def dumps(self) -> bytes:
        """The whole game as a save file."""
        return SAVE.seal(self.snapshot())

    def clone(self, seed: int | None = None) -> Self:
        """An independent copy. With a `seed` it has new dice, and so another future."""
        dice = self.dice.copy() if seed is None else Dice(checked_seed(seed))
        state: Any = msgspec.json.decode(msgspec.json.encode(self.state), type=self.state_type)
        return type(self)(self.setup, self.run.copy(state, dice), self.notes)

    def digest(self) -> str:
        """A fingerprint of the whole game. Digests compare only within a release."""
        setup = self.setup
        # The id stands for the world and the tables for a mod, so that file names do not count.
        origin = (setup.campaign, setup.seed, setup.mode, setup.world_id)
        tables = [mod.tables for mod in setup.mods]
        parts = (origin, tables, self.dice.to_text(), self.state)
        return sha256(msgspec.json.encode(parts)).hexdigest()

    # The same in typed structs, for the rest of Shardkeep.

    def matches_migrated(self, other: "Game") -> bool:
        """Whether the two are equal in all that a snapshot of an earlier format records."""
        ours, theirs = (
            (game.setup, game.dice.to_text(), _without(game.state, self.unrecorded))
            for game in (self, other)
        )
        return ours == theirs

    def parse(self, command: Mapping[str, Any]) -> Command:
        if not isinstance(command, Mapping) or not isinstance(name := command.get("type"), str):
            raise IllegalCommand("A command is a dict with a 'type'.")
        if name not in self.command_types:
            raise IllegalCommand(unknown("command", name, self.command_types))
        try:
            return convert(command, self.command_types[name], name)
        except BadFile as error:
            raise IllegalCommand(str(error)) from None

    def step(self, command: Command) -> list[Event]:
        if refusal := self.refusal(command):
            raise IllegalCommand(self.explain(refusal))
        self.run.begin_command()
        self.perform(command)
        for listener in self.listeners:
            listener(command, self.run.events)
        return self.run.events

    def perform(self, command: Command) -> None:
        """Carry out a command that has no refusal."""
        self.rules[type(command)].perform(self.run, command)

    def refusal(self, command: Command) -> Refusal | None:
        """Why the rules forbid this command now."""
        if self.is_over:
            return GAME_OVER
        return self.rules[type(command)].why_not(self.run, command)

    def snapshot(self) -> Snapshot:
        state_format = len(self.migrations) + 1
        return Snapshot(self.setup, self.progress(), self.dice.to_text(), self.state, state_format)

    def result(self) -> Result | None:
        """How it went, if the game is an encounter and has ended."""
        return None

    @property
    def is_over(self) -> bool:
        """A campaign in which play goes on after the victory overrides this."""
        return self.outcome is not None

    def on_leaving(self) -> Command | None:
        """What closing the game amounts to, where the rules give it a meaning."""
        return None

    def defeats(self) -> int:
        """How many times the hero has fallen. A campaign in which he gets up overrides this."""
        return int(self.outcome == "lost")

    def milestones(self) -> list[str]:
        """The shards on the title screen that this run has lit."""
        return []

    @abstractmethod
    def choices(self) -> Iterable[Command]:
        """The commands that have no refusal."""

    @abstractmethod
    def progress(self) -> Progress:
        """How far the game has come."""

    @abstractmethod
    def summary(self) -> Summary:
        """How the game has gone. Once it has an outcome, this no longer changes.

        The profile stores it, so it holds ids and no words.
        """

    # Words, which each campaign takes from its `text`.

    def refusal_text(self, command: Command) -> str | None:
        refusal = self.refusal(command)
        return self.explain(refusal) if refusal else None

    @abstractmethod
    def explain(self, refusal: Refusal) -> str:
        """A refusal as a sentence."""

    def public_figures(self) -> dict[str, Any]:
        """The summary's figures as docs/simulation.md describes them."""
        return self.summary().figures

    def killer_name(self) -> str | None:
        """What ended a lost run."""
        return None

    def publish(self, events: list[Event]) -> list[dict[str, Any]]:
        """Events as docs/api.md describes them."""
        plain: list[dict[str, Any]] = msgspec.to_builtins(events)
        return plain

    @abstractmethod
    def caption(self) -> str:
        """A few words on where the game stands, for menus."""


def _without(value: object, fields: Mapping[type, Collection[str]]) -> object:
    """Part of a state as plain data, less these fields of each struct."""
    if isinstance(value, msgspec.Struct):
        left_out = fields.get(type(value), ())
        value = {
            key: it for key, it in msgspec.structs.asdict(value).items() if key not in left_out
        }
    if isinstance(value, dict):
        return [(key, _without(it, fields)) for key, it in value.items()]
    return [_without(it, fields) for it in value] if isinstance(value, list) else value


class Bot(Protocol):
    """Anything that picks the next command."""

    def choose(self, game: Any) -> dict[str, Any]: ...
