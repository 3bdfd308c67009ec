"""Which rules answer a happening: their owners, conditions, counts, chances and cooldowns."""

from collections.abc import Iterator

from shardkeep.campaigns.loop.state import Building
from shardkeep.saga.combat.stats import is_lucky
from shardkeep.saga.content.derived import ActiveRule
from shardkeep.saga.content.schema import Condition, at_level
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO

HALF, HEALTHY = 0.5, 0.8  # shares of health


def answering(run: Run, happening: Happening) -> Iterator[tuple[ActiveRule, Building | None]]:
    """Each rule that fires, with the building that owns it. Asking spends counts and rolls."""
    for active, building in _listening(run, happening):
        key = f"{building.id}.{active.key}" if building else active.key
        if _is_met(run, active, happening) and _takes_its_turn(run, active, happening.owner, key):
            yield active, building


def _listening(run: Run, happening: Happening) -> list[tuple[ActiveRule, Building | None]]:
    """The owner's own rules and, for the hero, those of the buildings that reach him."""
    trigger, own = happening.trigger, run.kit(happening.owner).rules
    found: list[tuple[ActiveRule, Building | None]] = [(it, None) for it in own.get(trigger, ())]
    if happening.owner == HERO:
        for building in [happening.building] if happening.building else run.field.auras():
            found += [(it, building) for it in run.building_kit(building).rules.get(trigger, ())]
    return found


def _is_met(run: Run, active: ActiveRule, happening: Happening) -> bool:
    rule = active.rule
    if happening.cause == active.source and happening.trigger != "kill":
        return False  # only kills may chain through one source
    if rule.by:
        buildings = [happening.building] if happening.building else run.field.auras()
        if all(rule.by not in (it.kind, run.content.card_id(it.kind)) for it in buildings):
            return False
    return all(holds(run, condition, happening) for condition in rule.when)


def _takes_its_turn(run: Run, active: ActiveRule, owner: int, key: str) -> bool:
    rule, fighter = active.rule, run.fighters[owner]
    if key in fighter.cooldowns or (rule.once_a_day and f"{owner}.{key}" in run.hero.spent):
        return False
    if (every := at_level(rule.every, active.level)) > 1:
        fighter.counts[key] = (fighter.counts.get(key, 0) + 1) % every
        if fighter.counts[key]:
            return False
    if not is_lucky(run, owner, at_level(rule.chance, active.level)):
        return False
    if rule.cooldown:
        fighter.cooldowns[key] = rule.cooldown
    if rule.once_a_day:
        run.hero.spent.append(f"{owner}.{key}")
    return True


def allies_of(run: Run, owner: int) -> list[int]:
    """In a raid no boss has help, and no chief has another's: the two might never fall."""
    if owner == HERO:
        return [soldier.id for soldier in run.state.road.soldiers]
    others = [enemy for enemy in run.field.enemies() if enemy != owner]
    if not run.state.raid:
        return others
    unaided = ("boss", "chief") if run.creature(owner).rank == "chief" else ("boss",)
    return [it for it in others if run.creature(it).rank not in unaided]


def holds(run: Run, condition: Condition, happening: Happening) -> bool:
    owner, subject = happening.owner, happening.subject
    match condition:
        case "low":
            return _health_share(run, owner) < HALF
        case "healthy":
            return _health_share(run, owner) >= HEALTHY
        case "guarded":
            return run.fighters[owner].guard > 0
        case "alone":
            return not allies_of(run, owner)
        case "escorted":
            return bool(allies_of(run, owner))
    if (other := run.fighters.get(subject)) is None:
        return False
    match condition:
        case "bleeding":
            return other.bleed is not None
        case "burning":
            return other.burn is not None
        case "staggered":
            return other.staggered > 0
        case "entranced":
            return other.trance > 0
        case "unhurt":
            return _health_share(run, subject) >= 1
        case "untouched":
            return other.hits <= 1  # this one
        case "wounded":
            return _health_share(run, subject) < HALF
        case "lesser" | "greater":
            return is_lesser(run, subject) == (condition == "lesser")


def is_shielded(run: Run, enemy: int) -> bool:
    """Whether a rule of its own now lessens every blow, because it has allies."""
    taking = (it for it in run.creature(enemy).rules if it.on == "taking")
    has_rule = any(it.when == ("escorted",) and at_level(it.amount, 1) < 0 for it in taking)
    return has_rule and bool(allies_of(run, enemy))


def is_lesser(run: Run, fighter: int) -> bool:
    return fighter != HERO and run.creature(fighter).rank == "lesser"


def is_boss(run: Run, fighter: int) -> bool:
    return fighter != HERO and fighter in run.fighters and run.creature(fighter).rank == "boss"


def _health_share(run: Run, fighter: int) -> float:
    return run.field.health(fighter) / run.fighters[fighter].max_health
