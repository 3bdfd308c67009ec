"""The Keeper's raid: a wave for each tithe."""

from shardkeep.saga.combat import actions, conditions, damage, effects
from shardkeep.saga.content.schema import Effect
from shardkeep.saga.rules import acts, raids, yard
from shardkeep.saga.run import Happening
from shardkeep.saga.state import HERO, Held
from shardkeep.saga.text.captions import tithe_note
from tests.saga.staging import first_day
from tests.saga.test_raid_plans import present, slay, wait

TITHES = [Held("barbed_edge"), Held("hot_coal", 2), Held("kite_shield")]
TABLES = {
    "rules": {"finale": {"creatures": [2, 3, 4], "act": {"health": 100}}},
    "creatures": {"keeper": {"health": 900}},
    "relics": {"kite_shield": {"text": "", "rules": [{"on": "begin", "do": "guard", "amount": 3}]}},
}


def in_the_yard(tithes=TITHES):
    game = first_day(TABLES)
    game.state.act, game.state.tithed, game.state.boss = len(game.run.content.acts), [*tithes], None
    game.state.road.enemies, game.state.agenda = [], ["yard"]
    acts.proceed(game.run)
    log = wait(game, 0.6)
    return game, yard.find_keeper(game.run, raids.field_of(game.run)), log


def hurt(game, enemy, amount):
    damage.hurt(game.run, damage.Origin(HERO, "sword"), enemy, amount)
    effects.settle(game.run)
    return wait(game, 0.05)


def wielded(log):
    return [it["kind"] for it in log if it["type"] == "relic_wielded"]


def slay_the_rest(game):
    for kind in {*present(game)} - {"keeper"}:
        slay(game, kind)


def test_at_each_third_he_takes_up_a_tithe_and_calls_its_familys_lair():
    game, keeper, log = in_the_yard()
    assert wielded(log) == ["barbed_edge"]
    assert present(game) == ["countess", "crypt_bat", "keeper", "vampire"]
    slay_the_rest(game)
    assert wielded(hurt(game, keeper, 299)) == []
    assert wielded(hurt(game, keeper, 1)) == ["hot_coal"]
    assert present(game) == ["candle_imp", *["hell_fire_imp"] * 2, "keeper", "pyre_priest"]
    assert {it.tier for it in game.run.fighters.values() if "imp" in it.kind} == {2}
    assert [it.source for it in game.run.kit(keeper).rules["hit"]] == ["barbed_edge", "hot_coal"]
    assert wielded(hurt(game, keeper, 300)) == ["kite_shield"]
    assert "gravedigger" in present(game)


def test_a_relics_guard_is_scaled_up_for_him_and_its_card_says_so():
    game, keeper, _ = in_the_yard([Held("kite_shield")])
    assert game.run.fighters[keeper].guard == 60
    assert "60 guard" in tithe_note(game.run, Held("kite_shield")).text


def test_blows_deal_him_less_until_those_he_called_have_fallen():
    game, keeper, _ = in_the_yard()

    def blow():
        before = game.run.field.health(keeper)
        actions.strike(game.run, damage.Origin(HERO, "sword"), keeper, 1000)
        return before - game.run.field.health(keeper), conditions.is_shielded(game.run, keeper)

    shielded, is_shown = blow()
    slay_the_rest(game)
    assert (shielded < 100, is_shown, blow()) == (True, True, (100, False))


def test_those_he_calls_do_not_heal_him():
    game, keeper, _ = in_the_yard()
    countess = next(key for key, it in game.run.fighters.items() if it.kind == "countess")
    hurt(game, keeper, 100)
    heal = Effect(do="heal", to="allies", amount=50)
    effects.perform(game.run, [heal], Happening("beat", countess), "countess")
    assert game.run.field.health(keeper) == 800


def test_his_fall_ends_the_raid_whoever_stands_and_whatever_was_to_come():
    game, keeper, _ = in_the_yard()
    damage.hurt(game.run, damage.Origin(HERO, "sword"), keeper, 900)
    effects.settle(game.run)
    log = game.apply({"type": "tick"})
    assert [it["ending"] for it in log if it["type"] == "raid_ended"] == ["victory"]
    assert sum(it["type"] == "escaped" for it in log) == 3


def test_with_no_tithe_he_fights_alone():
    game, _, log = in_the_yard([])
    assert (present(game), wielded(log)) == (["keeper"], [])
