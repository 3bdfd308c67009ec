"""How ready the hero is for the Keeper's door, and for the boss of this stage (K38)."""

from typing import Literal

import msgspec

from shardkeep.campaigns.keeper.rules import rehearsal
from shardkeep.campaigns.keeper.run import Run
from shardkeep.text import tr, tr_later

Odds = Literal["outmatched", "risky", "even", "ready"]
# The fewest wins, as a share of the rehearsals, that earn each verdict; best first.
VERDICTS: dict[Odds, tuple[float, str, str]] = {
    "ready": (0.8, tr_later("Ready"), tr_later("You should win.")),
    "even": (0.4, tr_later("An even fight"), tr_later("It could go either way.")),
    "risky": (0.1, tr_later("Risky"), tr_later("You would lose more often than win.")),
    "outmatched": (0, tr_later("Outmatched"), tr_later("You would almost surely lose.")),
}


class Readiness(msgspec.Struct, frozen=True):
    odds: Odds
    share: float  # of the rehearsals that were won, from 0 to 1
    label: str
    verdict: str  # a sentence
    basis: str  # a sentence on what the estimate assumes


def see_door_readiness(run: Run) -> Readiness | None:
    """With the shards owned now, whether or not they open the door. None once he is beaten."""
    return _readiness(rehearsal.wins_at_the_door(run)) if run.state.won_on_stage is None else None


def see_boss_readiness(run: Run) -> Readiness | None:
    """None unless a boss holds this stage and shows its numbers."""
    wins = rehearsal.wins_against_the_boss(run)
    return None if wins is None else _readiness(wins)


def _readiness(wins: int) -> Readiness:
    share = wins / rehearsal.REHEARSALS
    odds = next(odds for odds, (least, _, _) in VERDICTS.items() if share >= least)
    _, label, verdict = VERDICTS[odds]
    basis = tr("This assumes sensible play, and two thirds of a perfect score in mini-games.")
    return Readiness(odds, share, tr(label), tr(verdict), basis)
