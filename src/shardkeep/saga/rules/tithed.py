"""What the Keeper does with the hero's relics: he wields the tithed, and gives others bodies."""

from shardkeep.saga import events
from shardkeep.saga.combat import stats
from shardkeep.saga.content.schema import at_level
from shardkeep.saga.content.wielding import as_wielded
from shardkeep.saga.fields.road import Road
from shardkeep.saga.rules.arrivals import marchers_start
from shardkeep.saga.run import Run
from shardkeep.saga.state import Fighter, Held


def keepers_relics(run: Run) -> list[Held]:
    """The tithes, until the yard is left. After that, the relics that have escaped to him."""
    is_past_the_yard = run.is_finale and run.state.phase in ("day", "night")
    return run.state.escaped if is_past_the_yard else run.state.tithed


def arm(run: Run, keeper: Fighter, taken: list[Held]) -> None:
    keeper.max_health = health_with(run, keeper.max_health, taken)
    wield(run, keeper, taken)


def wield(run: Run, keeper: Fighter, taken: list[Held]) -> None:
    keeper.wields = [held for held in taken if as_wielded(run.tables, held.kind)]
    run.refit()


def health_with(run: Run, health: int, taken: list[Held]) -> int:
    """What these relics make of his health. One from which he has no rule adds to it."""
    finale, relics = run.rules.finale, run.tables.relics
    assert finale
    idle = sum(not as_wielded(run.tables, it.kind) for it in taken)
    health += idle * finale.health_per_idle_relic
    extra = sum(at_level(relics[it.kind].stats.get("health", 0), it.level) for it in taken)
    return max(1, stats.percent_of(health, 100 + extra))


def send_marching(run: Run) -> None:
    """The Keeper takes every second relic, and sends each down the road in a body."""
    finale, field = run.rules.finale, run.field
    assert finale
    assert isinstance(field, Road)
    taken, run.hero.relics = run.hero.relics[1::2], run.hero.relics[::2]
    for index, relic in enumerate(taken):
        body = stats.new_fighter(run, finale.body, relic.level)
        body.carries = relic
        if enemy := field.spawn(body, marchers_start(run) - index):
            run.emit(events.RelicTaken(relic.kind, enemy.id))
    stats.refresh_hero(run)
