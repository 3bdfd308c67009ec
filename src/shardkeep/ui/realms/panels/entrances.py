"""The ways into a stage, by name (R28)."""

from shardkeep.campaigns.realms.rules import portals
from shardkeep.campaigns.realms.run import Run


def entrance_names(run: Run, stage: str) -> list[str]:
    """By portal, whether or not it has been unlocked."""
    spec = run.tables.stages[stage]
    between = len(run.content.map(spec.map).portals) - 2
    return ["Start", *["Midway"] * between, "Boss door" if spec.boss else "Last room"]


def furthest(run: Run, stage: str) -> int:
    return max(portals.entrances(run, stage))
