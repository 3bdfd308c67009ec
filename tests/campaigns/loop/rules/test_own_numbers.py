"""What a mod may give one card or one enemy: a rarity, its own numbers and its own drops."""

from collections import Counter

import pytest

import shardkeep
from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.rules import rewards
from shardkeep.engine.errors import BadFile
from tests.campaigns.loop.arena import NO_DROPS, Arena, sturdy
from tests.campaigns.staging import mods

ALWAYS_A_CARD = "rules.rewards.card_chance = 100"


def loot(arena, enemy, kills):
    arena.run.begin_command()
    for _ in range(kills):
        rewards.pay_rewards(arena.run, enemy)
    return Counter(event.kind for event in arena.run.events if getattr(event, "id", None))


def test_cards_are_dealt_by_the_weights_of_their_rarities():
    rarities = {"tower": "uncommon", "trap": "rare", "village": "special"}
    tunings = [f'buildings.{kind}.rarity = "{it}"' for kind, it in rarities.items()]
    found = loot(Arena(ALWAYS_A_CARD, *tunings), "slug", 4500)  # the weights add up to 45
    assert found["village"] == 0
    for kind, expected in {"campfire": 1000, "tower": 400, "trap": 100}.items():
        assert found[kind] == pytest.approx(expected, abs=3 * expected**0.5)


def test_no_card_is_dealt_when_none_has_a_weight():
    arena = Arena(ALWAYS_A_CARD, "rules.rewards.card_weights.common = 0")
    loot(arena, "slug", 10)
    assert arena.hand == []


def test_an_enemys_own_drops_are_items_or_cards_and_only_its_own():
    rows = '[{ chance = 100, one_of = ["stake"] }, { chance = 100, one_of = ["tower"] }]'
    arena = Arena(NO_DROPS, f"enemies.zombie.drops = {rows}")
    assert loot(arena, "slug", 3) == {}
    assert loot(arena, "zombie", 3) == {"stake": 3, "tower": 3}
    assert arena.hand == ["tower"] * 3


def test_an_enemy_can_go_without_the_usual_drops():
    usual = 'rules.rewards = { card_chance = 0, drops = [{ chance = 100, one_of = ["potion"] }] }'
    arena = Arena(usual, "enemies.zombie.usual_drops = false")
    assert (loot(arena, "slug", 2), loot(arena, "zombie", 2)) == ({"potion": 2}, {})


def test_a_card_heals_by_its_own_amount():
    arena = Arena("buildings.village.heals = { amount = 40 }", health=100)
    arena.place_building("village", *arena.run.board.road[3])
    arena.step_onto(3)
    assert arena.health == 140


def test_a_card_recruits_its_own_soldiers_who_keep_their_numbers_in_a_save():
    own = "buildings.barracks.recruits = { count = 2, health = 30, damage = 7 }"
    arena = Arena(own, sturdy("slug"), soldiers=1)
    arena.place_building("barracks", *arena.run.board.road[3])
    arena.step_onto(3)
    assert [soldier.health for soldier in arena.state.soldiers] == [1000, 3000, 3000]
    arena.put("slug", 4)
    game, soldiers = shardkeep.loads(arena.game.dumps()), [it.id for it in arena.state.soldiers]
    events = [event for _ in range(3) for event in game.apply({"type": "advance"})]
    blows = {it["source"]: it["amount"] for it in events if it["type"] == "damaged"}
    assert [blows[soldier] for soldier in soldiers] == [2, 7, 7]


def test_a_trap_wears_out_after_its_own_uses_whatever_the_world_says():
    arena = Arena("buildings.trap.snares.uses = 2", sturdy("slug"), rules={"trap_uses": 9})
    trap = arena.place_building("trap", *arena.run.board.road[20])
    (snares,) = arena.run.content.buildings["trap"].behaviours
    for standing in ([trap], []):
        snares.on_enemy_enters(arena.run, trap, arena.put("slug", 20))
        assert arena.state.buildings == standing


@pytest.mark.parametrize(
    ("tuning", "advice"),
    [
        ("buildings.village.heals = { amont = 4 }", "did you mean 'amount'?"),
        ('buildings.village.rarity = "rar"', "did you mean 'rare'?"),
        ('enemies.slug.drops = [{ chance = 5, one_of = ["towr"] }]', "did you mean 'tower'?"),
    ],
)
def test_a_slip_is_named(tuning, advice):
    with pytest.raises(BadFile) as refusal:
        CAMPAIGN.load(mods(tuning))
    assert advice in refusal.value.cause
