"""Turns a request into a batch, which refers to no file and so can be sent to any worker."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from shardkeep.campaigns import find_campaign, new_bot, read_mods, world_name
from shardkeep.engine.content.files import read_text
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.campaign import FROM_FILE, WorldFile
from shardkeep.engine.core.dice import checked_seed
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.errors import Error
from shardkeep.lab.entry_counts import NewEntry, new_entries
from shardkeep.lab.own_bots import BotClass, CheckedBot, OwnBot, find_own_bot
from shardkeep.modding.changes import list_differences
from shardkeep.modding.mod_check import find_inspector


class Request(NamedTuple):
    """A batch as the player asked for it. `None` stands for the campaign's default."""

    campaign: str
    bot: str | BotClass = "smart"
    first_seed: int = 0
    runs: int | None = None
    max_steps: int | None = None
    world: str | None = None
    mode: str | None = None
    mods: Sequence[str] = ()
    record: Path | None = None
    choices: Mapping[str, int | str] = {}


class RunSpec(NamedTuple):
    seed: int
    is_baseline: bool = False  # played without the mods


class Batch(NamedTuple):
    campaign: str
    bot: str
    seeds: range
    max_steps: int
    world: WorldFile | str | None
    world_name: str
    mode: str
    mods: list[Mod]
    is_recorded: bool
    why_no_baseline: str | None = None  # a world or a mode may exist only with the mods
    changes: Sequence[str] = ()  # the values that the mods change, a line each
    choices: Mapping[str, int | str] = {}
    pickable: Mapping[str, list[str]] = {}  # ids, by their sort
    own_bot: OwnBot | None = None  # unless `bot` is a built-in one
    new_entries: Sequence[NewEntry] = ()  # that the mods add

    @property
    def is_modded(self) -> bool:
        return not all(mod.is_cosmetic for mod in self.mods)

    @property
    def has_baseline(self) -> bool:
        return self.is_modded and self.why_no_baseline is None

    @property
    def run_count(self) -> int:
        return len(self.seeds) * (2 if self.has_baseline else 1)

    def run_specs(self) -> Iterator[RunSpec]:
        for seed in self.seeds:
            if self.has_baseline:
                yield RunSpec(seed, is_baseline=True)
            yield RunSpec(seed)

    def start(self, spec: RunSpec) -> Game:
        mods = [] if spec.is_baseline else self.mods
        start = find_campaign(self.campaign).start
        return start(spec.seed, self.mode, self.world, mods, self.choices)

    def new_bot(self, seed: int) -> Bot:
        if self.own_bot:
            return CheckedBot(self.own_bot, seed)
        return new_bot(self.campaign, self.bot, seed)


def prepare(request: Request) -> Batch:
    """Read the order's files, and refuse bad input before anything is played."""
    campaign = find_campaign(request.campaign)
    seeds = range(request.first_seed, request.first_seed + (request.runs or campaign.runs))
    checked_seed(seeds[-1])
    own_bot = find_own_bot(request.campaign, request.bot, seeds[0])
    mods = read_mods(map(Path, request.mods), request.campaign)
    setup = campaign.start(seeds[0], request.mode, request.world, mods, request.choices).setup
    batch = Batch(
        campaign=request.campaign,
        bot=own_bot.name if own_bot else str(request.bot),
        own_bot=own_bot,
        seeds=seeds,
        max_steps=request.max_steps or campaign.max_steps,
        world=_pinned(request.world, setup.world_id, mods),
        world_name=world_name(setup),
        mode=setup.mode,
        mods=mods,
        is_recorded=request.record is not None,
        choices=setup.choices,
        pickable=campaign.pickable(campaign.load(mods)),
    )
    if not batch.is_modded:
        return batch
    changes = list_differences(request.campaign, find_inspector(request.campaign), mods)
    batch = batch._replace(changes=changes, new_entries=new_entries(request.campaign, mods))
    try:
        batch.start(RunSpec(seeds[0], is_baseline=True))
    except Error as refusal:
        return batch._replace(why_no_baseline=str(refusal))
    return batch


def _pinned(choice: str | None, world_id: str, mods: list[Mod]) -> WorldFile | str | None:
    """The world, in a form that does not depend on the working folder."""
    if choice is None or any(choice in mod.worlds for mod in mods):
        return choice
    if not world_id.startswith(FROM_FILE):
        return world_id
    path = Path(choice)
    return WorldFile(choice, read_text(path)) if path.exists() else choice  # a mod's, by its title
