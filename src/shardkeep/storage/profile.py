"""The profile: past runs, milestones, hints shown, Codex entries and achievements."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from shardkeep.campaigns import CAMPAIGNS, built_in_words, find_campaign
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import Format
from shardkeep.engine.formats.save import Setup, Summary
from shardkeep.storage.backups import clear_damage, read_stored, write_stored
from shardkeep.storage.folders import data_folder
from shardkeep.storage.locks import Lock

LOCK_WAIT_SECONDS = 5


class FinishedRun(msgspec.Struct, frozen=True):
    campaign: str
    world_id: str
    mode: str
    seed: int
    mods: list[str]
    summary: Summary
    finished: str  # ISO 8601, in UTC
    world_name: str = ""  # of one that is not built in
    tag: str = ""  # begins the names of its replays
    choices: dict[str, int | str] = {}  # as in its setup

    @classmethod
    def of(cls, setup: Setup, summary: Summary) -> "FinishedRun":
        origin = (setup.campaign, setup.world_id, setup.mode, setup.seed)
        mods = [mod.name for mod in setup.mods]
        name = setup.world.get("name", "")
        return cls(*origin, mods, summary, timestamp(), name, choices=setup.choices)

    @property
    def origin(self) -> tuple[object, ...]:
        return self.campaign, self.world_id, self.mode, self.seed, self.mods, self.choices

    @property
    def identity(self) -> str:
        """Runs with the same setup and result count as one.

        Defeats are only counted: an old profile's names do not always lead back to the same ids.
        """
        figures = self.summary.figures | {
            "defeats": sum(_defeats_in(self.summary.figures).values())
        }
        return repr((self.origin, self.summary.outcome, sorted(figures.items())))


class Profile(msgspec.Struct):
    runs: list[FinishedRun] = []  # won or lost
    milestones: list[str] = []
    lessons: list[str] = []  # hints that need not be shown again
    codex: list[str] = []  # what has been met, in that order
    achievements: dict[str, str] = {}  # when each was earned, by id: ISO 8601, in UTC
    abandoned: list[FinishedRun] = []

    def record(self, run: FinishedRun) -> None:
        """Recording a run twice, as after a crash between two writes, counts it once."""
        runs = self.runs if run.summary.outcome else self.abandoned
        for index, old in enumerate(runs):
            if old.origin == run.origin and old.identity == run.identity:
                runs[index] = msgspec.structs.replace(old, tag=run.tag or old.tag)
                return
        runs.append(run)

    def meet(self, sightings: Iterable[str]) -> None:
        self.codex = list(dict.fromkeys([*self.codex, *sightings]))

    def earn(self, achievements: dict[str, str]) -> None:
        """Add achievements. One that is already there keeps its date."""
        for name, when in achievements.items():
            self.achievements.setdefault(name, when)

    def reach(self, milestones: list[str]) -> None:
        self.milestones += [name for name in milestones if name not in self.milestones]

    def restore(self, earlier: "Profile") -> bool:
        """Add whatever an earlier copy holds that this one lacks. Returns whether that was any."""
        before = msgspec.json.encode(self)
        self.runs = _with_missing(self.runs, earlier.runs)
        self.abandoned = _with_missing(self.abandoned, earlier.abandoned)
        self.reach(earlier.milestones)
        self.lessons += [name for name in earlier.lessons if name not in self.lessons]
        self.meet(earlier.codex)
        self.earn(earlier.achievements)
        return msgspec.json.encode(self) != before

    def results(self, campaign: str, world_id: str) -> list[Summary]:
        """The runs that count towards a best result: those won or lost without mods."""
        place = (campaign, world_id)
        ended = (run for run in self.runs if run.summary.outcome and not run.mods)
        return [run.summary for run in ended if (run.campaign, run.world_id) == place]


def _with_missing(runs: list[FinishedRun], earlier: list[FinishedRun]) -> list[FinishedRun]:
    together = {run.identity: run for run in (*earlier, *runs)}
    return list(together.values()) if len(together) > len(runs) else runs


def _defeats_in(figures: dict[str, Any]) -> dict[str, int]:
    """A stored run's defeats by cause, or none if that figure is missing or malformed."""
    defeats = figures.get("defeats")
    if isinstance(defeats, dict) and all(isinstance(count, int) for count in defeats.values()):
        return defeats
    return {}


def _add_fields(body: object) -> object:
    """Upgrade by the version alone, which keeps an older release from dropping new fields."""
    return body


def _words_to_ids(body: Any) -> Any:
    """Format 2 held built-in worlds' names, and defeats by name. A mod's name stays in its key."""
    runs = [*body.get("runs", ()), *body.get("abandoned", ())]
    for run in runs:
        if built_in_words(run["world_id"]):
            run["world_name"] = ""
    for campaign in CAMPAIGNS:
        own = (run["summary"]["figures"] for run in runs if run["campaign"] == campaign)
        if defeated := [figures for figures in own if _defeats_in(figures)]:
            names = {name for figures in defeated for name in figures["defeats"]}
            ids = find_campaign(campaign).defeat_ids(names)
            for figures in defeated:
                figures["defeats"] = {ids[name]: n for name, n in figures["defeats"].items()}
    return body


PROFILE = Format("profile", Profile, [_add_fields, _words_to_ids])


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def read_timestamp(text: str) -> datetime:
    """Parse an ISO date. An invalid one gives the year 2000."""
    with suppress(ValueError, OverflowError):
        return datetime.fromisoformat(text).astimezone(UTC)
    return datetime(2000, 1, 1, tzinfo=UTC)


def profile_path() -> Path:
    return data_folder() / "profile.json"


def read_profile() -> tuple[Profile, list[str]]:
    """The profile, or an empty one, and what the player should be told about it."""
    try:
        found = read_stored(profile_path(), PROFILE)
    except BadFile as fault:
        return Profile(), [str(fault)]
    if not found.damage:
        return found.body or Profile(), []
    notes: list[str] = []
    try:
        with editing_profile(notes) as profile:
            return profile, notes
    except BadFile as fault:  # the backup is still good when the repair cannot be written
        return found.body or Profile(), [*(notes or map(str, found.damage)), str(fault)]


def is_profile_whole(earlier: Profile) -> bool:
    """Whether the file is undamaged, and still holds all that an earlier copy did."""
    found = read_stored(profile_path(), PROFILE)
    return not (found.damage or (found.body or Profile()).restore(earlier))


@contextmanager
def editing_profile(notes: list[str]) -> Iterator[Profile]:
    """Read, change and write under one lock, so that two copies of the game both count."""
    with Lock(profile_path(), LOCK_WAIT_SECONDS):
        found = read_stored(profile_path(), PROFILE)
        notes += clear_damage(found)
        profile = found.body or Profile()
        yield profile
        write_stored(profile_path(), PROFILE.seal(profile))
