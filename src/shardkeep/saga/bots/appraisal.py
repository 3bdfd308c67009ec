"""How strong a build is, reckoned from what its rules say. It knows no entry by its id.

It follows one typical beat of fighting: how often each trigger comes up, and so how much each
effect deals, stops or heals. Strength is a logarithm, so a gain of 0.1 is a build a tenth better.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import log, prod
from typing import NamedTuple

from shardkeep.saga.content.schema import Ability, Effect, Rule, at_level
from shardkeep.saga.run import Run

# What a typical beat brings, whatever the build.
TRIGGERS = {
    "begin": 0.13, "beat": 1, "dealing": 1.9, "hit": 1.9, "kill": 0.6, "taking": 0.2, "hurt": 0.15,
    "evade": 0.12, "heal": 0.04, "overheal": 0.01, "flask": 0.012, "power": 0.25, "stagger": 0.08,
    "dying": 0.004, "volley": 1.4, "step": 0.2, "visit": 0.07, "lap": 0.02,
}  # fmt: skip
SHARES = {
    "unhurt": 0.2, "untouched": 0.3, "wounded": 0.4, "lesser": 0.55, "greater": 0.45, "low": 0.2,
    "healthy": 0.45,
}  # fmt: skip
RECIPIENTS = {"next": 0.5, "near": 1.1, "around": 1.6, "all": 3.0}
LASTING = {"bleed": 1.5, "burn": 1.5, "stagger": 0.6, "trance": 0.7}  # beats that each is of use
BEATS = 230  # of fighting, in an act
BY_A_CARD = 0.25  # of the time, where a rule needs a building that is on the map
SOLDIER_BEATS = 12  # that one lives
GOLD = 0.0008  # of strength, for each piece in an empty purse
FULL_PURSE = 400  # in which a piece is worth half as much, since the trader's stock is small
GOLD_IN_AN_ACT = 250
PASSES = 3  # in each, the effects that the last one found raise triggers of their own

Amounts = defaultdict[str, float]


class Part(NamedTuple):
    spec: Ability
    level: int
    presence: float = 1  # the share of all fighting in which it acts


class Beat:
    """`times` and `points` are by action, and `dealt` is by buildings."""

    def __init__(self, run: Run, parts: Sequence[Part], grade: int) -> None:
        self.run, self.stats, rules = run, Amounts(float), run.rules
        for part in parts:
            for name, levels in part.spec.stats.items():
                self.stats[name] += at_level(levels, part.level)
        hoard = self.stats["might_per_gold"] * max(100, run.hero.gold) / 100
        self.might = max(1, rules.hero.might + run.hero.might + self.stats["might"] + hoard)
        self.hit = self.might * (1 + rules.hero.grade_bonus * (grade - 1) / 100)
        self.blow = 4 + 2 * max(2, run.state.act)  # an enemy's
        self.times, self.points = Amounts(float), Amounts(float)
        self.standing = {it.kind for it in run.state.road.buildings}
        for _ in range(PASSES):
            self._follow(parts)

    def share(self, status: str) -> float:
        """The share of enemies that bear a status when they are hit or killed."""
        rate = self.times[status]
        return rate / (rate + (0.5 if status in ("bleed", "burn") else 1.6))

    @property
    def soldiers(self) -> float:
        most = self.run.rules.soldier.most + self.stats["soldiers"]
        wanted = self.points["recruit"] * SOLDIER_BEATS * (1 + self.stats["soldiers_evade"] / 100)
        return most * wanted / (wanted + most / 2)

    def _follow(self, parts: Sequence[Part]) -> None:
        triggers, shares, bases = self._triggers(), self._shares(), self._bases()
        recipients = RECIPIENTS | {"allies": 0.0}  # a soldier's health is not the hero's
        self.times, self.points = Amounts(float), Amounts(float)
        for part in parts:
            for rule in part.spec.rules:
                rate = triggers[rule.on] * prod(shares.get(it, 0) for it in rule.when)
                rate = self._paced(rule, part.level, rate) * part.presence
                for effect in (rule, *rule.also):
                    name, amount = _name(rule, effect), at_level(effect.amount, part.level)
                    times = rate * recipients.get(effect.to or "", 1)
                    self.times[name] += times
                    self.points[name] += times * amount * bases[effect.of]

    def _paced(self, rule: Rule, level: int, rate: float) -> float:
        chance = min(1, at_level(rule.chance, level) / 100)
        misses: float = (1 - chance) ** (1 + self.stats["luck"])
        rate *= (1 - misses) / max(1, at_level(rule.every, level))
        if rule.by:
            rate *= BY_A_CARD if rule.by in self.standing else BY_A_CARD / 4
        return rate / (1 + rate * rule.cooldown)

    def _triggers(self) -> Amounts:
        triggers, times = Amounts(float, TRIGGERS), self.times
        shared = (self.soldiers + times["shot"]) * self.stats["shared_hits"] / 100
        triggers["hit"] += times["strike"] + self.points["echo"] + shared
        triggers["evade"] += 0.15 * self._shares()["guarded"] + times["aegis"] / 2
        triggers["heal"] += times["heal"] / 2
        triggers["overheal"] += times["heal"] / 4
        triggers["stagger"] += 0.6 * times["stagger"] / (1 + times["stagger"] / 2)
        triggers["kindle"] += times["burn"]
        triggers["ally_falls"] += self.soldiers / SOLDIER_BEATS
        return triggers

    def _shares(self) -> dict[str, float]:
        guard, escorted = self.times["guard"], self.soldiers / (self.soldiers + 0.6)
        return SHARES | {
            "bleeding": self.share("bleed"),
            "burning": self.share("burn"),
            "staggered": self.share("stagger"),
            "entranced": self.share("trance"),
            "guarded": guard / (guard + 0.3),
            "escorted": escorted,
            "alone": 1 - escorted,
        }

    def _bases(self) -> dict[str, float]:
        percentages = {
            "might": self.might,
            "event": self.blow,
            "overkill": self.hit / 2,
            "max_health": self.run.me.max_health,
            "guard": 2 * self.points["guard"],
            "bleed": self._stack("bleed"),
            "burn": self._stack("burn"),
        }
        bases = {name: whole / 100 for name, whole in percentages.items()}
        return bases | {"points": 1, "allies": self.soldiers}

    def _stack(self, status: str) -> float:
        return min(10, self.points[status] / 2)

    def offence(self) -> float:
        """Damage in a beat."""
        points, stats, hits = self.points, self.stats, TRIGGERS["hit"]
        percents = points["dealing scale"] + 0.8 * points["empower"] + points["strike"]
        own = self.hit * (hits + percents / 100 + points["echo"]) + points["dealing add"]
        most_bleed = 2 * min(25, self.run.rules.statuses.bleed_cap + stats["bleed_cap"])
        bleed = LASTING["bleed"] * points["bleed"] * (1 + min(30, stats["bleed_cap"]) / 60)
        bleed = bleed / (1 + bleed / most_bleed / 2) + points["rupture"] * self._stack("bleed") / 70
        burn = LASTING["burn"] * points["burn"] / (1 + self.times["burn"] / 2.5)
        soldier = self.might * self.run.rules.soldier.damage * (100 + stats["soldier_damage"]) / 1e4
        allies = soldier * self.soldiers * (1.2 + points["command"] / 100)
        allies += points["shot"] * (1 + stats["buildings"] / 100)
        rest = points["hurt"] + burn * (1 + stats["burn"] / 100) + points["trance"] * self.blow / 2
        total = (own + bleed + allies + rest) * (1 + stats["damage"] / 100)
        return total * (1 + points["execute"] / 600) * (1 - min(100, stats["cooldowns"]) / 700)

    def harm(self) -> float:
        """Damage taken in a beat."""
        points, stats = self.points, self.stats
        weaken = self.share("burn") * (self.run.rules.statuses.weaken + stats["weaken"]) / 200
        idle = sum(LASTING[it] * self.share(it) for it in ("stagger", "trance"))
        guard = points["guard"] * (2 if stats["keeps_guard"] else 1)
        blow = self.blow * (1 + points["taking scale"] / TRIGGERS["taking"] / 100) * (1 - weaken)
        blow = max(1, blow - stats["armour"] - self.run.hero.armour)
        blow *= 1 - 0.7 * guard / (guard + self.blow / 2)
        blow *= (1 - min(0.7, idle)) / (1 + 2 * points["aegis"] + 0.05 * self.soldiers)
        return 0.12 * blow / (1 + stats["block"] / 400)

    def stamina(self) -> float:
        """The damage that he can take in an act."""
        points, stats, hero = self.points, self.stats, self.run.rules.hero
        health = (hero.health + self.run.hero.vigour) * (1 + stats["health"] / 100)
        flasks = hero.flasks + stats["flasks"] + BEATS * points["flask"]
        healed = flasks * hero.flask_heal * (1 + stats["flask_heal"] / 100)
        healed += BEATS * (0.7 * points["heal"] + points["survive"])
        return max(1, health + healed * (1 + stats["healing"] / 100) - BEATS * points["pain"])


def _name(rule: Rule, effect: Effect) -> str:
    if effect.do in ("scale", "add"):
        return f"{rule.on} {effect.do}"
    if effect.do == "hurt" and rule.on in ("volley", "step"):
        return "shot"
    return "pain" if effect.do == "hurt" and effect.to == "self" else effect.do


def gold_worth(run: Run) -> float:
    """The worth of one gold piece, which is nothing once the last trader has gone."""
    return 0 if run.state.act >= len(run.content.acts) else GOLD / (1 + run.hero.gold / FULL_PURSE)


def strength(run: Run, parts: Sequence[Part], grade: int) -> float:
    beat = Beat(run, parts, grade)
    income = BEATS * beat.points["gold"] + GOLD_IN_AN_ACT * beat.stats["gold"] / 100
    return log(max(0.1, beat.offence()) * beat.stamina() / beat.harm()) + income * gold_worth(run)
