"""What each `do` of an effect does to one recipient."""

from collections.abc import Callable

from shardkeep.campaigns.loop.state import Soldier
from shardkeep.saga import events
from shardkeep.saga.combat import damage, spoils, stats, statuses
from shardkeep.saga.combat.conditions import is_lesser
from shardkeep.saga.combat.damage import Origin, health_of
from shardkeep.saga.combat.stats import HUNDREDTHS, percent_of, stat
from shardkeep.saga.content.derived import SOLDIER
from shardkeep.saga.content.schema import Action
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO


def hurt(run: Run, origin: Origin, target: int, amount: int) -> None:
    if origin.source not in run.content.buildings or target not in run.fighters or target == HERO:
        damage.hurt(run, origin, target, amount, pierces=target == origin.owner)
        return
    amount = percent_of(amount, 100 + stat(run, HERO, "buildings"))
    if dealt := damage.ally_damage(run, origin, target, amount):
        run.field.wound(target, dealt, origin.by, origin.source)


def strike(run: Run, origin: Origin, target: int, percent: int) -> None:
    """A blow of the owner's own, at a percentage of its usual strength."""
    owner = origin.owner
    if owner != HERO:
        base = stats.might(run, owner) * percent / 100
    elif run.state.raid:
        power = run.tables.weapons[run.hero.weapon.kind].power
        base = damage.weapon_blow(run, percent * power / 100)
    else:
        base = damage.weapon_blow(run, percent)
    if dealt := damage.blow(run, origin._replace(by=owner), target, base):
        run.field.wound(target, dealt, origin.by, origin.source)


def execute(run: Run, origin: Origin, target: int, percent: int) -> None:
    """Kill a lesser enemy that has at most this share of its health."""
    health = run.field.health(target)
    if is_lesser(run, target) and health * 100 <= run.fighters[target].max_health * percent:
        damage.hurt(run, origin, target, health, pierces=True)


def shatter(run: Run, origin: Origin, target: int, amount: int) -> None:
    if run.fighters[target].guard:
        run.fighters[target].guard = 0
        run.emit(events.StatusChanged(target, "guard", 0))


def heal(run: Run, origin: Origin, target: int, amount: int) -> None:
    if fighter := run.fighters.get(target):
        amount, most = percent_of(amount, 100 + stat(run, target, "healing")), fighter.max_health
    else:
        most = stats.soldier_health(run)
    restored, depth, cause = min(amount, most - health_of(run, target)), origin.depth, origin.source
    if restored > 0:
        run.field.heal(target, restored, origin.by, cause)
    if fighter and restored > 0:
        run.pending.append(Happening("heal", target, amount=restored, depth=depth, cause=cause))
    if fighter and (spare := amount - restored) > 0:
        run.pending.append(Happening("overheal", target, amount=spare, depth=depth, cause=cause))


def empower(run: Run, origin: Origin, target: int, percent: int) -> None:
    """Empower a fighter. Empowerment does not stack: the greatest counts."""
    fighter = run.fighters[target]
    fighter.empowered = max(fighter.empowered, percent)
    run.emit(events.StatusChanged(target, "empower", fighter.empowered))


def aegis(run: Run, origin: Origin, target: int, blows: int) -> None:
    fighter = run.fighters[target]
    fighter.aegis = max(fighter.aegis, blows)
    run.emit(events.StatusChanged(target, "aegis", fighter.aegis))


def echo(run: Run, origin: Origin, target: int, times: int) -> None:
    fighter = run.fighters[target]
    fighter.echo = max(fighter.echo, times)
    run.emit(events.StatusChanged(target, "echo", fighter.echo))


def gold(run: Run, origin: Origin, target: int, amount: int) -> None:
    if amount > 0:
        spoils.earn_gold(run, amount, origin.by)
    else:
        spoils.change_gold(run, amount, origin.by)


def steal(run: Run, origin: Origin, target: int, amount: int) -> None:
    stolen = min(amount, run.hero.gold)
    run.fighters[origin.owner].gold += stolen
    spoils.change_gold(run, -stolen, origin.owner)


def flask(run: Run, origin: Origin, target: int, count: int) -> None:
    if (gained := min(count, stats.most_flasks(run) - run.hero.flasks)) > 0:
        run.hero.flasks += gained
        run.emit(events.FlasksChanged(gained))


def might(run: Run, origin: Origin, target: int, amount: int) -> None:
    """Raise a fighter's damage permanently."""
    if target == HERO:
        run.hero.might += amount
    else:
        run.fighters[target].damage += amount


def vigour(run: Run, origin: Origin, target: int, amount: int) -> None:
    run.hero.vigour += amount
    stats.refresh_hero(run)


def recruit(run: Run, origin: Origin, target: int, count: int) -> None:
    soldiers = run.state.road.soldiers
    for _ in range(min(count, stats.most_soldiers(run) - len(soldiers))):
        soldiers.append(Soldier(run.road.new_id(), stats.soldier_health(run) * HUNDREDTHS))
        run.field.add_soldier(soldiers[-1].id)


def command(run: Run, origin: Origin, target: int, percent: int) -> None:
    """Every soldier strikes the target at once."""
    for soldier in tuple(run.state.road.soldiers):
        soldier_strikes(run, soldier.id, target, percent, origin.depth)


def soldier_strikes(run: Run, soldier: int, target: int, percent: int, depth: int = 0) -> None:
    if not health_of(run, target):
        return
    if run.field.name != "road":
        run.emit(events.SoldierStruck(soldier, target))
    amount = percent_of(stats.soldier_damage(run), percent)
    if dealt := damage.ally_damage(run, Origin(HERO, SOLDIER, soldier, depth), target, amount):
        run.field.wound(target, dealt, soldier, SOLDIER)


Act = Callable[[Run, Origin, int, int], None]
HARMFUL: dict[Action, Act] = {
    "hurt": hurt,
    "strike": strike,
    "bleed": statuses.bleed,
    "rupture": statuses.rupture,
    "burn": statuses.burn,
    "stagger": statuses.stagger,
    "trance": statuses.trance,
    "execute": execute,
    "shatter": shatter,
    "steal": steal,
    "command": command,
}
HELPFUL: dict[Action, Act] = {
    "heal": heal,
    "guard": statuses.guard,
    "empower": empower,
    "aegis": aegis,
    "echo": echo,
    "hasten": statuses.hasten,
    "gold": gold,
    "flask": flask,
    "might": might,
    "vigour": vigour,
    "recruit": recruit,
}
ACTIONS = HARMFUL | HELPFUL  # `summon`, `scale`, `add` and `survive` have no one recipient
REACH_SOLDIERS: set[Action] = {"hurt", "strike", "heal"}  # soldiers bear no statuses
HEROS_ONLY: set[Action] = {"gold", "flask", "vigour", "recruit", "command"}
ENEMIES_ONLY: set[Action] = {"steal", "summon"}
