"""Upgrades the plain state of older saves. The English here is what those saves hold."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.state import (
    OF_AN_ENEMY,
    Battle,
    Item,
    News,
    Report,
    Source,
    State,
    Tally,
)
from shardkeep.campaigns.keeper.text.names import item_name, name_of
from shardkeep.text import in_english

UNRECORDED: dict[type, tuple[str, ...]] = {
    State: ("party", "trades", "wounds"),
    Battle: ("party_ids", "killer", "news"),
    Report: ("killer", "news"),
    Tally: ("defeats",),
}
LEVEL = re.compile(
    r"Level (\d{1,15})(?:, \+(\d{1,15}) HP)?(?:, \+(\d{1,15}) Attack)?(?:, \+(\d{1,15}) Heal)?\."
)
TOKENS = re.compile(r"You won (\d[\d,]{0,19}) tokens?\.")
SHARD_GAINS = re.compile(r"! (?:\+\d+ \w+(?:, )?)*\.\Z")


@in_english
def words_to_ids(state: Any, content: Content) -> Any:
    """Format 1 held killers and news in English. What matches no content is kept as it was."""
    tables = content.tables
    killers = _killers_by_name(tables)
    sentences = dict(_fixed_sentences(tables))

    def killer_of(name: str) -> Any:
        return msgspec.to_builtins(killers.get(name) or Source("unmatched", name))

    state = dict(state)
    for part in ("battle", "report"):
        if old := state.get(part):
            news = [_news_of(sentence, sentences) for sentence in old.get("news", [])]
            killer = None if old.get("killer") is None else killer_of(old["killer"])
            state[part] = old | {"killer": killer, "news": msgspec.to_builtins(news)}
    if tally := state.get("tally"):
        counts = tally.get("defeats", {}).items()
        defeats = [{"killer": killer_of(name), "count": count} for name, count in counts]
        state["tally"] = tally | {"defeats": defeats}
    return state


@in_english
def killer_ids(names: Iterable[str], content: Content) -> dict[str, str]:
    killers = _killers_by_name(content.tables)
    return {name: killers.get(name, Source("unmatched", name)).id for name in names}


def _killers_by_name(tables: Tables) -> dict[str, Source]:
    return {name_of(tables, source): source for source in _possible_killers(tables)}


def _items(tables: Tables) -> list[Item]:
    return [Item(kind, tier) for kind in tables.items for tier in (None, *tables.tiers)]


def _possible_killers(tables: Tables) -> Iterator[Source]:
    """Where two have one name, the later is the likelier."""
    for how in OF_AN_ENEMY:
        yield from (Source(how, item=item) for item in _items(tables))
        for quirk in (*tables.quirks, None):
            yield from (Source(how, kind, quirk) for kind in tables.enemies)
    for kind in tables.locations:
        yield from (Source("location", kind), Source("own_attack", kind))
    yield from (Source("poison"), Source("shards"), Source("dread"), Source("flight"))


def _fixed_sentences(tables: Tables) -> Iterator[tuple[str, News]]:
    for item in _items(tables):
        name = item_name(tables, item)
        yield f"You found the {name}.", News("item", item.kind, item.tier)
    for kind, shard in tables.shards.items():
        missed = f"The {shard.name} slipped away this time."
        yield f"You won the {shard.name}!", News("shard", kind)
        yield f"{missed} The Token Shop sells it.", News("shard_for_sale", kind)
        yield f"{missed} Try the next boss.", News("shard_missed", kind)


def _news_of(sentence: str, fixed: dict[str, News]) -> News:
    if tokens := TOKENS.fullmatch(sentence):
        return News("tokens", amount=int(tokens[1].replace(",", "")))
    if level := LEVEL.fullmatch(sentence):
        reached, health, attack, heal = map(int, level.groups("0"))
        return News("level", amount=reached, gains=(health, attack, heal))
    return fixed.get(SHARD_GAINS.sub("!", sentence)) or News("unmatched", sentence)
