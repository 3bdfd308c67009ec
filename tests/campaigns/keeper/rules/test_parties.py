"""Named parties, and how enemies grow with the stage."""

from collections import Counter

import pytest

from shardkeep.campaigns.keeper.content.loading import keeper_content
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena
from tests.terminal.players import AtLines, AtScreen

TABLES = keeper_content().tables
NAMED = "rules.party = { named_from_stage = 6, named_chance = 100 }"
WOLF = 'enemies.wolf = { name = "Wolf", health = 12, damage = 8, home = "graveyard" }'


def parties_met(arena, count=300):
    return [tuple(enemy.kind for enemy in arena.muster()) for _ in range(count)]


def test_k6_a_named_party_is_met_only_where_all_its_roamers_are():
    met = {tuple(sorted(it)) for it in parties_met(Arena(NAMED, stage=6, place="graveyard"))}
    assert met == {
        tuple(sorted(party.members))
        for party in TABLES.parties.values()
        if {TABLES.enemies[kind].home for kind in party.members} <= {"graveyard", "any", None}
    }


def test_k6_a_named_party_waits_for_eight_others_before_it_returns():
    met = [sorted(it) for it in parties_met(Arena(NAMED, stage=6), 60)]
    assert not any(party in met[max(0, n - 8) : n] for n, party in enumerate(met))


def test_k6_no_enemy_is_in_over_a_quarter_of_the_parties_met():
    arena, places = Arena(NAMED, stage=11), list(TABLES.locations) * 100
    met = Counter()
    for arena.place in places:
        met.update({enemy.kind for enemy in arena.muster()})
    assert max(met.values()) <= len(places) / 4


def test_k6_each_member_stands_in_each_slot_equally_often():
    met = [party for party in parties_met(Arena(NAMED, stage=6), 3000) if "archer" in party]
    slots = Counter(party.index("archer") for party in met)
    assert [slots[slot] / len(met) for slot in range(3)] == pytest.approx([1 / 3] * 3, abs=0.08)


def test_k6_the_first_stages_draw_each_slot_alone():
    met = parties_met(Arena(NAMED, stage=3, place="graveyard"))
    assert not any(TABLES.enemies[kind].rank == "sprite" for party in met for kind in party)


def test_k6_every_roamer_and_sprite_belongs_to_a_party_and_every_party_is_met():
    members = {kind for party in TABLES.parties.values() for kind in party.members}
    assert members == {k for k, it in TABLES.enemies.items() if it.home or it.rank == "sprite"}
    assert set(keeper_content().parties["null_zone"]) == set(TABLES.parties.values())


def test_k6_a_mods_roamer_gets_its_share_of_the_slots():
    met = parties_met(Arena(NAMED, WOLF, stage=6, place="graveyard"), 1000)
    assert sum(party.count("wolf") for party in met) / 3000 == pytest.approx(1 / 9, abs=0.02)


@pytest.mark.parametrize("size", [2, 5])
def test_k6_a_party_has_the_size_that_a_mod_sets(size):
    arena = Arena(NAMED, f"rules.party.size = {size}", stage=6)
    assert {len(party) for party in parties_met(arena, 20)} == {size}


def test_k6_a_party_keeps_its_name_through_deaths_and_flight_but_not_at_the_door():
    arena = Arena(NAMED, stage=6, shards=ALL_SHARDS)
    first, *_ = arena.muster()
    party = arena.battle_view["party"]
    assert party in [{"name": it.name, "about": it.about} for it in TABLES.parties.values()]
    arena.slay(first)
    assert arena.battle_view["party"] == party
    arena.do("flee")
    arena.do("challenge")
    assert arena.battle_view["party"] is None
    arena.do("flee")
    arena.do("fight")
    assert arena.battle_view["party"] == party


def test_k6_the_terminal_names_the_party():
    arena = Arena(NAMED, stage=6)
    arena.muster()
    name = arena.battle_view["party"]["name"]
    assert name in AtScreen("i").play(arena.game)[0]
    assert name in AtLines().play(arena.game)


def test_k7_growth_steepens_with_the_stage():
    (goblin,) = Arena("rules.party.steepening = 1", stage=51).meet("goblin")
    assert (goblin.health, goblin.damage) == (160, 164)  # 10 × 1600% and 7 × 2350%
