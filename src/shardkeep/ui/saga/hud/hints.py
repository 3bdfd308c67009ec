"""When each of Saga's hints applies."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from shardkeep.engine.content.files import read_table
from shardkeep.saga.combat import stats
from shardkeep.saga.rules.raid_allies import can_rouse
from shardkeep.saga.rules.raids import field_of
from shardkeep.saga.run import Run
from shardkeep.ui.play.hints import Hints, Lessons
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.top_bar import answering_horn


def _holds(run: Run, *, lair: bool) -> bool:
    cards = (run.tables.cards[card.kind] for card in run.state.road.hero.hand)
    return run.state.phase == "day" and any(bool(card.lair) == lair for card in cards)


def _is_raiding(run: Run) -> bool:
    return bool(run.state.raid and not run.state.raid.ending)


def _is_in_a_wave(run: Run) -> bool:
    return _is_raiding(run) and bool(run.field.enemies())


def _can_rouse(run: Run) -> bool:
    if not _is_in_a_wave(run):
        return False
    field = field_of(run)
    return any(can_rouse(run, field, building) for building, _ in field.sites)


def _turn(run: Run) -> int:
    battle = run.state.gate.keeper.battle if run.state.gate else None
    return battle.turn if battle else 0


SITUATIONS: dict[str, Callable[[Run], object]] = {
    "flask": lambda run: (
        run.hero.flasks and run.health <= run.me.max_health - 2 * stats.flask_heal(run)
    ),
    "lair": lambda run: _holds(run, lair=True),
    "helper": lambda run: _holds(run, lair=False) and run.lairs(),
    "walking": lambda run: run.state.phase == "day" and run.lairs(),
    "horn": lambda run: run.state.phase == "day" and answering_horn(run),
    "speed": lambda run: run.state.phase == "day" and run.state.lap,
    "raid": lambda run: run.state.phase == "dusk" and run.lairs() and run.state.raids_left,
    "spare": lambda run: run.state.phase == "dusk" and run.lairs() and run.state.tally.raided,
    "gate": lambda run: run.state.phase == "dusk" and not (run.lairs() and run.state.raids_left),
    "move": _is_raiding,
    "dodge": _is_in_a_wave,
    "rouse": _can_rouse,
    "special": lambda run: _is_in_a_wave(run) and not field_of(run).hero.special_ready,
    "turns": lambda run: _turn(run) == 1,
    "guard": lambda run: _turn(run) == 2,
    "shard": lambda run: run.hero.shards and run.field.enemies(),
}
FIGHTING_BY_HAND = {"move", "dodge", "rouse", "special"}


@cache
def lessons() -> Lessons:
    return read_table(Path(__file__).with_name("lessons.toml"), Lessons)


def hints_for(context: SagaContext) -> Hints:
    def applies(name: str) -> object:
        is_needless = name in FIGHTING_BY_HAND and context.ui.settings.unaided_raids
        return not is_needless and SITUATIONS[name](context.run)

    return Hints(context.ui, context.session, lessons().hints, applies)


def locate(run: Run, name: str) -> str | None:
    """The control that a hint points at."""
    if name in ("lair_card", "helper_card"):
        hand = enumerate(run.tables.cards[card.kind] for card in run.state.road.hero.hand)
        return next((f"card:{n}" for n, it in hand if bool(it.lair) == (name == "lair_card")), None)
    return name
