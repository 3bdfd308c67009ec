"""What the Keeper gets from a relic, in words."""

from collections.abc import Iterator

from shardkeep.saga.combat.stats import percent_of
from shardkeep.saga.content.schema import Action, Condition, Effect, Relic, Rule, Stat, at_level
from shardkeep.saga.content.wielding import NEVER_OF_THE_HERO, TRIGGERS, as_wielded
from shardkeep.saga.events import Fired
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Held
from shardkeep.text import all_of, tr, tr_count, tr_later
from shardkeep.text.punctuation import paragraph

# Each with its amount, and then without, for where the amount depends on the fight.
HARMS: dict[Action, tuple[str, str]] = {
    "hurt": (tr_later("he deals you {amount} damage"), tr_later("he deals you damage")),
    "strike": (tr_later("he hits you again for {amount}"), tr_later("he hits you again")),
    "bleed": (tr_later("he gives you {amount} Bleed"), tr_later("he gives you more Bleed")),
    "burn": (tr_later("he gives you {amount} Burn"), tr_later("he gives you Burn")),
    "rupture": (tr_later("all your Bleed hurts you at once"),) * 2,
}
BOONS: dict[Action, tuple[str, str]] = {
    "heal": (tr_later("he heals by {amount}"), tr_later("he heals")),
    "guard": (tr_later("he gains {amount} guard"), tr_later("he gains guard")),
    "empower": (tr_later("his next blow gains {amount}%"), tr_later("his next blow is harder")),
    "aegis": (tr_later("he turns your next hit back on you"),) * 2,
    "echo": (tr_later("his next blow happens twice"),) * 2,
    "survive": (tr_later("he survives and heals by {amount}"), tr_later("he lives on")),
    "summon": (tr_later("he calls a servant"),) * 2,
}
BOOSTS: dict[Action, tuple[str, str]] = {
    "scale": (tr_later("he deals {amount}% more damage"), tr_later("he deals more")),
    "add": (tr_later("he deals {amount} more"), tr_later("he deals more")),
}
CONDITIONS: dict[Condition, str] = {
    "bleeding": tr_later("{gain} if you are bleeding"),
    "burning": tr_later("{gain} if you are burning"),
    "unhurt": tr_later("{gain} if you are at full health"),
    "guarded": tr_later("{gain} if he has guard"),
    "low": tr_later("{gain} if he is below half health"),
    "healthy": tr_later("{gain} if he has four fifths of his health"),
    "escorted": tr_later("{gain} if he has a servant"),
}
STATS: dict[Stat, str] = {
    "might": tr_later("He gains {amount} Might."),
    "armour": tr_later("He gains {amount} Armour."),
    "health": tr_later("He has {amount}% more health."),
    "damage": tr_later("He deals {amount}% more damage."),
    "burn": tr_later("His Burn deals {amount}% more damage."),
}


def keepers_gains(run: Run, held: Held) -> list[str]:
    """A sentence for each part of it that works in his favour."""
    if not (relic := as_wielded(run.tables, held.kind)):
        return []
    gains = [
        _sentence(run, held, relic, rule, all_of(words))
        for rule in _working_rules(relic)
        if (words := [gain for _, gain in _gains(run, rule, held)])
    ]
    for stat, sentence in STATS.items():
        if (amount := at_level(relic.stats.get(stat, 0), held.level)) > 0:
            gains.append(tr(sentence, amount=amount))
    return gains


def keepers_losses(run: Run, held: Held) -> list[str]:
    """A sentence for each part of its curse that he bears."""
    if not (relic := as_wielded(run.tables, held.kind)):
        return []
    losses = [
        tr("But he takes {amount}% more damage.", amount=amount)
        for rule in _working_rules(relic)
        if (rule.on, rule.do) == ("taking", "scale")
        and (amount := at_level(rule.amount, held.level)) > 0
    ]
    if (health := at_level(relic.stats.get("health", 0), held.level)) < 0:
        losses.append(tr("But he has {amount}% less health.", amount=-health))
    return losses


def deed(run: Run, held: Held, fired: Fired) -> str:
    """What it has just done for him. Whom it reached tells which of its rules that was."""
    relic = as_wielded(run.tables, held.kind)
    assert relic
    kinds = (HARMS if HERO in fired.targets else BOONS) if fired.targets else BOOSTS
    firsts: dict[Action, str] = {}
    for rule in _working_rules(relic):
        for action, gain in _gains(run, rule, held):
            if action in kinds and action != "rupture":
                firsts.setdefault(action, gain)
    return all_of(firsts.values())


def _working_rules(relic: Relic) -> Iterator[Rule]:
    for rule in relic.rules:
        if rule.on in (*TRIGGERS, "kindle") and not rule.by:
            if NEVER_OF_THE_HERO.isdisjoint(rule.when):
                yield rule


def _gains(run: Run, rule: Rule, held: Held) -> Iterator[tuple[Action, str]]:
    if rule.on != "taking":
        effects = (it for it in (rule, *rule.also) if it.do in HARMS | BOONS | BOOSTS)
        yield from ((it.do, gain) for it in effects if (gain := _gain(run, it, held)))
    elif (amount := at_level(rule.amount, held.level)) < 0 and rule.do == "scale":
        yield rule.do, tr("he takes {amount}% less damage", amount=-amount)
    elif amount < 0:
        yield rule.do, tr("he takes less damage")


def _gain(run: Run, effect: Effect, held: Held) -> str | None:
    amount = at_level(effect.amount, held.level)
    if amount < 0 or effect.to == "allies" or (effect.do in HARMS and effect.to == "self"):
        return None
    sized, unsized = (HARMS | BOONS | BOOSTS)[effect.do]
    is_of_might = effect.of == "might" or (effect.do, effect.of) == ("strike", "points")
    if is_of_might and run.rules.finale:
        amount = percent_of(_keepers_might(run, held), amount)
    elif (effect.do, effect.of, amount) == ("heal", "event", 100):
        return tr("he heals all that damage")
    elif effect.of == "allies":
        return tr("{gain} for each of his servants", gain=tr(sized, amount=amount))
    elif is_of_might or effect.of != "points":
        return tr(unsized)
    return tr(sized, amount=amount)


def _keepers_might(run: Run, held: Held) -> float:
    """In the fight in which he will wield it, whichever act it is now."""
    finale = run.rules.finale
    assert finale
    keeper = finale.at_the_door if held in run.state.escaped else finale.in_the_yard
    damage = run.tables.creatures[keeper].damage * finale.act.damage / 100
    return percent_of(damage, 100 + run.changes["enemy_damage"])


def _sentence(run: Run, held: Held, relic: Relic, rule: Rule, gain: str) -> str:
    """The gain, with when it comes and how long the relic then rests."""
    every, rest = at_level(rule.every, held.level), at_level(rule.cooldown, held.level)
    rolls = 1 + at_level(relic.stats.get("luck", 0), held.level)
    chance = round(100 - 100 * (1 - at_level(rule.chance, held.level) / 100) ** rolls)
    if rule.to in ("near", "around"):
        gain = tr("{gain} if you are near him", gain=gain)
    for condition in (it for it in rule.when if it in CONDITIONS and rule.do != "rupture"):
        gain = tr(CONDITIONS[condition], gain=gain)
    is_unworded = not {*CONDITIONS, "untouched", "greater"}.issuperset(rule.when)
    if is_unworded or (chance < 100 and (every > 1 or rule.on == "beat")):
        return tr("Now and then, {gain}.", gain=gain)
    by_turns = held in run.state.escaped
    if rule.on == "beat":
        beats = max(1, rest) + every - 1  # its count stands still while it rests
        if by_turns:
            return tr_count(
                "Every {count} turn, {gain}.", "Every {count} turns, {gain}.", beats, gain=gain
            )
        return tr("Every {seconds} seconds, {gain}.", seconds=_seconds(run, beats), gain=gain)
    words = tr(_occasion(rule, chance, every), gain=gain, chance=chance, every=every)
    if not rest:
        return words
    pause = tr("It then rests for {seconds} seconds.", seconds=_seconds(run, rest))
    if by_turns:
        pause = tr_count(
            "It then rests for {count} turn.", "It then rests for {count} turns.", rest
        )
    return paragraph([words, pause])


def _occasion(rule: Rule, chance: int, every: int) -> str:
    is_always = (chance, every) == (100, 1)
    match rule.on:
        case "hit" | "dealing" if is_always and "untouched" in rule.when:
            return tr_later("On his first hit, {gain}.")
        case "hit" | "dealing" if is_always:
            return tr_later("When he hits you, {gain}.")
        case "hit" | "dealing" if every > 1:
            return tr_later("Once in every {every} of his hits, {gain}.")
        case "hit" | "dealing":
            return tr_later("On {chance}% of his hits, {gain}.")
        case "taking" | "hurt" if is_always:
            return tr_later("When you hit him, {gain}.")
        case "taking" | "hurt" if every == 1:
            return tr_later("On {chance}% of your hits, {gain}.")
        case "begin" if is_always:
            return tr_later("As the fight begins, {gain}.")
        case "dying" if is_always and rule.once_a_day:
            return tr_later("The first time that he would die, {gain}.")
        case "kindle" if is_always:
            return tr_later("When he gives you Burn, {gain}.")
    return tr_later("Now and then, {gain}.")


def _seconds(run: Run, beats: int) -> int:
    return round(beats * run.rules.raid.beat_s)
