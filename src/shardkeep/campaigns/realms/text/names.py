"""What stages, mobs and the causes of wounds are called, and the wording of the objective."""

from collections.abc import Iterable

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.objective import Objective
from shardkeep.campaigns.realms.state import Cause, CauseCount
from shardkeep.text import tr, tr_later

TASKS = {
    "roam": tr_later("Every realm is free. Roam as you like."),
    "enter": tr_later("Enter {stage}"),
    "travel_to_enter": tr_later("Enter {stage}, from the {region} hub"),
    "replay": tr_later("Reach level {count}: replay {stage}"),
    "travel_to_replay": tr_later("Reach level {count}: replay {stage}, from the {region} hub"),
    "defeat_boss": tr_later("Defeat {boss}"),
    "clear_room": tr_later("Clear the room: {count} left"),
    "fight": tr_later("Fight them off"),
    "open_chest": tr_later("Open the chest"),
    "return": tr_later("Return to the hub"),
    "face_boss": tr_later("Face {boss}"),
    "over": tr_later("The fight is over."),
    "go_on": tr_later("Go on to the next room"),
}


def stage_title(content: Content, stage: str) -> str:
    tables, spec = content.tables, content.tables.stages[stage]
    difficulty = tables.difficulties[spec.difficulty].name
    return tr("{map} ({difficulty})", map=tables.maps[spec.map].name, difficulty=difficulty)


def name_of(content: Content, cause: Cause) -> str:
    """An id that the content lacks stands for its own name."""
    if cause.table != "mobs":
        entry = getattr(content.tables, cause.table, {}).get(cause.kind)
        return str(entry.name) if entry else cause.kind
    name = content.role(cause).name
    if cause.elite and (elite := content.tables.elites.get(cause.elite)):
        name = tr("{elite} {mob}", elite=elite.name, mob=name)
    return name.strip()


def by_name(content: Content, counts: Iterable[CauseCount]) -> dict[str, int]:
    """Causes that share a name are added up."""
    named: dict[str, int] = {}
    for entry in counts:
        name = name_of(content, entry.cause)
        named[name] = named.get(name, 0) + entry.count
    return named


def objective_text(content: Content, goal: Objective) -> str:
    names = {"boss": name_of(content, goal.boss)} if goal.boss else {}
    if goal.stage:
        region = content.tables.regions[content.region_of(goal.stage)]
        names = {"stage": stage_title(content, goal.stage), "region": region.name}
    return tr(TASKS[goal.task], count=goal.number, **names)
