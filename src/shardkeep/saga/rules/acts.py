"""The order of a run: each step of the agenda, from the first dawn to the end."""

from collections.abc import Callable
from typing import Literal

from shardkeep.saga import events
from shardkeep.saga.combat import stats
from shardkeep.saga.fields.switching import switch
from shardkeep.saga.rules import building, day, night, offers, picking, raids, tithed, yard
from shardkeep.saga.run import Run
from shardkeep.saga.state import Phase, Step


def proceed(run: Run) -> None:
    """After each command: end the run if the hero has fallen, or else go on to the next choice."""
    state = run.state
    if not run.health:
        _end(run, "lost")
    while state.agenda and not (state.offers or state.ending):
        STEPS[state.agenda.pop(0)](run)


def _end(run: Run, outcome: Literal["won", "lost"]) -> None:
    run.state.ending, run.state.offers = outcome, []
    run.emit(events.Ended(outcome))


def _enter(run: Run, phase: Phase) -> None:
    """Begin a phase that is played on the map."""
    run.state.phase = phase
    run.emit(events.PhaseBegan(phase, run.state.act))
    switch(run)


def _dawn(run: Run) -> None:
    """The hero rests, wrecks are mended, and every lair left standing rises a tier."""
    state = run.state
    state.act += 1
    _enter(run, "dawn")
    run.hero.flasks, run.hero.spent, state.land.wrecked = stats.most_flasks(run), [], []
    state.raids_left = max(1, run.rules.raid.each_dusk + run.changes["raids"])
    share = run.rules.hero.dawn_heal + run.changes["dawn_heal"]
    picking.restore_health(run, stats.percent_of(run.me.max_health, share))
    for lair in run.lairs():
        building.raise_tier(run, lair)
    if state.act == 1:
        offers.offer_start(run)
        state.agenda = ["boss", "day"]
    else:
        state.agenda = ["trade", "yard"] if run.is_finale else ["trade", "boss", "day"]


def _day(run: Run) -> None:
    """The first starts with a lair's card and the hero's own. Each day the Keeper builds too."""
    _enter(run, "day")
    if run.state.act == 1:
        family = run.tables.relics[run.hero.relics[-1].kind].families
        lairs = offers.card_weights(run, lairs=True)
        cards = run.tables.cards
        suited = {k: w for k, w in lairs.items() if (it := cards[k].lair) and it.family in family}
        for kind in (*offers.draw(run, suited or lairs, 1), run.tables.heroes[run.hero.kind].card):
            picking.gain_card(run, kind)
    held = {card.kind for card in run.road.hero.hand}
    others = {k: w for k, w in offers.card_weights(run, lairs=True).items() if k not in held}
    for kind in offers.draw(run, others, run.rules.day.planted):
        building.plant_lair(run, kind)
    day.begin(run)


def _dusk(run: Run) -> None:
    raids.clear_plots(run)
    _enter(run, "dusk")


def _spoils(run: Run) -> None:
    """The last boss of a run with no Keeper leaves nothing more to choose."""
    assert run.state.boss
    shard = run.content.shard_of(run.state.boss)
    if shard not in run.hero.shards:
        run.hero.shards.append(shard)
        run.emit(events.ShardWon(shard))
    if run.state.act == len(run.content.acts):
        _end(run, "won")
    else:
        offers.offer_spoils(run, run.tables.shards[shard].family)
        offers.offer_trophies(run)
    run.state.boss = None


def _yard(run: Run) -> None:
    raids.begin(run, run.state.land.road[0], [], yard.waves(run))


def _march(run: Run) -> None:
    """The player has a pick at once, with the marchers in sight."""
    _enter(run, "day")
    run.state.has_horn = True
    tithed.send_marching(run)
    offers.offer_cards(run)


def _door(run: Run) -> None:
    """The Mystical Crystal heals the hero first. The Keeper wields the relics that got away."""
    assert run.rules.finale
    picking.restore_health(run, run.me.max_health)
    keeper = stats.new_fighter(run, run.rules.finale.at_the_door)
    tithed.arm(run, keeper, run.state.escaped)
    night.begin(run, [keeper])


STEPS: dict[Step, Callable[[Run], None]] = {
    "dawn": _dawn,
    "trade": offers.offer_trade,
    "boss": offers.offer_bosses,
    "day": _day,
    "dusk": _dusk,
    "spoils": _spoils,
    "tithe": offers.offer_tithe,
    "yard": _yard,
    "march": _march,
    "door": _door,
    "victory": lambda run: _end(run, "won"),
}
