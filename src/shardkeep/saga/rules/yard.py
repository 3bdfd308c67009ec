"""The Keeper's raid. It has a wave for each tithe, and each wave lasts a share of his health."""

from itertools import cycle, islice

from shardkeep.saga import events
from shardkeep.saga.combat import effects, stats
from shardkeep.saga.content.schema import Lair, at_level
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.rules import line_up, tithed
from shardkeep.saga.run import Run
from shardkeep.saga.state import Arrival, Fighter, Held


def lair_called_by(run: Run, relic: str) -> Lair | None:
    """The first lair of the relic's first family. A relic with none calls a lair with none."""
    family = next(iter(run.tables.relics[relic].families), None)
    lairs = (card.lair for card in run.tables.cards.values() if card.lair)
    return next((lair for lair in lairs if lair.family == family), None)


def waves(run: Run) -> list[list[Arrival]]:
    assert run.rules.finale
    first, *later = [_called_by(run, held) for held in run.state.tithed] or [[]]
    return [[Arrival(run.rules.finale.in_the_yard, line_up.DOORSTEP), *first], *later]


def _called_by(run: Run, held: Held) -> list[Arrival]:
    """A lair's chief and creatures, whose tier is the relic's level."""
    assert run.rules.finale
    if not (lair := lair_called_by(run, held.kind)):
        return []
    count = at_level(run.rules.finale.creatures, held.level)
    kinds = [lair.chief, *islice(cycle(lair.creatures), count)]
    return [Arrival(kind, line_up.DOORSTEP + 1 + n, held.level) for n, kind in enumerate(kinds)]


def new_fighter(run: Run, arrival: Arrival) -> Fighter:
    """Every tithe changes the Keeper's health from the start."""
    finale, fighter = run.rules.finale, stats.new_fighter(run, arrival.kind, arrival.tier)
    assert finale
    if arrival.kind == finale.in_the_yard:
        fighter.max_health = tithed.health_with(run, fighter.max_health, run.state.tithed)
    elif run.tables.creatures[arrival.kind].rank == "chief":
        fighter.max_health = stats.percent_of(fighter.max_health, finale.chief_health)
    return fighter


def find_keeper(run: Run, field: RaidField) -> int | None:
    """`None` once he has fallen."""
    assert run.rules.finale
    return next((it.id for it in field.scene.mobs if it.kind == run.rules.finale.in_the_yard), None)


def is_wave_spent(run: Run, field: RaidField) -> bool:
    """Whether he has lost the share of his health that this wave lasts."""
    raid, keeper = field.raid, find_keeper(run, field)
    if keeper is None:
        return False
    most = run.fighters[keeper].max_health
    return field.health(keeper) * raid.wave_count <= most * len(raid.waves)


def take_up_tithe(run: Run, field: RaidField) -> None:
    """He adds this wave's to those that he wields."""
    raid, keeper = field.raid, find_keeper(run, field)
    taken = run.state.tithed[: raid.wave_count - len(raid.waves)]
    if taken and keeper is not None:
        tithed.wield(run, run.fighters[keeper], taken)
        run.emit(events.RelicWielded(taken[-1].kind, keeper))
        effects.trigger(run, "begin", keeper)
