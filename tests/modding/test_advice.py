"""What `check` advises for an entry that no player would meet, and that the advice works."""

import pytest

import shardkeep
from shardkeep.engine.content.audit import Audit
from shardkeep.modding.mod_check import find_inspector
from tests.campaigns.staging import mods
from tests.engine.folders import folder_with

HYDRA = 'hydra = { name = "Hydra", rank = "boss", health = 9, damage = 1, minigame = "bar" }'
HYDRA_SHARD = 'scale = { name = "Scale", boss = "hydra" }'
CHARM = 'items.charm.name = "Charm"'
WELL = 'buildings.well = { name = "Well", stands_on = "road", rarity = "special" }'
TITAN = (
    'mobs.titan = { tier = "boss", health = 9, armour = 0, speed_tiles_s = 3, recovery = 1, '
    'damage = 1, attack = "melee", reach_tiles = 1, push_force = 1, cooldown_s = 1 }'
)
PIKE = (
    'weapons.pike = { name = "Pike", kind = "melee", type = "spear", damage = 5, level_req = 1, '
    "cost = 1, reach_tiles = 2, push_force = 1, cooldown_s = 1, is_prize = true }"
)


def dropped(kind, chance=5):
    return f'enemies.slug.drops = [{{ chance = {chance}, one_of = ["{kind}"] }}]'


def remarks(campaign, kind, *tunings):
    inspector = find_inspector(campaign)(Audit(campaign, mods(*tunings)))
    assert inspector.audit.faults == []
    return [remark for _, entry, remark in inspector.oddities() if entry == kind]


def test_a_boss_needs_a_shard_and_is_then_met_on_a_bosss_stage(examined, tmp_path):
    files = {"keeper/enemies.toml": HYDRA}
    [note] = [it for it in examined(files)[1] if "never appears" in it]
    assert 'shards.toml with `boss = "hydra"`' in note
    assert "home" not in note

    files |= {"keeper/shards.toml": HYDRA_SHARD}
    faults, notes = examined(files)
    assert (faults, [it for it in notes if "never appears" in it]) == ([], [])
    mod = folder_with(tmp_path / "soon", files | {"keeper/rules.toml": "bosses.every = 1"})
    games = (shardkeep.new_game("keeper", seed, mods=[mod]) for seed in range(40))
    assert any(game.state.next_boss == "hydra" for game in games)


def test_a_boss_with_a_home_is_noted():
    [remark] = remarks("keeper", "hydra", f"enemies.{HYDRA}", 'enemies.hydra.home = "any"')
    assert "ordinary parties" in remark
    assert "shards.toml" in remark


@pytest.mark.parametrize(
    ("campaign", "kind", "entry", "advice", "following_it"),
    [
        ("loop", "charm", [CHARM], "`price`", "items.charm.price = 5"),
        ("loop", "charm", [CHARM, dropped("charm", 0)], "`drops`", dropped("charm")),
        (
            "loop",
            "charm",
            [CHARM, 'items.charm = { price = 5, stocked = "never" }'],
            "do not stock it",
            dropped("charm"),
        ),
        (
            "loop",
            "charm",
            [CHARM, "items.charm.rare.chance = 1"],
            "`rare.always = true`",
            "items.charm.rare.always = true",
        ),
        ("loop", "well", [WELL], "`rarity`", 'buildings.well.rarity = "rare"'),
        ("loop", "well", [WELL], "`drops`", dropped("well")),
        ("realms", "titan", [TITAN], "region's `boss`", 'regions.forest.boss = "titan"'),
        ("realms", "pike", [PIKE], "`prize`", 'stages.dungeon_2_normal.prize = "pike"'),
        (
            "keeper",
            "charm",
            [CHARM, 'items.charm = { sold_in = "any", sold_from = 9, sold_until = 3 }'],
            "`sold_until`",
            "items.charm.sold_until = 9",
        ),
    ],
)
def test_following_the_advice_ends_it(campaign, kind, entry, advice, following_it):
    [remark] = remarks(campaign, kind, *entry)
    assert advice in remark
    assert remarks(campaign, kind, *entry, following_it) == []
