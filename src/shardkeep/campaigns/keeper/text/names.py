"""The names of enemies, items, stats and causes, and the label of a behaviour's chance."""

from shardkeep.campaigns.keeper.content.schema import MinigameName, Tables
from shardkeep.campaigns.keeper.state import OF_A_LOCATION, OF_A_SHARD, How, Item, Source
from shardkeep.text import in_context, in_english, number, tr, tr_later

MASK = "???"
COIN, TOKEN = "◊", "₪"
STAT_NAMES = (tr_later("HP"), in_context("a stat", "Attack"), in_context("a stat", "Heal"))
WITH_QUIRK, WITH_TIER = tr_later("{quirk} {enemy}"), tr_later("{item} {tier}")
SHORT_SHARD_NAMES = {
    str(name): name
    for name in (
        in_context("a shard, in one short word", "Healing"),
        in_context("a shard, in one short word", "Glitched"),
        in_context("a shard, in one short word", "Death"),
        in_context("a shard, in one short word", "Hell"),
        in_context("a shard, in one short word", "Shattered"),
        in_context("a shard, in one short word", "Sprite"),
    )
}
SOURCES: dict[How, str] = {  # any other goes by its plain name
    "blast": tr_later("{name}'s blast"),
    "death": tr_later("{name}'s death"),
    "thorns": tr_later("{name}'s thorns"),
    "own_attack": tr_later("{name} (your own Attack)"),
    "reflected": tr_later("{name} (its own attack)"),
    "free_heal": tr_later("{name} (a free Heal)"),
    "broken_shard": tr_later("the broken {name}"),
    "hero": tr_later("You"),
    "heal": in_context("a stat", "Heal"),
    "heros_heal": tr_later("your Heal"),
    "poison": tr_later("Poison"),
    "shards": tr_later("your own shards"),
    "dread": tr_later("Dread"),
    "flight": tr_later("Fleeing"),
    "flames": tr_later("its own flames"),
    "bursting": tr_later("bursting"),
    "absorbing": tr_later("absorbing"),
    "taken_items": tr_later("your items"),
    "returned_items": tr_later("your returned items"),
}
MINIGAME_NAMES: dict[MinigameName, str] = {
    "shape": tr_later("Shape"),
    "bar": tr_later("Bar"),
    "numbers": tr_later("Numbers"),
    "hymn": tr_later("Hymn"),
    "lanes": tr_later("Lanes"),
    "count": tr_later("Count"),
}


def name_of(tables: Tables, source: Source) -> str:
    name = _plain_name(tables, source)
    return tr(SOURCES[source.how], name=name) if source.how in SOURCES else name


def _plain_name(tables: Tables, source: Source) -> str:
    if source.item:
        return item_name(tables, source.item)
    if source.kind is None or source.how == "unmatched":
        return source.kind or ""
    if source.how in OF_A_LOCATION:
        return tables.locations[source.kind].name
    if source.how in OF_A_SHARD:
        return tables.shards[source.kind].name
    name = tables.enemies[source.kind].name
    if source.quirk:
        return tr(WITH_QUIRK, quirk=tables.quirks[source.quirk].name, enemy=name)
    return name


def item_name(tables: Tables, item: Item) -> str:
    name = tables.items[item.kind].name
    return tr(WITH_TIER, item=name, tier=item.tier) if item.tier else name


def shown(amount: int | None) -> str:
    """A number, or the mask if an enemy hides it."""
    return MASK if amount is None else number(amount)


def with_chance(chance: float, effect: str) -> str:
    """A whole sentence, with its chance in front unless it is certain."""
    if chance >= 100:
        return effect
    return tr("{chance}% chance: {effect}", chance=chance, effect=effect)


def short_shard_name(tables: Tables, kind: str) -> str:
    """The first word of the shard's English name, translated: word order differs elsewhere."""
    shard = tables.shards[kind]
    word = in_english(lambda: shard.name.partition(" ")[0])()
    return (
        tr(SHORT_SHARD_NAMES[word]) if word in SHORT_SHARD_NAMES else shard.name.partition(" ")[0]
    )
