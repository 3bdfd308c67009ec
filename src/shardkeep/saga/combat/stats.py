"""The numbers that a build adds up to, for the hero and for enemies."""

from shardkeep.saga.content.schema import Power, Stat, at_level
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO, Fighter

HUNDREDTHS = 100  # Loop keeps health in these


def percent_of(amount: float, percent: float) -> int:
    """Rounded half up, and at least 1 if both are positive."""
    if amount <= 0 or percent <= 0:
        return 0
    return max(1, int(amount * percent / 100 + 0.5))


def stat(run: Run, owner: int, name: Stat) -> int:
    return run.kit(owner).stats.get(name, 0)


def might(run: Run, owner: int = HERO) -> int:
    """An enemy's Might is its damage."""
    if owner != HERO:
        return run.fighters[owner].damage + stat(run, owner, "might")
    hoard = stat(run, HERO, "might_per_gold") * run.hero.gold // 100
    return max(1, run.rules.hero.might + run.hero.might + stat(run, HERO, "might") + hoard)


def armour(run: Run, owner: int = HERO) -> int:
    return stat(run, owner, "armour") + (run.hero.armour if owner == HERO else 0)


def max_health(run: Run) -> int:
    base = run.rules.hero.health + run.hero.vigour + run.changes["health"]
    return max(1, percent_of(base, 100 + stat(run, HERO, "health")))


def most_flasks(run: Run) -> int:
    return max(0, run.rules.hero.flasks + stat(run, HERO, "flasks") + run.changes["flasks"])


def flask_heal(run: Run) -> int:
    return percent_of(run.rules.hero.flask_heal, 100 + stat(run, HERO, "flask_heal"))


def most_soldiers(run: Run) -> int:
    return run.rules.soldier.most + stat(run, HERO, "soldiers")


def soldier_health(run: Run) -> int:
    return run.rules.soldier.health


def soldier_damage(run: Run) -> int:
    share = run.rules.soldier.damage * (100 + stat(run, HERO, "soldier_damage")) / 100
    return percent_of(might(run), share)


def grade_percent(run: Run, grade: int) -> int:
    return 100 + run.rules.hero.grade_bonus * (grade - 1)


def guard_amount(run: Run) -> int:
    return percent_of(might(run), run.rules.hero.guard)


def cooldown(run: Run, power: Power) -> int:
    return max(1, percent_of(power.cooldown, 100 + stat(run, HERO, "cooldowns")))


def is_lucky(run: Run, owner: int, chance: int) -> bool:
    """Each point of luck rolls a failed chance again."""
    if chance >= 100:
        return True
    return chance > 0 and any(run.dice.chance(chance) for _ in range(1 + stat(run, owner, "luck")))


def refresh_hero(run: Run) -> None:
    """Update the hero's stats. A raised maximum raises health too, and a lowered one caps it."""
    run.refit()
    health, most = run.health, max_health(run)
    if health:
        health = min(most, health + max(0, most - run.me.max_health))
    run.me.max_health, run.hero.flasks = most, min(run.hero.flasks, most_flasks(run))
    run.field.set_hero_health(health, most)


def new_fighter(run: Run, kind: str, tier: int = 1) -> Fighter:
    """A creature with the numbers that it has in this act, from a lair of this tier."""
    spec, act, changes = run.tables.creatures[kind], run.act, run.changes
    power = at_level(run.rules.day.tier_power, tier) / 100
    extra = {"lesser": "lesser_health", "chief": "chief_health", "boss": "boss_health"}
    toughness = 100 + changes[extra[spec.rank]]  # type: ignore[index]
    if spec.rank == "boss":
        toughness = percent_of(toughness, act.bosses)
    health = percent_of(spec.health * power * act.health / 100, toughness)
    damage = percent_of(spec.damage * power * act.damage / 100, 100 + changes["enemy_damage"])
    return Fighter(kind, max(1, health), damage, tier)
