"""What the Keeper would get from a relic, in words."""

from shardkeep.saga.combat.stats import new_fighter, percent_of
from shardkeep.saga.content.schema import Action, Effect, Rule, Stat, Trigger, at_level
from shardkeep.saga.content.wielding import ACTIONS, TRIGGERS, as_wielded
from shardkeep.saga.run import Run
from shardkeep.saga.state import Held
from shardkeep.text import tr, tr_count, tr_later

# Each with its amount, and then without, for where the amount depends on the fight.
GAINS: dict[Action, tuple[str, str]] = {
    "hurt": (tr_later("he deals you {amount} damage"), tr_later("he deals you damage")),
    "strike": (tr_later("he adds a blow at {amount}% strength"), tr_later("he adds a blow")),
    "bleed": (tr_later("he gives you {amount} Bleed"), tr_later("he gives you Bleed")),
    "burn": (tr_later("he gives you {amount} Burn"), tr_later("he gives you Burn")),
    "heal": (tr_later("he heals by {amount}"), tr_later("he heals")),
    "guard": (tr_later("he gains {amount} guard"), tr_later("he gains guard")),
    "empower": (tr_later("his next blow gains {amount}%"), tr_later("his next blow is harder")),
    "scale": (tr_later("he deals {amount}% more"), tr_later("he deals more")),
    "add": (tr_later("he deals {amount} more"), tr_later("he deals more")),
}
POWERS: dict[Action, str] = {
    "aegis": tr_later("he gains an aegis"),
    "echo": tr_later("his next blow happens twice"),
    "survive": tr_later("he lives on"),
    "summon": tr_later("he calls a servant"),
}
STATS: dict[Stat, str] = {
    "might": tr_later("He gains {amount} Might."),
    "armour": tr_later("He gains {amount} Armour."),
    "health": tr_later("He has {amount}% more health."),
    "damage": tr_later("He deals {amount}% more damage."),
}


def keepers_gains(run: Run, held: Held) -> list[str]:
    """A sentence for each part of it that works in his favour."""
    if not (relic := as_wielded(run.tables, held.kind)):
        return []
    by_action: dict[Action, str] = {}
    for rule in (it for it in relic.rules if it.on in TRIGGERS and not it.by):
        for effect in (it for it in (rule, *rule.also) if it.do in ACTIONS):
            if gain := _gain(run, rule.on, effect, held.level):
                by_action.setdefault(effect.do, _with_occasion(rule, held.level, gain))
    gains = [*by_action.values()]
    for stat, words in STATS.items():
        if (amount := at_level(relic.stats.get(stat, 0), held.level)) > 0:
            gains.append(tr(words, amount=amount))
    return gains


def _with_occasion(rule: Rule, level: int, gain: str) -> str:
    chance, every, rest = (at_level(it, level) for it in (rule.chance, rule.every, rule.cooldown))
    is_always = (chance, every, rest) == (100, 1, 0) and not rule.when
    if rule.on == "begin":
        return tr("As the fight begins, {gain}.", gain=gain)
    if rule.on == "dying":
        return tr("When he would die, {gain}.", gain=gain)
    if rule.on == "beat":
        if rule.when or chance < 100 or (every > 1 and rest > every):
            return tr("Now and then, {gain}.", gain=gain)
        beats = max(every, rest)
        return tr_count(
            "Every {count} beat, {gain}.", "Every {count} beats, {gain}.", beats, gain=gain
        )
    if rule.on in ("taking", "hurt"):
        if is_always:
            return tr("When you hit him, {gain}.", gain=gain)
        return tr("On some of your hits, {gain}.", gain=gain)
    if is_always:
        return tr("When he hits you, {gain}.", gain=gain)
    if rule.when or rest or (chance < 100 and every > 1):
        return tr("On some of his hits, {gain}.", gain=gain)
    if every > 1:
        return tr("On one hit in {every}, {gain}.", every=every, gain=gain)
    return tr("On {chance}% of his hits, {gain}.", chance=chance, gain=gain)


def _gain(run: Run, trigger: Trigger, effect: Effect, level: int) -> str | None:
    amount = at_level(effect.amount, level)
    if trigger == "taking":
        return tr("he takes less damage") if amount < 0 else None
    if amount < 0 or (effect.do == "hurt" and effect.to == "self"):
        return None
    if effect.do in POWERS:
        return tr(POWERS[effect.do])
    sized, unsized = GAINS[effect.do]
    if effect.of == "might" and run.rules.finale:
        amount = percent_of(new_fighter(run, run.rules.finale.in_the_yard).damage, amount)
    elif effect.of != "points":
        return tr(unsized)
    return tr(sized, amount=amount)
