"""What a player is told of a location."""

import msgspec

from shardkeep.campaigns.keeper.run import Run


class Place(msgspec.Struct, frozen=True):
    kind: str
    name: str
    rule: str
    details: list[str]


def see_place(run: Run, kind: str) -> Place:
    spec, hazards = run.tables.locations[kind], run.content.locations[kind].values()
    details = [text for hazard in hazards if (text := hazard.describe(run.tables))]
    return Place(kind, spec.name, spec.rule or " ".join(details), details)
