"""Loads Loop's content and checks that every id it mentions exists."""

from collections.abc import Iterator
from pathlib import Path

from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.engine.content.audit import Audit, Fault, Reference
from shardkeep.engine.content.loading import Loader, audit_tables
from shardkeep.engine.errors import unknown

NAME = "loop"
CONTENT_FOLDER = Path(__file__).parent


def audit_content(audit: Audit) -> Content:
    content = audit_tables(Content, CONTENT_FOLDER, audit)
    audit.check_references(_references(content))
    audit.check(_world_faults(content))
    return content


loop_content = Loader(NAME, audit_content)


def _world_faults(content: Content) -> Iterator[Fault]:
    maps = sorted(file.stem for file in CONTENT_FOLDER.glob("worlds/*.json"))
    for name in (name for name in content.worlds if name not in maps):
        advice = "a mod's own world needs only its file in loop/worlds, and no entry here"
        yield "worlds", name, f"{unknown('id', name, maps)} ({advice})"


def _references(content: Content) -> Iterator[Reference]:
    enemies, items, rules = content.enemies, content.items, content.rules
    wearable = [kind for kind, item in items.items() if item.slot]
    yield "rules", "hero.unarmed", rules.hero.unarmed, wearable
    yield "rules", "pickups.item", rules.pickups.item, items
    for name in rules.hero.wearing:
        yield "rules", "hero.wearing", name, wearable
    for name in rules.options.bonus_xp:
        yield "rules", "options.bonus_xp", name, enemies
    for drop in rules.rewards.drops:
        for name in drop.one_of:
            yield "rules", "rewards.drops", name, items
    for table in ("enemies", "buildings", "items"):
        for kind, entry in getattr(content, table).items():
            for behaviour in entry.behaviours:
                for field, name, holder in behaviour.mentions():
                    yield table, f"{kind}.{field}", name, getattr(content, holder)
    for kind, mode in content.modes.items():
        for name in mode.ration.items if mode.ration else ():
            yield "modes", f"{kind}.ration.items", name, items
