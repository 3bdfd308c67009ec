"""The smart bot's choices, each in a position where the rulebook makes one of them right."""

import pytest

from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.bots.smart import SmartBot, Style
from shardkeep.saga.commands import Drink, OpenGate, Pick, Raid
from shardkeep.saga.rules import offers, picking
from shardkeep.saga.state import Option
from tests.saga.staging import Fight, first_day, place, set_health


def relics(**entries):
    return {"relics": {kind: {"name": kind, "families": []} | it for kind, it in entries.items()}}


def choice(game, occasion, options, **style):
    offers.open_offer(game.run, occasion, options)
    command = SmartBot(0, Style(**style)).decide(game)
    game.state.offers.pop()
    assert isinstance(command, Pick)
    return options[command.option].kind


MODDED = relics(
    blunt={"stats": {"might": 1}},
    sharp={"stats": {"might": 5}},
    barb={"rules": [{"on": "hit", "do": "bleed", "amount": 2}]},
    hound={"rules": [{"on": "dealing", "when": ["bleeding"], "do": "scale", "amount": 80}]},
    frail={"stats": {"might": 1, "health": -50}},
    red={"stats": {"might": 4}, "families": ["blood"]},
)


def prizes(*kinds):
    return [Option("relic", kind) for kind in kinds]


def test_it_values_a_mods_relics_from_their_rules():
    assert choice(first_day(MODDED), "prize", prizes("blunt", "sharp", "frail")) == "sharp"


@pytest.mark.parametrize(("held", "wanted"), [((), "blunt"), (("barb",), "hound")])
def test_it_takes_a_relic_that_needs_bleed_only_when_it_has_some(held, wanted):
    assert choice(first_day(MODDED, held), "prize", prizes("blunt", "hound")) == wanted


def test_a_favourite_family_outweighs_a_small_difference():
    game = first_day(MODDED)
    assert choice(game, "prize", prizes("sharp", "red")) == "sharp"
    assert choice(game, "prize", prizes("sharp", "red"), family="blood") == "red"


def test_it_tithes_a_curse():
    held = ("sharp", "frail", "blunt")
    assert choice(first_day(MODDED, held), "tithe", prizes(*held)) == "frail"


def test_greed_is_a_style():
    game, cards = first_day(), [Option("card", "den"), Option("card", "tower")]
    assert choice(game, "card", cards, lairs="every") == "den"
    assert choice(game, "card", cards, lairs="fewest") == "tower"


def test_it_puts_a_tower_where_it_reaches_the_gate_or_a_lair():
    game = first_day()
    place(game, "den")
    picking.gain_card(game.run, "tower")
    build = SmartBot(0).decide(game)
    spots = [game.state.land.road[0], *((it.x, it.y) for it in game.run.lairs())]
    assert min(distance((build.x, build.y), it) for it in spots) <= game.run.rules.day.reach


def test_it_drinks_and_then_spares_a_lair_when_nearly_dead():
    game = first_day()
    place(game, "den")
    game.state.phase, game.state.boss, bot = "dusk", None, SmartBot(0)  # so no trophy tempts it
    assert isinstance(bot.decide(game), Raid)
    set_health(game, 10)
    assert bot.decide(game) == Drink()
    game.state.hero.flasks = 0
    assert bot.decide(game) == OpenGate()


def test_at_the_gate_it_first_kills_what_hurts_most_for_its_health():
    fight = Fight("gate", ("giant", "weakling"))
    giant, weakling = fight.enemies
    assert SmartBot(0).decide(fight.game) == Attack(weakling)
    assert SmartBot(0, Style(hits_leftmost=True)).decide(fight.game).target == giant


def test_one_who_spares_his_flasks_drinks_only_in_danger():
    game, sparing = first_day(), SmartBot(0, Style(spares_flasks=True))
    set_health(game, 60)
    assert SmartBot(0).decide(game) == Drink()
    assert sparing.decide(game) != Drink()
    set_health(game, 20)
    assert sparing.decide(game) == Drink()
