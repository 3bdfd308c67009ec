"""The secret powers of Confusing mode (L32)."""

from tests.campaigns.loop.arena import NO_CRITICALS, NO_STUNS, Arena
from tests.campaigns.loop.maps import RARES
from tests.engine.rates import assert_even

RING, ANDURIL, STUMP = RARES
NEVER_BLOCKS = "items.tree_stump.block_chance = 0"


def confused(*rare_items, **scene):
    """A Confusing game with one rare beside the Ring, so that each gets the other's power."""
    tunings = (NO_STUNS, NO_CRITICALS, NEVER_BLOCKS)
    return Arena(*tunings, mode="confusing", rare_items=list(rare_items), **scene)


def first_round(arena, enemy):
    arena.meet(enemy)
    return arena.advance()


def test_l32_the_power_is_that_of_another_enabled_rare_at_random():
    arena = confused(*RARES)
    powers = [arena.state.secret_powers[arena.give(ANDURIL).id] for _ in range(5000)]
    assert_even(powers, [RING, STUMP])


def test_l32_there_is_no_power_for_common_items_without_another_rare_or_in_other_modes():
    for arena in (
        confused(ANDURIL, bag=["potion", "doggie_coin"]),
        confused(bag=[RING]),
        Arena(rare_items=[ANDURIL], bag=[RING]),
    ):
        assert first_round(arena, "vampire").dealt == [5]


def test_l32_a_bought_ring_has_a_power_too():
    arena = confused(ANDURIL, gold=5000)
    arena.visit_shop()
    arena.do("buy", kind=RING)
    assert first_round(arena, "vampire").dealt == [15]


def test_l32_a_ring_in_the_bag_replaces_the_ordinary_weapon():
    assert first_round(confused(ANDURIL, bag=[RING], wearing=["stake"]), "vampire").dealt == [15]


def test_l32_a_ring_in_the_bag_replaces_the_ordinary_shield():
    arena = Arena(
        NEVER_BLOCKS,
        "items.shield.block_chance = 100",
        mode="confusing",
        rare_items=[STUMP],
        wearing=["shield"],
        bag=[RING],
    )
    assert first_round(arena, "doggie").taken == [7.5]


def test_l32_a_power_ends_when_its_host_is_sold():
    arena = confused(ANDURIL, bag=[RING])
    arena.visit_shop()
    arena.do("sell", kind=RING)
    assert first_round(arena, "vampire").dealt == [5]


def test_l32_a_worn_host_revives_the_hero_and_is_consumed():
    arena = confused(ANDURIL, bag=[ANDURIL], health=1)
    arena.wear(ANDURIL)
    assert first_round(arena, "vampire").of("revived").each("kind") == [ANDURIL]
    assert (arena.health, arena.worn, arena.bag) == (1000, {}, ["sword"])


def test_l32_a_wearable_host_does_nothing_from_the_bag():
    arena = confused(ANDURIL, bag=[ANDURIL], health=1)
    first_round(arena, "vampire")
    assert arena.game.outcome == "lost"
    arena = confused(*RARES, bag=[STUMP])
    arena.state.secret_powers[arena.hero.bag[0].id] = ANDURIL
    assert first_round(arena, "vampire").dealt == [5]


def test_l32_a_worn_host_lends_its_power_to_another_slot_and_keeps_its_own():
    arena = confused(*RARES, bag=[STUMP])
    arena.state.secret_powers[arena.hero.bag[0].id] = ANDURIL
    arena.wear(STUMP)
    log = first_round(arena, "doggie")
    assert (log.dealt, log.taken) == ([45], [7.5])


def test_l32_a_real_ring_is_spent_before_a_worn_host():
    arena = confused(ANDURIL, bag=[ANDURIL, RING], health=1)
    arena.wear(ANDURIL)
    assert first_round(arena, "vampire").of("revived").each("kind") == [RING]


def test_l32_a_power_has_its_hosts_level_and_never_replaces_a_worn_rare():
    scene = {"rules": {"weapon_growth": 10}, "cycles": 10, "bag": [RING]}
    assert first_round(confused(ANDURIL, **scene), "vampire").dealt == [30]
    assert first_round(confused(ANDURIL, wearing=[ANDURIL], **scene), "vampire").dealt == [15]


def test_l32_nothing_that_the_player_sees_gives_a_power_away():
    arena = confused(*RARES, bag=[RING], wearing=["bow"])
    sights = []
    for power in (ANDURIL, STUMP):
        arena.state.secret_powers[arena.hero.bag[0].id] = power
        sights.append((arena.view, arena.game.legal_commands()))
    assert sights[0] == sights[1]
    assert arena.view["hero"]["damage"] == 3
