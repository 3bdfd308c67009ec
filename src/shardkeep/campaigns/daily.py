"""The daily run: on one day, everybody who plays a campaign starts the same game."""

from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from typing import TYPE_CHECKING, Protocol

from shardkeep.campaigns import find_campaign

if TYPE_CHECKING:  # the title screen needs no game
    from shardkeep.engine.core.game import Game

MODE = "standard"
MODES = {"saga": "twisted"}  # where it is another
CHOICES: dict[str, dict[str, int | str]] = {"saga": {"hero": "knight", "rank": 0}}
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
    @property
    def choices(self) -> object: ...


def today() -> date:
    """The day changes at midnight in UTC, so at the same moment for everybody."""
    return datetime.now(UTC).date()


def daily_seed(campaign: str, day: date) -> int:
    """A day's six-digit seed. No release may change it, as it identifies that day's run."""
    digest = sha256(f"{campaign} {day.year:04}-{day.month:02}-{day.day:02}".encode()).digest()
    return SEEDS[int.from_bytes(digest[:8]) % len(SEEDS)]


def daily_game(campaign: str, day: date) -> "Game":
    seed, mode = daily_seed(campaign, day), MODES.get(campaign, MODE)
    return find_campaign(campaign).start(
        seed, mode, WORLDS.get(campaign), (), CHOICES.get(campaign)
    )


def is_daily(run: Origin, day: date) -> bool:
    name = run.campaign
    usual = (MODES.get(name, MODE), WORLDS.get(name, ""), CHOICES.get(name, {}))
    is_usual = (run.mode, run.world_id, run.choices) == usual and not run.mods
    return is_usual and run.seed == daily_seed(name, day)


def day_of(run: Origin, last_played: date) -> date | None:
    """The day whose daily run this is, if any."""
    days = (last_played - timedelta(ago) for ago in range(LONGEST_RUN))
    return next((day for day in days if is_daily(run, day)), None)
