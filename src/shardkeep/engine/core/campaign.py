"""What a campaign hands to the rest of Shardkeep, and the ways in which any of its games begins."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from os import PathLike
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from shardkeep.engine.content.files import convert
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.dice import Dice
from shardkeep.engine.core.encounter import Encounter
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.core.save_checks import check_claims, check_ids, impossible, is_sane
from shardkeep.engine.errors import BadFile, BadSetup, NewerFile, unknown
from shardkeep.engine.formats.envelope import MISSHAPEN
from shardkeep.engine.formats.save import Setup, Snapshot
from shardkeep.engine.translation import in_english, tr

C = TypeVar("C")  # content
G = TypeVar("G", bound=Game)

FROM_FILE = "file_"  # begins the id of every world that is not built in


class WorldFile(NamedTuple):
    """A world file that has been read already, so that the file may change or go."""

    name: str
    text: str


WorldChoice = str | PathLike[str] | WorldFile | None


class Campaign(ABC, Generic[C, G]):
    name: ClassVar[str]
    game_type: type[G]
    bots: ClassVar[Mapping[str, Callable[[int], Bot]]]  # each is made from a seed
    max_steps: ClassVar[int]  # where a simulated run counts as unfinished
    runs: ClassVar[int] = 20  # in a simulation, unless more or fewer are asked for
    has_worlds: ClassVar[bool] = False
    choices: ClassVar[tuple[str, ...]] = ()  # what else a new game may be given, by name

    def start(
        self,
        seed: int,
        mode: str | None = None,
        world: WorldChoice = None,
        mods: Sequence[Mod] = (),
        choices: Mapping[str, int | str] | None = None,
    ) -> G:
        if world is not None and not self.has_worlds:
            raise BadSetup(f"{self.name.title()} has no worlds; they belong to Loop")
        for name in choices or ():
            if name not in self.choices:
                raise BadSetup(f"{self.name.title()} has no choice of {name}")
        content = self.load(mods)
        mode = self._find_mode(mode, content)
        setup = Setup(self.name, seed, mode, mods=list(mods), choices=dict(choices or {}))
        return self.begin(setup, content, world)

    def start_encounter(self, encounter: Encounter) -> G:
        """Start a game from a description, which stays in its setup, saves and replays."""
        content, plain = self.load(encounter.mods), to_builtins(replace(encounter, mods=[]))
        mode = self._find_mode(encounter.mode, content)
        setup = Setup(self.name, encounter.seed, mode, mods=encounter.mods, encounter=plain)
        return self.begin_encounter(setup, content, encounter)

    def resume(self, snapshot: Snapshot, source: str, beneath: Sequence[Mod] = ()) -> G:
        """`source` names the file, for errors. `beneath` lies under the game's own mods."""
        setup = snapshot.setup
        try:
            content, dice = self.load([*beneath, *setup.mods]), Dice.from_text(snapshot.dice)
        except BadFile as fault:
            raise BadFile(source, str(fault)) from None
        except ValueError as error:
            raise BadFile(source, impossible(str(error))) from None
        check_ids([(setup.mode, self.modes(content))], source)
        plain = self._upgraded_state(snapshot, content, source)
        state: Any = convert(plain, self.game_type.state_type, source, "state")
        check_claims([(is_sane(to_builtins(state)), "it holds an impossibly large number")], source)
        return self.restore(setup, content, state, dice, source)

    def pickable(self, content: C) -> dict[str, list[str]]:
        """By their sort, the ids that a summary's `offered` and `picked` may count."""
        return {}

    def defeat_ids(self, names: Collection[str]) -> dict[str, str]:
        """The keys of a summary's `defeats`, by the English names that release 0.3.0 stored."""
        return {name: name for name in names}

    @abstractmethod
    def load(self, mods: Sequence[Mod]) -> C:
        """The campaign's content, with these mods laid over it."""

    @abstractmethod
    def modes(self, content: C) -> Collection[str]:
        """The campaign's modes. The first is the default."""

    @abstractmethod
    def begin(self, setup: Setup, content: C, world: WorldChoice) -> G:
        """A game at its first moment."""

    @abstractmethod
    def begin_encounter(self, setup: Setup, content: C, encounter: Any) -> G:
        """A game as the campaign's own kind of `Encounter` describes it, or else `BadSetup`."""

    @abstractmethod
    def restore(self, setup: Setup, content: C, state: Any, dice: Dice, source: str) -> G:
        """A saved game, or else `BadFile` if no play could have led to its state."""

    def _find_mode(self, choice: str | None, content: C) -> str:
        modes = self.modes(content)
        for mode in modes:
            if choice is None or (isinstance(choice, str) and choice.casefold() == mode.casefold()):
                return mode
        raise BadSetup(unknown("mode", choice, modes))

    def _upgraded_state(self, snapshot: Snapshot, content: C, source: str) -> Any:
        migrations, state = self.game_type.migrations, snapshot.state
        if snapshot.state_format > len(migrations) + 1:
            cause = tr("this save is from a newer release; update Shardkeep to open it")
            raise NewerFile(source, cause, "state_format")
        try:
            for migrate in migrations[snapshot.state_format - 1 :]:
                state = in_english(migrate)(state, content)
        except MISSHAPEN:
            raise BadFile(source, tr("it does not have the shape of its format"), "state") from None
        return state
