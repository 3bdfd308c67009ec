"""The tithe, the trader's wares, and the relics that the Keeper ends up with."""

from shardkeep.saga.combat.stats import new_fighter
from shardkeep.saga.rules import night, offers, tithed
from shardkeep.saga.state import Held, Option
from shardkeep.saga.text.captions import tithe_note
from shardkeep.saga.text.tithe import keepers_gains
from tests.saga.staging import advance_until, first_day, set_health

PICK = {"type": "pick", "option": 0}
RELICS = {
    name: {"name": name.title(), "families": ["blood"], "rarity": rarity, "stats": {"armour": 1}}
    for name, rarity in zip("abcde", ("common", "common", "rare", "common", "cursed"), strict=True)
}


def holding(**levels):
    game = first_day({"relics": RELICS})
    game.state.hero.relics = [Held(*it) for it in levels.items()]
    return game


def on_offer(game):
    return [option.kind for option in game.state.offers[-1].options]


def held(game):
    return {it.kind: it.level for it in game.state.hero.relics}


def buy(game, ware):
    offers.open_offer(game.run, "trade", [Option("ware", ware), offers.LEAVE])
    game.apply(PICK)


def test_the_keeper_wants_one_of_the_three_finest_relics_or_any_curse():
    game = holding(e=1, a=2, d=1, c=1, b=3)
    offers.offer_tithe(game.run)
    assert on_offer(game) == ["e", "a", "c", "b"]


def test_a_tithed_relics_levels_above_the_first_go_to_another():
    game = holding(a=3, b=1, c=3)
    offers.offer_tithe(game.run)
    game.apply(PICK)
    assert (game.state.offers[-1].occasion, on_offer(game)) == ("temper", ["b"])
    game.apply(PICK)
    assert (held(game), game.state.tithed) == ({"b": 3, "c": 3}, [Held("a", 3)])


def test_the_smith_raises_a_relic_of_the_players_choice():
    game = holding(a=1, b=1)
    buy(game, "anvil")
    game.apply({"type": "pick", "option": 1})
    assert (held(game), game.state.offers[-1].occasion) == ({"a": 1, "b": 2}, "trade")


def test_the_smith_takes_no_gold_from_a_hero_with_nothing_to_raise():
    game = holding(a=3)
    offers.open_offer(game.run, "trade", [Option("ware", "anvil"), offers.LEAVE])
    assert game.why_not(PICK) == "No relic of yours can be raised."


def test_a_grindstone_adds_a_grade_and_a_torch_a_raid():
    game = first_day()
    buy(game, "grindstone")
    buy(game, "torch")
    assert (game.state.hero.weapon, game.state.raids_left) == (Held("sword", 2), 3 + 1)


def test_at_the_last_door_the_keeper_wields_the_relic_that_got_away():
    body = {"health": 10_000, "damage": 0}
    game = first_day({"relics": RELICS, "creatures": {"item_entity": body}}, ["a", "b"])
    game.state.act = len(game.run.content.acts)
    tithed.send_marching(game.run)
    (kept,) = held(game)
    advance_until(game, lambda: game.state.gate)
    keeper = game.run.fighters[game.run.field.enemies()[0]]
    assert [it.kind for it in keeper.wields] == [{"a": "b", "b": "a"}[kept]]
    assert keeper.wields == game.state.escaped


def test_a_prize_that_finds_no_room_can_still_be_declined_for_its_gold():
    game = first_day({"relics": RELICS, "rules": {"hero": {"relic_slots": 1}}}, ["a"])
    offers.open_offer(game.run, "prize", [Option("relic", "b"), Option("gold", amount=30)])
    game.apply(PICK)
    game.apply({"type": "pick", "option": 1})
    assert (held(game), game.state.hero.gold, game.state.offers) == ({"a": 1}, 30, [])


def test_the_trader_brings_no_bandages_to_a_hero_in_full_health():
    game = first_day({"rules": {"rewards": {"wares_sold": 30}}})
    offers.offer_trade(game.run)
    assert "bandage_roll" not in on_offer(game)
    set_health(game, 99)
    offers.offer_trade(game.run)
    assert "bandage_roll" in on_offer(game)


def test_a_relic_that_the_keeper_cannot_use_gives_him_its_familys_rule_or_else_health():
    on_kill = [{"on": "kill", "do": "gold"}]
    relics = {
        "tooth": {"name": "Tooth", "families": ["blood"], "rules": on_kill},
        "token": {"name": "Token", "families": [], "rules": on_kill},
    }
    bleeds = {"keepers_rules": [{"on": "hit", "do": "bleed", "amount": [2, 4, 6]}]}
    finale = {"health_per_idle_relic": 50}
    game = first_day({"relics": relics, "families": {"blood": bleeds}, "rules": {"finale": finale}})
    taken = [Held("tooth", 2), Held("token")]
    assert [tithe_note(game.run, it).text for it in taken] == [
        "It works differently for him. When he hits you, he gives you 4 Bleed.",
        "He cannot use it, and gains 50 health.",
    ]
    keeper = new_fighter(game.run, "dummy")
    tithed.arm(game.run, keeper, taken)
    night.begin(game.run, [keeper])
    for _ in range(2):
        game.apply({"type": "attack", "target": game.run.field.enemies()[0]})
    assert (keeper.max_health, game.view()["hero"]["statuses"]["bleed"]) == (150, 4)


def test_every_relic_that_can_be_won_gives_the_keeper_something_to_fight_with():
    run = first_day().run
    prizes = [kind for kind, relic in run.tables.relics.items() if relic.families]
    assert [kind for kind in prizes if not keepers_gains(run, Held(kind))] == []
