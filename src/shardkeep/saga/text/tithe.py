"""What the Keeper would get from a relic, in words."""

from shardkeep.saga.combat.stats import new_fighter, percent_of
from shardkeep.saga.content.schema import Action, Effect, Stat, Trigger, at_level
from shardkeep.saga.content.wielding import ACTIONS, TRIGGERS, as_wielded
from shardkeep.saga.run import Run
from shardkeep.saga.state import Held
from shardkeep.text import tr, tr_later

# Each with its amount, and then without, for where the amount depends on the fight.
GAINS: dict[Action, tuple[str, str]] = {
    "hurt": (tr_later("{amount} damage at you"), tr_later("damage at you")),
    "strike": (tr_later("extra blows at {amount}%"), tr_later("extra blows")),
    "bleed": (tr_later("{amount} Bleed on you"), tr_later("Bleed on you")),
    "burn": (tr_later("{amount} Burn on you"), tr_later("Burn on you")),
    "heal": (tr_later("healing of {amount}"), tr_later("healing")),
    "guard": (tr_later("{amount} guard"), tr_later("guard")),
    "empower": (tr_later("a blow {amount}% harder"), tr_later("a harder blow")),
    "scale": (tr_later("{amount}% more damage"), tr_later("more damage")),
    "add": (tr_later("{amount} more damage"), tr_later("more damage")),
}
POWERS: dict[Action, str] = {
    "aegis": tr_later("an aegis"),
    "echo": tr_later("doubled blows"),
    "survive": tr_later("a second life"),
    "summon": tr_later("a servant"),
}
STATS: dict[Stat, str] = {
    "might": tr_later("{amount} Might"),
    "armour": tr_later("{amount} Armour"),
    "health": tr_later("{amount}% more health"),
    "damage": tr_later("{amount}% more damage"),
}


def keepers_gains(run: Run, held: Held) -> list[str]:
    """The parts of it that work in his favour."""
    if not (relic := as_wielded(run.tables, held.kind)):
        return []
    by_action: dict[Action, str] = {}
    for rule in (it for it in relic.rules if it.on in TRIGGERS and not it.by):
        is_sure = (rule.chance, rule.every, rule.cooldown) == (100, 1, 0) and not rule.when
        for effect in (it for it in (rule, *rule.also) if it.do in ACTIONS):
            if gain := _gain(run, rule.on, effect, held.level):
                gain = gain if is_sure else tr("{gain} at times", gain=gain)
                by_action.setdefault(effect.do, gain)
    gains = [*by_action.values()]
    for stat, words in STATS.items():
        if (amount := at_level(relic.stats.get(stat, 0), held.level)) > 0:
            gains.append(tr(words, amount=amount))
    return gains


def _gain(run: Run, trigger: Trigger, effect: Effect, level: int) -> str | None:
    amount = at_level(effect.amount, level)
    if trigger == "taking":
        return tr("less damage from you") if amount < 0 else None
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
