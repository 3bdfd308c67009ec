"""Each word of the language of effects means the same on the road, in a raid and at the Gate."""

import pytest

from shardkeep.saga.combat import stats
from shardkeep.saga.content.schema import Effect
from tests.saga.staging import FIELDS, Fight, relic, set_health

pytestmark = pytest.mark.parametrize("field", FIELDS)


def test_a_hit_deals_the_heros_might(field):
    fight = Fight(field)
    fight.hit()
    assert fight.health() == 90


def test_each_grade_of_a_weapon_adds_a_tenth(field):
    fight = Fight(field)
    fight.run.hero.weapon.level = 3
    fight.hit()
    assert fight.health() == 88


def test_armour_and_then_guard_lessen_a_blow(field):
    fight = Fight(field, tables=relic(armour=2, keeps_guard=5))
    fight.do(Effect(do="guard", amount=5))
    fight.be_attacked()
    assert (fight.run.health, fight.run.me.guard) == (99, 0)


def test_armour_never_stops_the_last_point(field):
    fight = Fight(field, tables=relic(armour=50))
    fight.be_attacked()
    assert fight.run.health == 99


def test_guard_that_stops_a_whole_blow_is_an_evasion(field):
    fight = Fight(field, tables=relic({"on": "evade", "do": "gold", "amount": 7}))
    fight.do(Effect(do="guard", amount=80))
    fight.be_attacked()
    assert (fight.run.health, fight.run.hero.gold) == (100, 7)


def test_half_of_guard_fades_each_beat(field):
    fight = Fight(field)
    fight.do(Effect(do="guard", amount=20))
    fight.pass_beats(2)
    assert fight.run.me.guard == 5


def test_bleed_stacks_to_its_limit_and_lasts_three_beats(field):
    fight = Fight(field)
    fight.do(*[Effect(do="bleed", amount=3)] * 4)
    fight.pass_beats(5)
    assert (fight.health(), fight.fighter().bleed) == (100 - 3 * 8, None)


def test_a_rupture_deals_the_bleed_that_was_to_come(field):
    fight = Fight(field)
    fight.do(Effect(do="bleed", amount=4))
    fight.pass_beats(1)
    fight.do(Effect(do="rupture", amount=150))
    assert (fight.health(), fight.fighter().bleed) == (100 - 4 - 12, None)


def test_burn_feeds_on_burn_up_to_three_times_the_new_one(field):
    fight, burns = Fight(field), []
    for amount in (4, 4, 4, 4, 4, 4, 2):
        fight.do(Effect(do="burn", amount=amount))
        burns.append(fight.fighter().burn.amount)
    fight.pass_beats(5)
    assert (burns, fight.health()) == ([4, 6, 8, 10, 12, 12, 12], 100 - 3 * 12)


def test_burn_weakens_by_a_quarter(field):
    fight = Fight(field)
    fight.do(Effect(do="burn", amount=1))
    fight.be_attacked()
    assert fight.run.health == 94


@pytest.mark.parametrize(("kind", "poise"), [("dummy", 1), ("headman", 2), ("giant", 3)])
def test_a_greater_enemy_takes_more_staggers(field, kind, poise):
    fight, reeling = Fight(field, [kind]), []
    for _ in range(poise):
        fight.do(Effect(do="stagger"))
        reeling.append(fight.fighter().staggered > 0)
    assert reeling == [False] * (poise - 1) + [True]


def test_the_entranced_strike_their_neighbours(field):
    fight = Fight(field, ["dummy", "dummy"])
    fight.do(Effect(do="trance", amount=2))
    fight.pass_beats(3)
    assert (fight.health(0), fight.health(1)) == (100, 100 - 2 * 16)


def test_empowerment_is_spent_on_the_next_hit(field):
    fight = Fight(field)
    fight.do(Effect(do="empower", amount=150))
    fight.do(Effect(do="strike", amount=100), Effect(do="strike", amount=100))
    assert fight.health() == 100 - 25 - 10


def test_an_aegis_turns_a_blow_back(field):
    fight = Fight(field)
    fight.do(Effect(do="aegis"))
    fight.be_attacked()
    own_hit = 0 if field == "raid" else 10
    assert (fight.run.health, fight.health()) == (100, 100 - 8 - own_hit)


def test_an_echo_repeats_an_attack(field):
    fight = Fight(field)
    fight.do(Effect(do="echo"))
    fight.hit()
    assert (fight.health(), fight.run.me.echo) == (80, 0)


def test_an_execution_spares_the_healthy_and_the_great(field):
    fight = Fight(field, ["dummy", "dummy", "giant"])
    fight.do(Effect(do="hurt", amount=70), Effect(do="execute", to="all", amount=30))
    assert [fight.health(index) for index in range(3)] == [0, 100, 200]


def test_overkill_reaches_those_near_the_dead(field):
    burst = {"on": "kill", "do": "hurt", "to": "near", "amount": 200, "of": "overkill"}
    fight = Fight(field, ["weakling", "dummy"], tables=relic(burst))
    fight.hit()
    assert fight.health(1) == 100 - 2 * 4  # of the 6 to spare, the weakling's 4 count


@pytest.mark.parametrize("basis", ["overkill", "might"])
def test_a_burst_takes_at_most_a_tenth_of_a_bosss_health(field, basis):
    burst = {"on": "kill", "do": "hurt", "to": "near", "amount": 400, "of": basis}
    fight = Fight(field, ["dummy", "giant"], tables=relic(burst, might=1000, damage=100))
    fight.do(Effect(do="strike", amount=100))
    assert (fight.health(0), fight.health(1)) == (0, 180)


def test_the_dead_are_still_known_to_have_bled(field):
    feed = {"on": "kill", "when": ["bleeding"], "do": "heal", "amount": 9}
    fight = Fight(field, ["weakling", "dummy"], tables=relic(feed))
    set_health(fight.game, 50)
    fight.do(Effect(do="bleed", amount=4))
    fight.pass_beats(1)
    assert fight.run.health == 59


def test_spare_healing_is_a_trigger_of_its_own(field):
    spare = {"on": "overheal", "do": "guard", "amount": 100, "of": "event"}
    fight = Fight(field, tables=relic(spare))
    set_health(fight.game, 96)
    fight.do(Effect(do="heal", amount=10))
    assert (fight.run.health, fight.run.me.guard) == (100, 6)


def test_a_killing_blow_can_be_survived_once_a_day(field):
    feather = {"on": "dying", "once_a_day": True, "do": "survive", "amount": 30}
    fight, fatal = Fight(field, tables=relic(feather)), Effect(do="hurt", to="self", amount=500)
    fight.do(fatal)
    assert fight.run.health == 31
    fight.do(fatal)
    assert fight.run.health == 0


def test_soldiers_join_up_to_the_limit_and_strike_on_command(field):
    fight = Fight(field)
    fight.do(Effect(do="recruit", amount=9), Effect(do="command", amount=100))
    assert (len(fight.game.state.road.soldiers), fight.health()) == (4, 100 - 4 * 3)


def test_soldiers_share_on_hit_effects_only_with_the_stat(field):
    barb, bled = {"on": "hit", "do": "bleed", "amount": 2}, []
    for shared in (0, 100):
        fight = Fight(field, tables=relic(barb, shared_hits=shared))
        fight.do(Effect(do="recruit"), Effect(do="command", amount=100))
        bled.append(fight.fighter().bleed is not None)
    assert bled == [False, True]


def test_a_rule_counts_its_turns_and_waits_out_its_cooldown(field):
    rules = [{"on": "beat", "every": 3, "do": "gold"}, {"on": "beat", "cooldown": 2, "do": "might"}]
    fight = Fight(field, tables=relic(*rules))
    fight.pass_beats(6)
    assert (fight.run.hero.gold, stats.might(fight.run)) == (2, 13)


def test_two_relics_that_feed_each_other_stop_at_the_depth_cap(field):
    again = {
        "name": "Again",
        "families": [],
        "rules": [{"on": "hit", "do": "strike", "amount": 10}],
    }
    fight = Fight(field, tables={"relics": {"one": again, "two": again}}, relics=["one", "two"])
    fight.hit()
    assert fight.health() == 100 - 10 - 2 * 5


def test_damage_is_credited_to_what_dealt_it(field):
    double = {"on": "dealing", "do": "scale", "amount": 100}
    fight = Fight(field, tables=relic(double, {"on": "hit", "do": "hurt", "amount": 3}))
    fight.hit()
    assert fight.game.state.tally.dealt == {"sword": 10, "charm": 13}


def test_a_kill_pays_gold_and_a_summoned_enemy_nothing(field):
    fight = Fight(field, ["weakling", "weakling", "dummy"])
    fight.fighter(1).is_summoned = True
    fight.do(Effect(do="hurt", to="all", amount=4))
    assert fight.run.hero.gold == (3 if field == "road" else 1)


def test_a_flask_and_a_shard_are_buttons_in_every_field(field):
    fight = Fight(field, ["giant"])
    fight.run.hero.shards.append("giants_shard")
    set_health(fight.game, 50)
    fight.apply("use_shard", kind="giants_shard")
    assert fight.game.why_not({"type": "use_shard", "kind": "giants_shard"}) == "Ready in 3 beats."
    fight.apply("drink")
    jabs = 10 if field == "gate" else 0  # there, the two have taken his turn
    assert (fight.health(), fight.run.health, fight.run.hero.flasks) == (193, 75 - jabs, 2)
