"""Explains the words that cards use, and finds from an entry's rules which of them it needs."""

from collections.abc import Mapping
from typing import NamedTuple

from shardkeep.saga.combat.stats import percent_of
from shardkeep.saga.combat.synergy import effects_of, traits
from shardkeep.saga.content.schema import Ability, Power, Rule, Rules, Stat
from shardkeep.text import tr
from shardkeep.text.punctuation import paragraph

BOUNDLESS = 1000  # a cap that no fight reaches


class Keyword(NamedTuple):
    name: str
    meaning: str


def glossary(rules: Rules, stats: Mapping[Stat, int] | None = None) -> dict[str, Keyword]:
    """By id, the least familiar first. Its numbers are those of a hero with these `stats`."""
    statuses, raid, stats = rules.statuses, rules.raid, stats or {}
    most = statuses.bleed_cap + stats.get("bleed_cap", 0)
    bleed = tr(
        "It deals that much damage each beat for {beats} beats, and slows in a raid.",
        beats=statuses.bleed_beats,
    )
    limit = (
        tr("It stacks up to {most}.", most=most)
        if most < BOUNDLESS
        else tr("It stacks without limit.")
    )
    return {
        "bleed": Keyword(tr("Bleed"), paragraph([bleed, limit])),
        "burn": Keyword(
            tr("Burn"),
            tr(
                "It deals that much damage each beat for {beats} beats, and makes blows "
                "{weaken}% weaker. More Burn makes it fiercer.",
                beats=statuses.burn_beats,
                weaken=min(99, statuses.weaken + stats.get("weaken", 0)),
            ),
        ),
        "stagger": Keyword(
            tr("Stagger"),
            tr(
                "A staggered enemy loses one attack, and takes no more staggers for {beats} "
                "beats. It takes {chief} to stagger a chief, and {boss} for a boss.",
                beats=statuses.stagger_beats,
                chief=statuses.poise["chief"],
                boss=statuses.poise["boss"],
            ),
        ),
        "trance": Keyword(
            tr("Trance"),
            tr("A lesser enemy strikes its neighbour each beat. A chief or boss takes a stagger."),
        ),
        "aegis": Keyword(tr("Aegis"), tr("The next blow hits its maker instead.")),
        "guard": Keyword(
            tr("Guard"), tr("It takes damage in place of health. Half of it fades each beat.")
        ),
        "evade": Keyword(
            tr("Evade"),
            tr(
                "Block on the road, roll through an attack, stop a whole blow, or defend perfectly."
            ),
        ),
        "overkill": Keyword(
            tr("Overkill"), tr("What a killing blow had to spare, up to its victim's full health.")
        ),
        "soldiers": Keyword(
            tr("Soldiers"),
            tr(
                "They follow you into every fight until they fall, and hit for {share}% of "
                "your Might.",
                share=percent_of(rules.soldier.damage, 100 + stats.get("soldier_damage", 0)),
            ),
        ),
        "beat": Keyword(
            tr("Beat"),
            tr(
                "One round on the road, {seconds} seconds of a raid, or one turn at the Gate.",
                seconds=raid.beat_s,
            ),
        ),
        "near": Keyword(
            tr("Near"),
            tr(
                "In the same battle on the road, within {tiles} tiles in a raid, or next in line "
                "at the Gate.",
                tiles=raid.near_tiles,
            ),
        ),
        "rouse": Keyword(
            tr("Roused"),
            tr(
                "Sound your horn in a fight near it, or run up to it in a raid, "
                "which also heals you."
            ),
        ),
        "might": Keyword(tr("Might"), tr("A hit deals this, times your weapon's power and grade.")),
    }


def keywords_of(
    rules: Rules, spec: Ability | Power, stats: Mapping[Stat, int] | None = None
) -> tuple[Keyword, ...]:
    gives, asks = traits(spec)
    used: set[str] = {*(gives - {"evade"}), *asks}
    if isinstance(spec, Ability):
        used.update(stat for stat in spec.stats if stat == "might")
    for effect in effects_of(spec):
        used |= {effect.do, effect.of}
        if effect.to in ("near", "around"):
            used.add("near")
        if isinstance(effect, Rule) and (effect.on == "beat" or effect.cooldown):
            used.add("beat")
    return tuple(keyword for name, keyword in glossary(rules, stats).items() if name in used)
