import shutil

import pytest

import shardkeep
from tests.campaigns.realms.arena import SECOND, TOUGH, Arena, Campaign, room, striker
from tests.campaigns.realms.invariants import assert_invariants
from tests.campaigns.realms.mid_game import in_a_fight, random_ticks
from tests.campaigns.staging import Log
from tests.engine.folders import folder_with

PORCH = room(8, 8, (3, 3, "P"))
DEN = room(8, 8, (0, 0, "CG"), (5, 3, "P"), (3, 3, "B"))
WOLF = """
[wolf]
name = "Wolf"
tier = "small1"
move = "charger"
health = 12
armour = 0
speed_tiles_s = 6
recovery = 0.2
damage = 8
attack = "melee"
reach_tiles = 1
push_force = 2
cooldown_s = 1
"""
STAGE = """
[den_normal]
map = "den"
difficulty = "normal"
about = "Wolves."
level_req = 1
mobs.small = { tier = "small1", count = 12, scale = 1 }
health_mult = 1
damage_mult = 1
"""
EVERY_MOVE = ["chaser", "ranged", "charger", "slam", "fan", "ring", "rain", "burst", "dart"]


def rooms(*plans, name="dungeon_1"):
    return "".join(f"[[{name}.rooms]]\ntiles = '''{plan['tiles']}'''\n" for plan in plans)


def den(name="den", region="dungeon"):
    head = f"[{name}]\nname = 'Den'\nregion = '{region}'\nlayout = 'pits'\n"
    return head + rooms(PORCH, DEN, DEN, name=name)


def hall(*rows):
    return f"dungeon.tiles = '''{room(20, 10, (1, 1, ' '.join(rows)))['tiles']}'''"


def each(table, names, fields):
    return "\n".join(f"{table}.{name} = {{ {fields} }}" for name in names)


def new_game(tmp_path, **tables):
    files = {f"realms/{table}.toml": text for table, text in tables.items()}
    return shardkeep.new_game("realms", seed=0, mods=[folder_with(tmp_path / "odd", files)])


def test_a_mod_adds_a_mob_a_map_and_a_stage_and_a_save_outlives_the_folder(tmp_path):
    hubs = hall("1....2....3....4", ".", ".", "S", ".", ".", "K....V....>")
    game = new_game(tmp_path, mobs=WOLF, maps=den(), stages=STAGE, hubs=hubs)
    shutil.rmtree(tmp_path / "odd")
    game = shardkeep.loads(game.dumps())
    portal = next(station for station in game.view()["stations"] if station["to"] == "den")
    game.state.hero.x, game.state.hero.y = portal["x"], portal["y"]
    log = Log(game.apply({"type": "enter", "stage": "den_normal"}))
    for tick in range(20 * SECOND):
        log += game.apply({"type": "tick", "direction": 0 if tick < 4 * SECOND else -1})
    assert log.of("damaged", cause="Wolf")


@pytest.mark.parametrize(
    ("table", "text", "fault"),
    [
        ("mobs", "small1_a.move = 'charge'", "small1_a.move: unknown id 'charge'; did you mean"),
        ("mobs", "small1_a.health = 0", "small1_a.health: expected"),
        ("mobs", "wolf.tier = 'small1'", "wolf.health: this field is missing"),
        ("mobs", "small1_a.luck = 1", "small1_a.luck: unknown field"),
        ("moves", "slam.strike = 'beam'", "slam.strike: unknown value"),
        ("moves", "slam.windup_s = 0", "slam.windup_s: expected"),
        ("moves", "fan.count = 0", "fan.count: expected"),
        ("moves", "slam.radius_tiles = nan", "slam.radius_tiles: "),
        ("tiers", "small1.size = 'tiny'", "small1.size: unknown id"),
        ("sizes", "big.radius_tiles = 3", "big.radius_tiles: expected"),
        ("elites", "volatile.last_move = 'charger'", "volatile.last_move: unknown id"),
        ("elites", "''= { name = 'Odd', size = 'big' }", '"": an id cannot be empty'),
        ("hazards", "spikes.move = 'chaser'", "spikes.move: unknown id"),
        ("chests", "silver.gold_max = 0", "silver.gold_max: it is less than gold_min"),
        ("levels", "27 = { max_health = 400, xp_total = 9999 }", "27: levels count up"),
        ("levels", "3.xp_total = 1", "3: levels count up"),
        ("levels", "3.max_health = 1", "3.max_health: no level has less"),
        ("upgrades", "pouch.levels = []", "pouch.levels: expected"),
        ("regions", "forest.boss_phases = [[], []]", "forest.boss_phases"),
        ("regions", "forest.hub_requires = 'x'", "forest.hub_requires: unknown id"),
        ("rules", "hero.equipped = ['HA01']", "hero.equipped: the hero must hold a weapon"),
        ("rules", f"hero.carried = {['MW01'] * 12}", "hero.carried: the hero starts with more"),
        ("rules", "hero.level = 26", "hero.level: unknown id"),
        ("stages", "dungeon_1_normal.prize = 'x'", "dungeon_1_normal.prize: unknown id"),
        (
            "stages",
            "dungeon_1_normal.mobs = { small.count = 0, medium.count = 0, big.count = 0 }",
            "dungeon_1_normal.mobs: a stage needs a mob or a boss",
        ),
        (
            "stages",
            "dungeon_3_hard.mobs.big.tier = 'boss'",
            "dungeon_3_hard.mobs: the tier 'boss' is its boss's alone",
        ),
        (
            "stages",
            "dungeon_1_normal.requires = 'dungeon_3_normal'",
            "dungeon_1_normal.requires: the stage waits for itself",
        ),
        ("hubs", hall("123SK>"), "dungeon.tiles: the hub needs a 'V'"),
        ("maps", rooms(PORCH, DEN), "dungeon_1.rooms: expected"),
        ("maps", rooms(PORCH, room(9, 8), DEN), "dungeon_1.rooms: the sides of room 2 must be"),
        ("maps", rooms(PORCH, room(8, 8, (0, 0, "X")), DEN), "dungeon_1.rooms: room 2 holds 'X'"),
        ("maps", rooms(PORCH, room(8, 8), DEN), "dungeon_1.rooms: room 2 needs a 'C'"),
        (
            "maps",
            rooms(PORCH, room(8, 8, (0, 0, "C~ " * 8)), DEN),
            "dungeon_1.rooms: the hero cannot walk from the first portal to the last",
        ),
        (
            "maps",
            rooms(
                PORCH,
                room(8, 8, (0, 0, "C####### " + "######## " * 2), (0, 4, "######## " * 4)),
                DEN,
            ),
            "dungeon_1.rooms: room 2 has no space for the mobs of dungeon_1_normal",
        ),
        (
            "maps",
            rooms(PORCH, DEN, room(8, 8, (0, 0, "BG"), (5, 3, "P")), name="dungeon_3"),
            "dungeon_3.rooms: the boss is too large to stand on 'B'",
        ),
        ("maps", "".join(den(f"den{n}") for n in range(7)), "den6.region: a region has at most 9"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_mod_is_refused_with_its_file_entry_and_cause(tmp_path, table, text, fault):
    with pytest.raises(shardkeep.BadFile) as refusal:
        new_game(tmp_path, **{table: text})
    assert f"odd/realms/{table}.toml: {fault}" in str(refusal.value)


def test_a_mod_that_breaks_a_table_it_does_not_touch_is_blamed_all_the_same(tmp_path):
    with pytest.raises(shardkeep.BadFile, match=r"stages.toml, with the mod odd: dungeon_1_normal"):
        new_game(tmp_path, maps="dungeon_1.remove = true")


ABSURD = {
    "nothing takes any time": f"""
        {each("moves", EVERY_MOVE, "windup_s = 0.01, recover_s = 0")}
        {each("hazards", ["spikes", "dart_traps", "rockfall"], "period_s = 0.01")}
        rules.hero = {{ dodge_s = 0.01, dodge_cooldown_s = 0 }}
        rules.combat = {{ grace_s = 0, push_s = 0.02, cooldown_mult = 0.01 }}
        rules.mobs = {{ patience_s = 0, rain_interval_s = 0.02, boss_skip_s = 0 }}
        debuffs.bleeding.levels = {"[" + "{ tick_interval_s = 0.01, duration_s = 0.01 }," * 3 + "]"}
    """,
    "nothing has any size": f"""
        {each("moves", EVERY_MOVE, "radius_tiles = 0, travel_tiles = 0, spread_deg = 0")}
        {each("sizes", ["hero", "small", "medium", "big", "boss"], "radius_tiles = 0.1")}
        {each("weapons", ["MW23", "RW12"], "reach_tiles = 0, push_force = 0")}
        rules.hero.dodge_tiles = 0
        rules.combat = {{ arc_deg = 0, shot_radius = 0 }}
        rules.items = {{ magnet_tiles = 0, touch_tiles = 0, use_tiles = 0 }}
    """,
    "everything is as fast as can be": f"""
        {each("moves", EVERY_MOVE, "walk_mult = 100, travel_tiles_s = 100, travel_tiles = 100")}
        {each("mobs", ["small3_a", "small3_b", "big4_a", "boss_a"], "speed_tiles_s = 100")}
        debuffs.bleeding.levels = {"[" + "{ speed_mult = 100, duration_s = 9 }," * 3 + "]"}
        rules.hero = {{ speed = 100, recovery = 0.01, dodge_tiles = 100 }}
        rules.mobs.boss_speed_mult = 100
    """,
    "nothing to find": """
        rules.rewards = { xp_mult = 0, gold_mult = 0, lowest_ceiling = 0, levels_ahead = 0 }
        regions.dungeon.item_chests = 0
        chests = { silver.per_boss_stage = 0, golden.per_boss_stage = 0 }
        difficulties.nightmare.level = 0
        stages.dungeon_3_nightmare.level_req = 1
        stages.dungeon_3_nightmare.mobs = { small.count = 0, medium.count = 1, big.count = 0 }
        sizes.medium.drop_chance = 1
    """,
    "elites of every sort": """
        stages.dungeon_3_nightmare.elites = ["odd", "odd", "none", "odd", "odd", "odd", "odd"]
        elites.odd = { name = "", size = "small", armour = 100, move = "rain", last_move = "nova" }
        elites.none = { name = "None", size = "boss" }
        regions.dungeon.boss = "small1_a"
    """,
}


@pytest.mark.slow
@pytest.mark.parametrize("last_room", [False, True], ids=["mobs", "boss"])
@pytest.mark.parametrize("tuning", ABSURD.values(), ids=ABSURD)
def test_no_loadable_mod_breaks_a_fight(tuning, last_room):
    game = in_a_fight(
        int(last_room), "dungeon_3_nightmare", tuning, TOUGH, last_room=last_room
    ).game
    for step, command in enumerate(random_ticks(game, 0, 240)):
        game.apply(command)
        if step % 40 == 0:
            assert_invariants(game)
            game.view()
    assert shardkeep.loads(game.dumps()).digest() == game.digest()


def test_a_move_that_leaves_its_numbers_out_survives_a_save():
    arena = Arena("moves.bare = { strike = 'shots', windup_s = 1 }", striker(move="bare"))
    arena.meet("striker")
    arena.until("wound_up")
    assert shardkeep.loads(arena.game.dumps()).digest() == arena.game.digest()


def test_shots_and_warnings_that_never_end_do_not_pile_up():
    arena = Arena(
        "stages.dungeon_1_normal.hazards = ['dart_traps', 'spikes']",
        each("hazards", ["dart_traps", "spikes"], "period_s = 0.01"),
        "moves.dart = { windup_s = 0.01, count = 100, spread_deg = 360, travel_tiles_s = 0.01 }",
        "moves.burst.windup_s = 1_000_000",
        drawing="@^..T",
    )
    arena.meet("post")
    arena.wait(2)
    assert (len(arena.view["shots"]), len(arena.view["threats"])) == (400, 100)


@pytest.mark.parametrize("slots", [[7], [64, 1, 64], [7, 7, 8, 9, 10, 11]])
def test_odd_upgrade_tables_never_take_a_slot_away(slots):
    levels = ", ".join(f"{{ slots = {count}, level_req = 1, cost = 0 }}" for count in slots)
    hub = Campaign(each("upgrades", ["potion", "pouch"], f"levels = [{levels}]"))
    for section in ("potion", "pouch"):
        for _ in slots[1:]:
            hub.do("upgrade", section=section)
        assert "as large" in hub.refuses("upgrade", section=section)
    assert len(hub.pouch) == len(hub.bag("potion")) == max(slots)


def test_potions_that_do_not_stack_can_still_be_traded_and_packed():
    tuning = "rules.items.potion_stack = 1\nrules.hero.pouch_count = 500"
    game, bot = (
        Campaign(tuning, gold=5000).stand_by("potion_seller").game,
        shardkeep.new_bot("realms", "random"),
    )
    for _ in range(300):
        if (command := bot.choose(game))["type"] != "tick":
            game.apply(command)
            assert_invariants(game)
