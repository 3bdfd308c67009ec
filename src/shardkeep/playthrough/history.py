"""Every run that the player has begun, with its replays and the way to begin it again."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from shardkeep.campaigns import find_campaign
from shardkeep.campaigns.daily import day_of
from shardkeep.engine.core.campaign import FROM_FILE, WorldChoice, WorldFile
from shardkeep.engine.core.game import Game
from shardkeep.engine.errors import BadFile, BadSetup
from shardkeep.engine.formats.save import Setup, Summary
from shardkeep.storage.profile import FinishedRun, read_timestamp
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import parts_of, replay_of, tag_of, unarchived
from shardkeep.storage.saved_worlds import list_worlds
from shardkeep.storage.saves import Save
from shardkeep.text import listed, tr


class PastRun(NamedTuple):
    run: FinishedRun  # with an empty summary while it is under way
    save: Save | None = None  # a won run has one for as long as play goes on

    @property
    def standing(self) -> str:
        return self.run.summary.outcome or ("under way" if self.save else "abandoned")

    @property
    def when(self) -> datetime:
        """When it ended, or else was last played."""
        return read_timestamp(self.run.finished)

    def daily(self) -> date | None:
        """The date, if this is a daily run."""
        return day_of(self.run, self.when.date())

    def replays(self) -> dict[int, Path]:
        """The replay files that still exist, by part number from 1."""
        parts = parts_of(self.run.tag)
        latest = replay_of(self.save.path) if self.save else unarchived(self.run.tag)
        if latest and latest.is_file():
            parts[max(parts, default=0) + 1] = latest
        return parts

    def again(self) -> Game:
        """A new game with the same seed, mode, world, mods and choices."""
        run, world = self.run, self.run.world_id
        is_from_file = world.startswith(FROM_FILE)
        if (run.mods or is_from_file) and (setup := self._setup()):
            return begin_again(setup)
        if run.mods:
            mods = listed(run.mods)
            raise BadSetup(tr("Its mods ({mods}) were kept in its replay, now gone.", mods=mods))
        if is_from_file:
            return self._on_saved_world()
        return find_campaign(run.campaign).start(run.seed, run.mode, world or None, [], run.choices)

    def _setup(self) -> Setup | None:
        if self.save:
            return self.save.setup
        for part in self.replays().values():
            with suppress(BadFile):
                return Replay.read(part).snapshot(0).setup
        return None

    def _on_saved_world(self) -> Game:
        """Find the world by its id, which depends on its contents: files may have been edited."""
        run = self.run
        for file in list_worlds():
            with suppress(BadFile):
                game = find_campaign(run.campaign).start(run.seed, run.mode, file, [])
                if game.setup.world_id == run.world_id:
                    return game
        raise BadSetup(tr("Its world is no longer among Loop's worlds, and its replay is gone."))


def begin_again(setup: Setup) -> Game:
    world: WorldChoice = setup.world_id or None
    if setup.world_id.startswith(FROM_FILE):
        name = FinishedRun.of(setup, Summary(None, {})).world_name
        world = WorldFile(name, json.dumps(setup.world))
    start = find_campaign(setup.campaign).start
    return start(setup.seed, setup.mode, world, setup.mods, setup.choices)


def past_runs(recorded: list[FinishedRun], saves: list[Save]) -> list[PastRun]:
    """Every run, newest first. One recorded twice, or recorded and still saved, comes once."""
    ended = {run.identity: run for run in recorded}.values()
    under_way = [PastRun(_so_far(save), save) for save in saves]
    runs = []
    for run in reversed(ended):
        going_on = next((past for past in under_way if _is_same(run, past.run)), None)
        if going_on:
            under_way.remove(going_on)
        runs.append(PastRun(run, going_on.save if going_on else None))
    return sorted(under_way + runs, key=lambda past: past.when, reverse=True)


def _is_same(ended: FinishedRun, saved: FinishedRun) -> bool:
    """Whether two records are of one run. Those of format 1 have no tag, so go by setup."""
    if ended.tag:
        return ended.tag == saved.tag
    return ended.summary.outcome == "won" and not ended.world_id and ended.origin == saved.origin


def _so_far(save: Save) -> FinishedRun:
    played = datetime.fromtimestamp(save.modified, UTC).isoformat()
    run = FinishedRun.of(save.setup, Summary(None, {}))
    return replace(run, finished=played, tag=tag_of(replay_of(save.path)))
