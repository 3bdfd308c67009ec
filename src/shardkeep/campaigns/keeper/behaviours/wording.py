"""Phrases that several behaviours use to describe themselves."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy
from shardkeep.text import counted


def odds(chance: float, sentence: str) -> str:
    """A sentence, starting in lower case, with its chance in front unless it is certain."""
    return (
        sentence[0].upper() + sentence[1:] if chance >= 100 else f"{chance:g}% chance: {sentence}"
    )


def turns(count: int) -> str:
    return counted(count, "turn")


def announce(run: Run, enemy: Enemy, effect: str, deed: str) -> None:
    run.emit(events.Affected(enemy.id, effect, f"{run.name(enemy)} {deed}"))
