"""Turns a world file, standard or not, into a checked `World` (L35, L36)."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.content.schema import Options
from shardkeep.campaigns.loop.worlds.json_values import Node, plain, spellings
from shardkeep.campaigns.loop.worlds.world import (
    CASTLE_KIND,
    LANDSCAPES,
    STEPS,
    Cell,
    Goal,
    GoalKind,
    Land,
    Placed,
    World,
)
from shardkeep.engine.content.files import convert, parse_json, read_text
from shardkeep.engine.errors import nearest, suggesting, unknown
from shardkeep.engine.formats.envelope import kind_name, kind_of
from shardkeep.text import in_context, tr, tr_later

LARGEST_SIDE = 256
DEEPEST_GOAL = 32
SHORTEST_ROAD = 4
LONGEST_NAME, LONGEST_DESCRIPTION = 60, 200
CASTLE_SPELLINGS = ("herocastle", "heroscastle", "castle")
UNNAMED = in_context("world", "Unnamed world")
WHERE = {
    "road": tr_later("on the road"),
    "roadside": tr_later("right beside the road"),
    "ground": tr_later("off the road"),
}
GOALS: dict[str, GoalKind] = {
    "experience": "experience",
    "xp": "experience",
    "exp": "experience",
    "gold": "gold",
    "cycles": "cycles",
    "cycle": "cycles",
    "bosses": "bosses",
    "boss": "bosses",
    "and": "AND",
    "or": "OR",
}


class ParsedWorld(NamedTuple):
    world: World
    notes: list[str]  # what was skipped or assumed


def read_world(path: Path, content: Content) -> ParsedWorld:
    return parse_world(parse_json(read_text(path), str(path)), str(path), content)


def parse_world(document: Any, source: str, content: Content) -> ParsedWorld:
    root = Node(document, source, [])
    if kind := kind_of(document):
        root.refuse(tr("this is a Shardkeep {kind}, not a world", kind=kind_name(kind[:20])))
    land = _read_land(root)
    castle, buildings = _read_entities(root, land, content)
    start = land.place_of[castle]
    goal = root.get("goal-condition", "goal-conditions", "goal")
    world = World(
        name=_read_text(root, "name", LONGEST_NAME) or _name_from_file(source),
        description=_read_text(root, "description", LONGEST_DESCRIPTION),
        landscape=_read_landscape(root),
        width=land.width,
        height=land.height,
        road=land.road[start:] + land.road[:start],
        buildings=buildings,
        rare_items=_read_rare_items(root, content),
        goal=_read_goal(goal) if goal and goal.value not in ([], {}) else None,
        rules=_read_rules(root, content),
    )
    if world.goal is None:
        root.note(tr("there is no goal, so play is endless"))
    if saved := root.get("saveWorld"):
        saved.note(
            tr("this is a saved game; its map and goal are loaded and its progress is ignored")
        )
    root.note_unknown_keys()
    return ParsedWorld(world, root.notes)


def _read_text(root: Node, key: str, longest: int) -> str:
    node = root.get(key)
    if node and not isinstance(node.value, str):
        node.note(tr("not text, skipped"))
        return ""
    return node.text()[:longest].strip() if node else ""


def _name_from_file(source: str) -> str:
    words = Node(Path(source).stem.replace("_", " "), source, []).text()[:LONGEST_NAME].strip()
    return words[:1].upper() + words[1:] or str(UNNAMED)


def _read_landscape(root: Node) -> str:
    landscape = plain(_read_text(root, "landscape", LONGEST_NAME)) or LANDSCAPES[0]
    if landscape not in LANDSCAPES:
        root.note("landscape: " + unknown("landscape", landscape, LANDSCAPES))
        return LANDSCAPES[0]
    return landscape


def _read_side(root: Node, key: str) -> int | None:
    node = root.get(key)
    if node and not 1 <= node.whole_number() <= LARGEST_SIDE:
        node.refuse(
            tr(
                "a map's {key} is from 1 to {limit} cells, not {value}",
                key=key,
                limit=LARGEST_SIDE,
                value=node.shown(),
            )
        )
    return node.whole_number() if node else None


def _read_cell(node: Node) -> Cell:
    return node.require("x").whole_number(), node.require("y").whole_number()


def _read_land(root: Node) -> Land:
    width, height = _read_side(root, "width"), _read_side(root, "height")
    path = root.require("path")
    if isinstance(path.value, str):
        path.refuse(
            tr("the road must be written out here; {value} is never opened", value=path.shown())
        )
    road = _read_road(path, width or LARGEST_SIDE, height or LARGEST_SIDE)
    path.note_unknown_keys("type")
    if not (width and height):
        root.note(tr("the size is missing, so the map ends where the road does"))
    return Land(
        width or max(x for x, _ in road) + 1, height or max(y for _, y in road) + 1, tuple(road)
    )


def _read_road(path: Node, width: int, height: int) -> list[Cell]:
    x, y = start = _read_cell(path)
    if not (0 <= x < width and 0 <= y < height):
        path.refuse(
            tr(
                "the road starts at {start}, outside the {width} × {height} map",
                start=start,
                width=width,
                height=height,
            )
        )
    steps = path.require("path")
    if isinstance(steps.value, str):
        steps.refuse(
            tr("the steps must be listed here; {value} is never opened", value=steps.shown())
        )
    road: dict[Cell, None] = {}  # a set that keeps its order
    for step in steps.elements():
        if (x, y) in road:
            step.refuse(tr("the road crosses itself at {cell}, just before this step", cell=(x, y)))
        road[x, y] = None
        if (name := plain(step.text()).upper()) not in STEPS:
            step.refuse(unknown("step", step.value, STEPS))
        x, y = x + STEPS[name][0], y + STEPS[name][1]
        if not (0 <= x < width and 0 <= y < height):
            step.refuse(
                tr(
                    "the road leaves the {width} × {height} map at {cell}",
                    width=width,
                    height=height,
                    cell=(x, y),
                )
            )
    if (x, y) != start:
        steps.refuse(
            tr(
                "the road is open: it starts at {start} but ends at {cell}",
                start=start,
                cell=(x, y),
            )
        )
    if len(road) < SHORTEST_ROAD:
        steps.refuse(
            tr(
                "a road needs at least {limit} steps, and this has {count}",
                limit=SHORTEST_ROAD,
                count=len(road),
            )
        )
    return list(road)


def _read_entities(root: Node, land: Land, content: Content) -> tuple[Cell, tuple[Placed, ...]]:
    kinds = spellings(content.buildings) | dict.fromkeys(CASTLE_SPELLINGS, CASTLE_KIND)
    found: list[tuple[Node, Placed]] = []
    for entities in root.get_all("entities", "BuildingEntities"):
        for node in entities.elements():
            name = node.require("type")
            if (kind := kinds.get(plain(name.text()))) is None:
                meant = node.takes_notes and nearest(name.value, content.buildings, likeness=0.8)
                remark = tr("unknown entity {value}, skipped", value=name.shown())
                node.note(suggesting(remark, repr(meant) if meant else None))
            elif not land.contains(cell := _read_cell(node)):
                node.note(tr("{kind} at {cell} is off the map, skipped", kind=kind, cell=cell))
            else:
                found.append((node, Placed(kind, cell)))
                node.note_unknown_keys()
    castles = [cell for _, (kind, cell) in found if kind == CASTLE_KIND and cell in land.place_of]
    castle = castles[0] if castles else land.road[0]
    if not castles:
        root.note(tr("there is no castle on the road, so it stands at the road's start"))
    standing = {castle: CASTLE_KIND}
    for node, (kind, cell) in found:
        if kind == CASTLE_KIND:
            if cell != castle:
                node.note(
                    tr("the castle stands at {castle}, so this one is skipped", castle=castle)
                )
        elif cell in standing:
            node.note(
                tr(
                    "{kind} at {cell} shares its cell with a {standing}, skipped",
                    kind=kind,
                    cell=cell,
                    standing=standing[cell],
                )
            )
        elif not land.is_a(terrain := content.buildings[kind].stands_on, cell):
            node.note(
                tr(
                    "{kind} at {cell} must stand {where}, skipped",
                    kind=kind,
                    cell=cell,
                    where=tr(WHERE[terrain]),
                )
            )
        else:
            standing[cell] = kind
    return castle, tuple(Placed(kind, cell) for cell, kind in standing.items() if cell != castle)


def _read_rare_items(root: Node, content: Content) -> tuple[str, ...]:
    kinds = spellings({kind: item for kind, item in content.items.items() if item.rare})
    listed: dict[str, None] = {}
    for items in root.get_all("rare_items"):
        for node in items.elements():
            name = node.require("item_class") if isinstance(node.value, dict) else node
            if kind := kinds.get(plain(name.text().rpartition(".")[2])):
                listed[kind] = None
            else:
                node.note(tr("unknown rare item {value}, skipped", value=name.shown()))
    return tuple(listed)


def _read_goal(node: Node, depth: int = 0) -> Goal:
    if isinstance(node.value, list):
        group = _read_group("AND", node, depth)
        return group.subgoals[0] if len(group.subgoals) == 1 else group
    name = node.require("goal")
    kind = GOALS.get(plain(name.text()))
    if kind is None:
        name.refuse(unknown("goal", name.value, dict.fromkeys(GOALS.values())))
    if kind in ("AND", "OR"):
        goal = _read_group(kind, node.require("subgoals"), depth)
    else:
        goal = Goal(kind, 0 if kind == "bosses" else _read_quantity(node.require("quantity")))
    node.note_unknown_keys("quantity")
    return goal


def _read_quantity(node: Node) -> int:
    if node.whole_number() < 0:
        node.refuse(tr("a quantity is 0 or more, not {value}", value=node.shown()))
    return node.whole_number()


def _read_group(kind: GoalKind, subgoals: Node, depth: int) -> Goal:
    if depth >= DEEPEST_GOAL:
        subgoals.place = subgoals.place.partition(".")[0]  # the whole trail would fill a screen
        subgoals.refuse(tr("goals nest at most {limit} deep", limit=DEEPEST_GOAL))
    goals = tuple(_read_goal(node, depth + 1) for node in subgoals.elements())
    if not goals:
        is_met = kind == "AND"
        subgoals.note(
            tr("an empty AND is always met") if is_met else tr("an empty OR is never met")
        )
    return Goal(kind, subgoals=goals)


def _read_rules(root: Node, content: Content) -> dict[str, Any]:
    section = root.get("rules")
    if section is None:
        return {}
    defaults = msgspec.structs.asdict(content.rules.options)
    rules: dict[str, Any] = {}
    for option, default in defaults.items():
        node = section.get(option)
        if node is None or (default is None and node.word() == "none"):
            continue
        if isinstance(default, dict):
            rules[option] = _read_by_enemy(node, content)
        else:
            rules[option] = node.flag() if isinstance(default, bool) else node.number()
    section.note_unknown_keys()
    convert(defaults | rules, Options, root.source, section.place)
    return rules


def _read_by_enemy(table: Node, content: Content) -> dict[str, int]:
    kinds = spellings(content.enemies)
    amounts = {}
    for name, node in table.members():
        if kind := kinds.get(plain(name)):
            amounts[kind] = node.whole_number()
        else:
            node.note(tr("unknown enemy, skipped"))
    return amounts
