"""What a relic is in the Keeper's hands."""

from msgspec.structs import replace

from shardkeep.saga.content.schema import (
    TOP_LEVEL,
    Action,
    Condition,
    Relic,
    Rule,
    Stat,
    Tables,
    Trigger,
    at_level,
)

# What means something to an enemy who fights alone.
TRIGGERS: set[Trigger] = {"begin", "beat", "dealing", "hit", "taking", "hurt", "dying"}
ACTIONS: set[Action] = {
    "hurt", "strike", "bleed", "burn", "heal", "guard", "empower", "aegis", "echo", "scale", "add",
    "survive", "summon",
}  # fmt: skip
STATS: set[Stat] = {"might", "armour", "health", "damage"}
NEVER_OF_THE_HERO: set[Condition] = {"staggered", "entranced", "lesser"}
RESTORING: set[Action] = {"guard", "heal", "survive"}
UNDODGEABLE: set[Trigger] = {"beat", "hurt"}


def suits_him(relic: Relic) -> bool:
    """Whether any of its own rules or stats works for him."""
    rules = (it for it in relic.rules if not it.by and NEVER_OF_THE_HERO.isdisjoint(it.when))
    has_rule = any(rule.on in TRIGGERS and rule.do in ACTIONS for rule in rules)
    return has_rule or not STATS.isdisjoint(relic.stats)


def as_wielded(tables: Tables, kind: str) -> Relic | None:
    """One that does not suit him has its families' rules instead; `None` if they have none.

    A rule that the hero cannot dodge rests between its uses. Guard and healing are scaled up.
    """
    relic, finale = tables.relics[kind], tables.rules.finale
    if not suits_him(relic):
        lent = (rule for it in relic.families for rule in tables.families[it].keepers_rules)
        relic = replace(relic, rules=tuple(lent), stats={})
        if not relic.rules:
            return None
    elif finale:
        relic = replace(relic, rules=tuple(_scaled(it, finale.relic_scale) for it in relic.rules))
    rest = finale.relic_rest if finale else 0
    rules = (
        replace(it, cooldown=max(it.cooldown, rest)) if it.on in UNDODGEABLE else it
        for it in relic.rules
    )
    return replace(relic, rules=tuple(rules))


def _scaled(rule: Rule, times: int) -> Rule:
    if rule.do not in RESTORING or rule.of not in ("points", "allies"):
        return rule
    levels = range(1, TOP_LEVEL + 1)
    return replace(rule, amount=tuple(times * at_level(rule.amount, it) for it in levels))
