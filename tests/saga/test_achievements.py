"""Each achievement is earned by commands, and a near miss earns nothing."""

from types import SimpleNamespace

from shardkeep.campaigns.loop.state import Soldier
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.rules import building, offers
from shardkeep.saga.state import HERO, Option
from tests.campaigns.achievement_checks import cases, judged
from tests.saga.staging import first_day, place, set_health, walk_to_dusk

RANKS = {f"rank_{number}": {"name": "Rank", "changes": {}} for number in range(10)}
TRINKETS = {f"trinket_{number}": {"name": "Trinket", "families": ["blood"]} for number in range(5)}
TABLES = {
    "ranks": RANKS,
    "relics": TRINKETS | {"hex": {"name": "Hex", "families": ["ember"], "rarity": "cursed"}},
    "recipes": {"spire": {"name": "Spire", "needs": ["den", "den"]}},
    "creatures": {"giant": {"health": 1}, "headman": {"health": 1}, "weakling": {"damage": 0}},
}


def watched(**options):
    """A first day, and the list of what it earns."""
    game = first_day(TABLES, **options)
    return game, judged(SimpleNamespace(game=game))


def two_plots(game, are_neighbours):
    plots = game.state.land.plots
    return next(
        (a, b) for a in plots for b in plots if a != b and (distance(a, b) == 1) == are_neighbours
    )


def slay_all(game):
    while game.state.gate.keeper.battle:
        game.apply({"type": "attack", "target": game.run.field.enemies()[0]})


def at_the_gate(game):
    walk_to_dusk(game)
    game.apply({"type": "open_gate"})


def end_the_run(game, outcome):
    """End the run with any command, after which the agenda is followed."""
    game.state.agenda = ["victory"]
    if outcome == "lost":
        set_health(game, 0)
    game.apply({"type": "advance"})


@cases(True, False)
def test_good_neighbours(how, earns):
    game, earned = watched()
    for cell in two_plots(game, are_neighbours=how):
        place(game, "den", cell)
    assert ("good_neighbours" in earned) == earns


@cases("wins", "waits")
def test_first_shard(how, earns):
    game, earned = watched()
    at_the_gate(game)
    slay_all(game) if how == "wins" else game.apply({"type": "guard"})
    assert ("first_shard" in earned) == earns


@cases(4, 3)
def test_full_company(how, earns):
    game, earned = watched()
    walk_to_dusk(game)
    game.state.road.soldiers += [Soldier(game.run.road.new_id(), 1600, HERO) for _ in range(how)]
    assert "full_company" not in earned
    game.apply({"type": "open_gate"})
    assert ("full_company" in earned) == earns


@cases("hex", "trinket_0")
def test_poisoned_gift(how, earns):
    game, earned = watched(relics=[how])
    offers.offer_tithe(game.run)
    game.apply({"type": "pick", "option": 0})
    assert ("poisoned_gift" in earned) == earns


@cases((True, "fights"), (False, "fights"), (True, "withdraws"))
def test_two_birds(how, earns):
    game, earned = watched()
    lair, _ = map(place, (game, game), ("den", "pit"), two_plots(game, are_neighbours=how[0]))
    walk_to_dusk(game)
    game.apply({"type": "raid", "lair": lair.id})
    if how[1] == "withdraws":
        game.apply({"type": "withdraw"})
    else:
        game.state.raid.waves, game.state.raid.rests_until = [], None
        game.apply({"type": "tick"})
    assert ("two_birds" in earned) == earns


@cases(3, 2)
def test_open_house(how, earns):
    game, earned = watched()
    for cell in building.legal_cells(game.run, "pit")[:how]:
        place(game, "pit", cell)
    at_the_gate(game)
    slay_all(game)
    assert ("open_house" in earned) == earns


@cases("trinket_4", "trinket_0", "hex")
def test_family_likeness(how, earns):
    game, earned = watched(relics=[*TRINKETS][:4])
    offers.open_offer(game.run, "prize", [Option("relic", how)])
    game.apply({"type": "pick", "option": 0})
    assert ("family_likeness" in earned) == earns


@cases(100, 99)
def test_fresh_as_dawn(how, earns):
    game, earned = watched()
    at_the_gate(game)
    set_health(game, how)
    slay_all(game)
    assert ("fresh_as_dawn" in earned) == earns


@cases("won", "lost")
def test_told_to_the_end(how, earns):
    game, earned = watched()
    end_the_run(game, how)
    assert ("told_to_the_end" in earned) == earns


@cases((10, "won"), (9, "won"), (10, "lost"))
def test_legend(how, earns):
    game, earned = watched(rank=how[0])
    end_the_run(game, how[1])
    assert ("legend" in earned) == earns
