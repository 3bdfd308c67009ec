"""The daily run: on one day, everybody who plays a campaign starts the same game."""

from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from typing import Protocol

from shardkeep.campaigns import new_game
from shardkeep.engine.core.game import Game

MODE = "standard"
WORLDS = {"loop": "endless"}  # its road is drawn from the seed
SEEDS = range(100_000, 1_000_000)
LONGEST_RUN = 90  # days, beyond which a daily run is no longer known as one


class Origin(Protocol):
    """How a run began, as a setup or a record of a finished run tells it."""

    @property
    def campaign(self) -> str: ...
    @property
    def seed(self) -> int: ...
    @property
    def mode(self) -> str: ...
    @property
    def world_id(self) -> str: ...
    @property
    def mods(self) -> object: ...


def today() -> date:
    """The day changes at midnight in UTC, so at the same moment for everybody."""
    return datetime.now(UTC).date()


def daily_seed(campaign: str, day: date) -> int:
    """Six digits, which no release may change: they are how a run is known as that day's."""
    digest = sha256(f"{campaign} {day.year:04}-{day.month:02}-{day.day:02}".encode()).digest()
    return SEEDS[int.from_bytes(digest[:8]) % len(SEEDS)]


def daily_game(campaign: str, day: date) -> Game:
    return new_game(campaign, daily_seed(campaign, day), world=WORLDS.get(campaign), mode=MODE)


def is_daily(run: Origin, day: date) -> bool:
    wanted = (daily_seed(run.campaign, day), MODE, WORLDS.get(run.campaign, ""))
    return (run.seed, run.mode, run.world_id) == wanted and not run.mods


def day_of(run: Origin, last_played: date) -> date | None:
    """The day whose daily run this is, if any."""
    days = (last_played - timedelta(ago) for ago in range(LONGEST_RUN))
    return next((day for day in days if is_daily(run, day)), None)
