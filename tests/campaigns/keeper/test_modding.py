import shutil

import pytest

import shardkeep
from shardkeep.campaigns.keeper.content.loading import HAZARDS, PERKS, TRAITS, keeper_content
from tests.campaigns.keeper.arena import NO_DREAD, Arena
from tests.campaigns.keeper.invariants import assert_invariants
from tests.campaigns.keeper.mid_game import eventful_game, steps_of
from tests.campaigns.staging import Log
from tests.engine.folders import folder_with

ENEMIES = keeper_content().tables.enemies
WOLF = """
[wolf]
name = "Wolf"
health = 12
damage = 8
home = "null_zone"
does.escalates = { percent = 50 }
does.leaves = { enemy = "goblin", least = 2, most = 2 }
"""
ABSURD = {
    "arrives with itself": "does.arrives_with = { enemy = 'blob', count = 9 }",
    "summons itself": "does.summons = { enemy = 'blob' }",
    "refills with itself": "does.refills = { party = 9, stage = 1_000_000_000 }",
    "explodes into itself": """
        does.leaves = { enemy = 'blob', least = 9, most = 1 }
        does.arrives_with = { enemy = 'blob', count = 3 }
        does.explodes_on_death.percent = 100""",
    "becomes many of itself": """
        does.leaves = { enemy = 'blob', least = 9, most = 9 }
        does.becomes = [{ enemy = 'blob' }, { enemy = 'blob' }]""",
    "hides behind itself": "does = { hides_behind_allies = {}, repeats = {} }",
    "is the Keeper over again": """
        minigame = 'any'
        does.arrives_with = { rank = 'boss', count = 9 }
        does.shatters_shards.chance = 100
        does.deals_out_items = { enemy = 'blob', most = 9, returns_every = 1 }""",
}


def survives(*tunings, steps=150):
    for seed in (0, 1):
        game = eventful_game(seed, "wild", *tunings)
        for step, _ in enumerate(steps_of(game, seed, steps)):
            assert_invariants(game)
            if step % 10 == 0:
                game.view()
        assert shardkeep.loads(game.dumps()).view() == game.view()


def refusal_of(tmp_path, table, *texts):
    folders = [
        folder_with(tmp_path / str(number) / "odd", {f"keeper/{table}.toml": text})
        for number, text in enumerate(texts)
    ]
    with pytest.raises(shardkeep.BadFile) as refusal:
        shardkeep.new_game("keeper", mods=folders)
    source, _, fault = str(refusal.value).partition(": ")
    assert source.endswith(f"odd/keeper/{table}.toml")
    return fault


def test_a_mod_builds_an_enemy_from_behaviours_and_a_save_outlives_the_folder(tmp_path):
    folder = folder_with(tmp_path / "wolves", {"keeper/enemies.toml": WOLF})
    save = shardkeep.new_game("keeper", seed=1, mods=[folder]).dumps()
    shutil.rmtree(folder)
    game = shardkeep.loads(save)
    bot = shardkeep.new_bot("keeper", "smart")  # random play may meet a wolf and never kill it
    met = Log(event for _ in range(600) for event in game.apply(bot.choose(game)))
    assert met.of("spawned", kind="wolf", cause=None)
    assert met.of("spawned", kind="goblin", cause="Wolf")


def test_a_modded_enemy_behaves_and_explains_itself():
    arena = Arena(WOLF.replace("[wolf]", "[enemies.wolf]"))
    (wolf,) = arena.meet("wolf")
    assert arena.foe(wolf)["notes"] == ["Deals 50% more each turn.", "Its death summons 2 Goblins."]
    assert arena.wait(3).taken == [8, 12, 16]


def test_an_empty_list_takes_a_behaviour_away():
    arena = Arena("enemies.lava_slime.does.leaves = []")
    assert arena.attack(*arena.meet("lava_slime")).of("battle_ended", end="victory")


def test_the_built_in_content_uses_every_behaviour():
    tables = keeper_content().tables
    entries = [tables.enemies, tables.quirks, tables.locations, tables.items]
    used = {name for table in entries for entry in table.values() for name in entry.does}
    assert used == {*TRAITS, *HAZARDS, *PERKS}


@pytest.mark.parametrize(
    ("table", "text", "fault"),
    [
        ("enemies", "goblin.does.escalate = {}", "goblin.does: unknown behaviour 'escalate'; did"),
        ("enemies", "goblin.does.erupts = {}", "goblin.does: unknown behaviour 'erupts'"),
        ("enemies", "goblin.does.escalates = {}", "goblin.does.escalates.percent: this field"),
        ("enemies", "goblin.does.escalates = 5", "goblin.does.escalates: expected a table"),
        ("enemies", "cloud.does.varies.chance = 101", "cloud.does.varies.chance: expected"),
        ("enemies", "cloud.does.varies.luck = 1", "cloud.does.varies.luck: unknown field"),
        ("enemies", "goblin.does.summons.enemy = 'x'", "goblin.does.summons.enemy: unknown id"),
        ("enemies", "goblin.does.drops.item = 'x'", "goblin.does.drops.item: unknown id"),
        ("enemies", "goblin.home = 'x'", "goblin.home: unknown id"),
        ("enemies", "goblin.health = 0", "goblin.health: expected"),
        ("quirks", "toxic.does.becomes.enemy = 'x'", "toxic.does.becomes.enemy: unknown id"),
        ("locations", "graveyard.does.raises.enemy = 'x'", "graveyard.does.raises.enemy: unknown"),
        ("items", "whetstone.sold_in = 'x'", "whetstone.sold_in: unknown id"),
        ("items", "whetstone.does.waits = {}", "whetstone.does: unknown behaviour 'waits'"),
        ("shards", "hell_shard.boss = 'x'", "hell_shard.boss: unknown id"),
        ("rules", "keeper.location = 'x'", "keeper.location: unknown id"),
        ("speeches", "x.death = 'Oh.'", "x: unknown id"),
        ("minigames", "all.time_limit = 1e9", "all.time_limit: expected"),
        ("minigames", "bar = { cells = 5, bullseye = 6 }", "bar: the bullseye must be"),
    ],
)
def test_a_mistake_is_refused_before_play_with_its_place(tmp_path, table, text, fault):
    assert refusal_of(tmp_path, table, text).startswith(fault)


@pytest.mark.parametrize(
    ("table", "fields", "fault"),
    [("enemies", ", health = 1, damage = 1", "has a home"), ("items", "", "has a sold_in")],
)
def test_mods_that_leave_nothing_to_meet_or_to_find_are_refused(tmp_path, table, fields, fault):
    """The first mod wipes each entry, and the second writes it afresh."""
    kinds = getattr(keeper_content().tables, table)
    wiped = "\n".join(f"{kind} = 0" for kind in kinds)
    bare = "\n".join(f"{kind} = {{ name = 'Bare'{fields} }}" for kind in kinds)
    assert fault in refusal_of(tmp_path, table, wiped, bare)


@pytest.mark.slow
@pytest.mark.parametrize("does", ABSURD.values(), ids=ABSURD)
def test_an_absurd_enemy_cannot_hang_or_break_the_game(does):
    blob = f"[enemies.blob]\nname = 'Blob'\nhealth = 1\ndamage = 1\nhome = 'any'\n{does}"
    banished = "\n".join(f"enemies.{k}.home = 'luck_land'" for k, e in ENEMIES.items() if e.home)
    natives = "\n".join(
        f"enemies.blob_of_{place} = {{ name = 'Local', health = 1, damage = 1, home = '{place}' }}"
        for place in keeper_content().tables.locations
    )
    survives(blob, banished, natives)


def test_a_game_without_sprites_is_playable():
    sprites = [kind for kind, spec in ENEMIES.items() if spec.rank == "sprite"]
    survives("\n".join(f"enemies.{kind}.rank = 'basic'" for kind in sprites))


def test_a_party_of_one_with_the_keeper_in_luck_land_is_playable():
    survives("rules = { party.most = 1, keeper.location = 'luck_land' }")


def test_health_that_multiplies_without_end_still_saves():
    arena = Arena(
        NO_DREAD,
        "enemies.absorb_sprite.does.absorbs.percent = 1_000_000_000",
        "locations.null_zone.does.multiplies_health.times = 9",
    )
    arena.meet("absorb_sprite")
    arena.wait(5000)
    assert shardkeep.loads(arena.game.dumps()).view() == arena.view


def test_a_save_holding_an_id_that_this_release_lacks_names_it():
    arena = Arena()
    arena.meet("goblin")[0].kind = "kraken"
    with pytest.raises(shardkeep.BadFile, match="kraken"):
        shardkeep.loads(arena.game.dumps())
