"""What the player is told, falling back, tiers and quirks (K33-K37)."""

import pytest

from shardkeep.campaigns.keeper.content.loading import keeper_content
from tests.campaigns.keeper.arena import ALL_SHARDS, DODGING, DROPPING, Arena, hero
from tests.engine.rates import assert_rate, assert_rates

QUIRKS = {"defensive", "explosive", "golden", "thorny", "toxic", "undead"}
ALWAYS_POISONS = "quirks.toxic.does.poisons.chance = 100"


def test_k33_inspecting_shows_numbers_mechanic_and_quirk():
    arena = Arena(DODGING, "enemies.cloud.dodge = 10")
    foe = arena.foe(*arena.meet("toxic cloud"))
    assert (foe["name"], foe["health"], foe["damage"], foe["dodge"]) == ("Toxic Cloud", 20, 6, 10)
    mechanic, quirk = foe["notes"]
    assert mechanic == "30% chance: Deals 50% damage."
    assert quirk.startswith("25% chance: Hitting it poisons you.")


def test_k33_every_location_states_its_rule_and_none_gives_away_the_overlord():
    for place in keeper_content().tables.locations:
        seen = Arena(place=place).home["place"]
        assert seen["rule"].endswith(".")
        assert "Overlord" not in repr(seen)


def test_k33_the_helpers_secret_appears_once_it_has_been_witnessed():
    arena = Arena()
    (helper,) = arena.meet("helper_sprite")
    assert "100,000" not in repr(arena.foe(helper))
    assert arena.battle_view["incoming"] == {
        "total": 0,
        "is_lethal": False,
        "hides_more": True,
        "blow": 0,
    }
    arena.wait()
    (helper,) = arena.meet("helper_sprite")
    assert "100,000" in repr(arena.foe(helper)["notes"])
    assert arena.battle_view["incoming"] == {
        "total": 100_000,
        "is_lethal": True,
        "hides_more": False,
        "blow": 0,
    }


def stages_after_defeats(arena, count):
    stages = []
    for _ in range(count):
        arena.meet("goblin", health=1)
        arena.wait()
        stages.append(arena.view["stage"])
    return stages


def test_k34_two_defeats_drop_a_stage_in_wild_only_and_never_below_the_first():
    assert stages_after_defeats(Arena(mode="wild", stage=3), 6) == [3, 2, 2, 1, 1, 1]
    assert stages_after_defeats(Arena(stage=3), 3) == [3, 3, 3]


def test_k34_a_victory_between_two_defeats_keeps_the_stage():
    arena = Arena(mode="wild", stage=3)
    stages_after_defeats(arena, 1)
    arena.meet("post")
    arena.win()
    assert stages_after_defeats(arena, 2) == [4, 3]


def test_k34_the_report_warns_of_a_fall_and_then_tells_of_it():
    arena, reports = Arena(mode="wild", stage=2), []
    for _ in range(3):
        stages_after_defeats(arena, 1)
        reports.append(repr(arena.view))
    assert ["The next defeat drops you a stage." in it for it in reports] == [True, False, False]
    assert ["You fall back to stage 1." in it for it in reports] == [False, True, False]


def test_k34_a_beaten_boss_is_a_checkpoint_and_the_level_is_never_lost():
    arena = Arena(mode="wild")
    arena.face_boss("demon_lord")
    arena.win()
    for _ in range(2):
        arena.meet("post")
        arena.win()
    assert stages_after_defeats(arena, 6) == [13, 12, 12, 11, 11, 11]
    arena.meet("post")
    arena.win()
    assert (arena.view["stage"], arena.view["level"]) == (12, 12)


@pytest.mark.parametrize(
    ("mode", "stage", "level", "coins"),
    [("wild", 1, 0, 8), ("wild", 26, 25, 12), ("wild", 26, 26, 3), ("standard", 26, 25, 12)],
)
def test_k34_only_a_repeated_stage_pays_less(mode, stage, level, coins):
    arena = Arena(mode=mode, stage=stage, level=level, coins=0)
    arena.meet("goblin")  # who has 8 coins, and 12 on stage 26
    arena.win()
    assert arena.view["coins"] == coins


@pytest.mark.parametrize("flees", [False, True])
@pytest.mark.parametrize(
    ("mode", "level", "coins"), [("wild", 0, 8), ("wild", 1, 2), ("standard", 0, 8)]
)
def test_k34_a_lost_battle_keeps_what_was_dropped(mode, level, coins, flees):
    arena = Arena(mode=mode, level=level, coins=100)
    goblin, _ = arena.meet("goblin", "archer", health=1)
    arena.slay(goblin)
    if flees:
        arena.do("flee")
    else:
        arena.wait()
    assert (arena.view["coins"], arena.state.report.coins) == (100 + coins, coins)
    assert ("pays 25% of its coins" in repr(arena.view)) == (coins == 2)


@pytest.mark.parametrize(("level", "items"), [(0, 1), (1, 0)])
def test_k34_a_repeated_stage_drops_no_item(level, items):
    arena = Arena("rules.drops.item_chance = 100", mode="wild", level=level)
    arena.meet("goblin")
    arena.win()
    assert len(arena.state.items) == items


def test_k35_stocked_items_roll_their_tiers():
    arena, tiers = Arena(mode="wild"), []
    while len(tiers) < 62_000:
        arena.go_home()
        tiers += [item.tier for item in arena.state.stock]
    assert_rates(tiers, {"I": 50, "II": 25, "III": 15, "IV": 7, "V": 2.5, "Z": 0.5})


@pytest.mark.parametrize(("mode", "has_tiers"), [("standard", False), ("wild", True)])
def test_k35_only_wild_items_have_tiers_whether_stocked_or_dropped(mode, has_tiers):
    arena = Arena(DROPPING, mode=mode)
    arena.first_attacks("goblin", count=10)
    assert {bool(item.tier) for item in arena.state.items + arena.state.stock} == {has_tiers}


@pytest.mark.parametrize(
    ("tier", "health", "price"),
    [("I", 5, 30), ("II", 7, 39), ("III", 9, 51), ("IV", 11, 66), ("V", 15, 87), ("Z", 20, 120)],
)
def test_k35_a_tier_multiplies_stats_and_price_rounding_half_up(tier, health, price):
    arena = Arena("items.padded_vest.health = 5", items=[f"padded_vest {tier}"], mode="wild")
    (ware,) = arena.home["inventory"]
    assert (ware["name"], ware["price"]) == (f"Padded Vest {tier}", price)
    assert arena.home["stats"]["health"] == 60 + health


def test_k36_from_stage_eleven_a_tenth_of_wild_non_sprites_have_a_quirk():
    arena = Arena(mode="wild", stage=11)
    met = [enemy for _ in range(1200) for enemy in arena.muster()]
    assert not any(enemy.quirk for enemy in met if enemy.kind.endswith("_sprite"))
    quirks = [enemy.quirk for enemy in met if not enemy.kind.endswith("_sprite")]
    assert_rate(sum(map(bool, quirks)), len(quirks), 10)
    assert set(quirks) == {None, *QUIRKS}


def test_k36_there_are_no_quirks_earlier_in_standard_on_bosses_or_on_the_summoned():
    always = "rules.wild.quirk_chance = 100"
    wild = Arena(always, mode="wild", stage=9, shards=ALL_SHARDS)
    met = wild.muster() + Arena(always, stage=11).muster() + [wild.face_boss("death", stage=20)]
    wild.face_keeper(act=3)
    assert not any(enemy.quirk for enemy in met + wild.battle.enemies)


def test_k36_defensive_blocks_some_attacks_and_softens_the_rest():
    logs = Arena().first_attacks("defensive post", count=3200)
    outcomes = ((sum(log.dealt), len(log.of("missed", how="blocked"))) for log in logs)
    assert_rates(outcomes, {(0, 1): 20, (8, 0): 80})


def test_k36_explosive_may_blast_everything_else_or_die_after_attacking():
    arena = Arena()

    def turn(archer, post):
        return (*arena.wait().taken, archer.health, post.health)

    percents = {(10, 4, 8, 996): 20, (10, 10, 0, 990): 5, (10, 8, 1000): 75}
    assert_rates(arena.trials(turn, "explosive archer", "post", count=5900), percents)


def test_k36_golden_sheds_coins_for_three_hits_and_pays_double():
    arena = Arena()
    (giant,) = arena.meet("golden giant")
    assert [arena.attack(giant).gained("coins") for _ in range(5)] == [7, 7, 7, 0, 30]


def test_k36_thorny_pricks_when_hit_and_hurts_everything_when_it_dies():
    arena = Arena("enemies.warrior.damage = 25")
    warrior, post = arena.meet("thorny warrior", "post")
    assert arena.attack(warrior).taken == [2]
    assert (arena.attack(warrior).taken, post.health) == ([2, 5], 995)


def test_k36_toxic_poisons_on_a_quarter_of_hits():
    logs = Arena().first_attacks("toxic post", count=3700)
    assert_rates((len(log.of("affected", effect="poison")) for log in logs), {1: 25, 0: 75})


def test_k36_undead_loses_twice_what_a_heal_restores_and_feeds_its_allies_when_hit():
    arena = Arena()
    undead, post = arena.meet("undead post", "post", health=56)
    post.health = 100
    arena.heal()
    arena.attack(undead)
    assert arena.healths == [1000 - 8 - 10, 105]


def test_k36_undead_revives_one_ally_as_a_weak_copy_that_dies_with_it():
    arena = Arena()
    undead, giant, warrior = arena.meet("undead post", "giant", "warrior")
    assert arena.slay(giant).of("spawned", kind="giant", health=20, max_health=50)
    assert not arena.slay(warrior).of("spawned")
    log = arena.slay(undead)
    assert (log.of("died").each("kind"), log.gained("coins")) == (["post", "giant"], 1)


def test_k36_undead_revives_neither_the_summoned_nor_those_who_die_otherwise():
    arena = Arena()
    _, minion, _ = arena.meet("undead post", "goblin", "fireball")
    minion.is_summoned = True
    arena.slay(minion)
    arena.wait(2)
    assert arena.kinds == ["post"]


def test_k36_two_undead_do_not_revive_the_same_ally():
    arena = Arena()
    goblin, *_ = arena.meet("goblin", "undead post", "undead post")
    assert len(arena.slay(goblin).of("spawned")) == 1


def test_k37_poison_costs_a_tenth_after_each_of_three_attacks_and_weakens_heals():
    arena = Arena(ALWAYS_POISONS, hero(health=1000))
    toxic, post = arena.meet("toxic post", "post")
    assert arena.attack(toxic).taken == []
    assert arena.attack(post).taken == [100]
    assert arena.heal().of("healed").each("amount") == [12]
    assert arena.attack(post, post, post).taken == [91, 82]
    assert arena.battle_view["heal"] == 12  # a second Heal, and no poison


def test_k37_fresh_poison_resets_the_count_and_the_battles_end_clears_it():
    arena = Arena(ALWAYS_POISONS)
    toxic, post = arena.meet("toxic post", "post")
    arena.attack(toxic, post, toxic)
    assert arena.battle_view["poison"] == 3
    arena.do("flee")
    arena.muster()
    assert arena.battle_view["poison"] == 0
