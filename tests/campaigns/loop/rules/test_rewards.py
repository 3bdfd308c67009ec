"""What a kill pays, and what a full hand gives up (L21, L22, L39)."""

from collections import Counter

import pytest

from shardkeep.campaigns.loop.rules.rewards import pay_rewards
from tests.campaigns.loop.arena import FIELD, NO_DROPS, Arena
from tests.campaigns.loop.maps import RARES
from tests.campaigns.staging import Log
from tests.engine.rates import assert_even, assert_rate

GEAR = ["sword", "stake", "staff", "armour", "shield", "helmet"]
CARDS = ["vampire_castle", "zombie_pit", "tower", "campfire", "village", "barracks", "trap"]
KILLS = 160_000
ALWAYS_A_CARD = "rules.rewards.card_chance = 100"


def spoils(kills, **world):
    """How often each reward comes: items and cards by kind, gold and experience by amount."""
    arena, counts = Arena(**world), Counter()
    for _ in range(kills):
        arena.run.events, arena.hero.bag, arena.hero.hand = [], [], []
        pay_rewards(arena.run, "slug")
        counts.update(e.kind or f"{e.amount} {e.what}" for e in arena.run.events)
    return counts


@pytest.fixture(scope="module")
def drops():
    return spoils(KILLS, rare_items=RARES)


def test_l21_every_kill_gives_5_experience_and_only_the_listed_rewards(drops):
    assert drops["5 experience"] == KILLS
    assert set(drops) == {"5 experience", "10 gold", "potion", *GEAR, *CARDS, *RARES}


@pytest.mark.parametrize(
    ("rewards", "chance"),
    [(["10 gold"], 20), (["potion"], 10), (GEAR, 50), (CARDS, 40), (["the_one_ring"], 0.2)],
)
def test_l21_each_row_has_its_chance_shared_equally(drops, rewards, chance):
    assert_rate(sum(drops[reward] for reward in rewards), KILLS, chance)
    for reward in rewards:
        assert_rate(drops[reward], KILLS, chance / len(rewards))


@pytest.mark.parametrize("rare", ["anduril_flame_of_the_west", "tree_stump"])
def test_l39_a_listed_rare_drops_once_in_500_kills(drops, rare):
    assert_rate(drops[rare], KILLS, 0.2)


def test_l39_of_the_rares_only_the_ring_drops_unlisted():
    assert set(spoils(10_000)) & set(RARES) == {"the_one_ring"}


def test_l21_the_rows_are_rolled_in_order():
    arena = Arena(
        ALWAYS_A_CARD,
        "rules.rewards.gold_chance = 100",
        "items.the_one_ring.rare.chance = 100",
    )
    gains = Log()
    while not (gains.of("gained", kind="potion") and len(gains) == 6):
        arena.hero.bag, arena.hero.hand = [], []
        arena.meet("slug")
        gains = arena.fight().of("gained")
    assert gains.each("what") == ["experience", "gold", "item", "item", "card", "item"]
    assert gains.each("kind")[2::3] == ["potion", "the_one_ring"]


def test_l21_battle_rewards_wait_for_the_end_of_the_battle():
    arena = Arena()
    arena.meet("slug", "slug")
    log = arena.fight()
    assert log.of("died").each("round") == [2, 4]
    assert log.of("gained", what="experience").each("round") == [4, 4]


def test_l21_a_kill_by_a_tower_pays():
    arena = Arena("buildings.tower.shoots.damage = 15", buildings=[("tower", FIELD, 1)])
    arena.meet(("zombie", 2))
    log = arena.fight()
    assert (log.dealt, log.gained("experience")) == ([], 5)


def test_l21_a_kill_by_a_trap_pays_at_once():
    arena = Arena(moving=True, buildings=[("trap", 14, 0), ("trap", 16, 0)])
    arena.put("vampire", 15).health = 500
    assert arena.advance().gained("experience") == 5
    assert arena.view["enemies"] == []


def test_l22_an_eighth_card_joins_on_the_right():
    arena = Arena(NO_DROPS, ALWAYS_A_CARD, hand=CARDS)
    arena.meet("slug")
    log = arena.fight()
    assert arena.hand == CARDS + log.of("gained", what="card").each("kind")
    assert (len(arena.hand), log.of("overflowed")) == (8, [])


def test_l22_a_ninth_card_destroys_the_oldest():
    arena = Arena(NO_DROPS, ALWAYS_A_CARD, hand=["trap", *CARDS])
    arena.meet("slug")
    log = arena.fight()
    assert log.of("overflowed", what="card").each("kind") == ["trap"]
    assert arena.hand == CARDS + log.of("gained", what="card").each("kind")


def test_l22_the_destroyed_card_pays_20_gold_or_50_experience_equally_often():
    arena, payments = Arena(NO_DROPS, ALWAYS_A_CARD, hand=["trap"] * 8), []
    for _ in range(6000):
        arena.hero.gold, arena.hero.experience, arena.hero.bag = 0, 0, []
        pay_rewards(arena.run, "slug")
        payments.append((arena.hero.gold, arena.hero.experience - 5))
    assert_even(payments, [(20, 0), (0, 50)])
