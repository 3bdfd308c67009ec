"""Realms' environment, held to docs/gymnasium.md and to what `view` and `why_not` say."""

import pickle
from math import dist

import gymnasium
import numpy as np
import pytest
from benchmarking import gym_realms
from gymnasium.utils.env_checker import data_equivalence

import shardkeep
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import damage, portals, spawning
from shardkeep.campaigns.realms.state import Affliction, Blow, Cause, Loot
from shardkeep.engine.core.dice import Dice
from tests.campaigns.realms.arena import Arena, Campaign
from tests.campaigns.realms.mid_game import in_a_fight, in_a_hub
from tests.lab.envs.action_numbers import realms_action

TABLES = realms_content().tables
ROWS = {
    kind: row
    for first, kinds in ((0, TABLES.armour), (64, TABLES.weapons), (128, TABLES.potions))
    for row, kind in enumerate(kinds, first)
}
STAGES = list(TABLES.stages)
NOT_OFFERED = ("move", "undo_trade", "reclaim")
SECTIONS = ["armour", "weapon", "potion", "pouch"]
MODES = ["asleep", "chasing", "winding", "charging", "recovering", "returning"]
KNIFE = Cause("weapons", "MW01")
WAIT, WALK_EAST, DRINK, LEAVE, ENTER = 0, 34, 306, 310, 315
SORT, UPGRADE, BUY, ACTIONS = 426, 429, 433, 1141


def make(seed=0, **options):
    env = gymnasium.make("shardkeep.lab.envs:Shardkeep/Realms-v0", **options).unwrapped
    env.reset(seed=seed)
    return env


def around(arena, **options):
    """An environment that plays a game whose scene was set by hand."""
    env = make(**options)
    env.game = arena.game
    return env


def offered(game):
    """The legal commands that have an action."""
    return [it for it in game.legal_commands() if it["type"] not in NOT_OFFERED]


def follow(env, steps):
    bot = shardkeep.new_bot("realms", "smart")
    for _ in range(steps):
        command = bot.choose(env.game)
        yield command["type"], *env.step(realms_action(command, env.game))


def play_at_random(env, steps, dice):
    """Plays each sort of legal command about as often as any other, and ticks in stretches."""
    for _ in range(steps):
        legal = offered(env.game)
        name = dice.pick(sorted({it["type"] for it in legal}))
        command = dice.pick([it for it in legal if it["type"] == name])
        for _ in range(5 if name == "tick" else 1):
            yield name, env.step(realms_action(command, env.game))[0]


def assert_rows(array, rows):
    """The same rows, in any order, and then zeros."""
    assert not array[len(rows) :].any()
    for row in rows:
        assert np.isclose(array[: len(rows), : len(row)], row, atol=1e-4).all(axis=1).any(), row


def assert_shows(seen, view):
    hero = view["hero"]

    def at(it):
        return it["x"] - hero["x"], it["y"] - hero["y"]

    def level(mob, debuff):
        return sum(status["level"] for status in mob["statuses"] if status["kind"] == debuff)

    named = ("x", "y", "health", "max_health", "level", "xp", "gold", "attack_in", "dodge_in")
    figures = [*map(hero.get, named), hero["armour"], *hero["resistances"].values()]
    assert np.allclose(seen["hero"][[0, 1, 6, 7, 8, 9, 10, 11, 12, 14, 19, 20, 21]], figures)
    mobs = [
        (
            *(list(TABLES.mobs).index(it["kind"]) + 1, *at(it), it["radius"], it["health"]),
            *(it["max_health"], MODES.index(it["mode"]) + 1),
            *([None, *TABLES.elites].index(it["elite"]), it["size"] == "boss"),
            *(level(it, "bleeding"), level(it, "element")),
        )
        for it in view["mobs"]
    ]
    assert_rows(seen["mobs"], mobs)
    assert (np.diff(np.hypot(*seen["mobs"][: len(mobs), 1:3].T)) > -1e-4).all()
    shots = [
        (2 if it["source"] else 1, *at(it), *map(it.get, ("radius", "dx", "dy", "step")))
        for it in view["shots"]
    ]
    assert_rows(seen["shots"], shots)
    loot = sorted(view["loot"], key=lambda it: dist(at(it), (0, 0)))[:8]
    assert_rows(seen["loot"], [(ROWS[it["kind"]] + 1, *at(it), it["count"]) for it in loot])
    chests = [
        (["item", *TABLES.chests].index(it["kind"]) + 1, *at(it), it["is_open"], it["is_guarded"])
        for it in view["chests"]
    ]
    assert_rows(seen["chests"], chests)
    kinds = ["map", "hub", "home", "blacksmith", "potion_seller"]
    assert_rows(seen["stations"], [(kinds.index(s["kind"]) + 1, *at(s)) for s in view["stations"]])
    items = np.zeros((152, 4))
    for item in (item for bag in hero["bags"].values() for item in bag if item):
        items[ROWS[item["kind"]], :2] += item["count"], item["id"] in hero["worn"].values()
    for kind, price in view["stock"].items():
        items[ROWS[kind], 2:] = 1, price
    assert np.array_equal(seen["items"], items)
    for row, it in zip(seen["pouch"].tolist(), hero["pouch"], strict=False):
        assert row == ([ROWS[it["kind"]] + 1, it["count"], it["locked_for"]] if it else [0, 0, 0])
    slots = [*hero["bags"].values(), hero["pouch"]]
    sections = [[hero["upgrades"][n], len(s), s.count(None)] for n, s in zip(SECTIONS, slots)]  # noqa: B905
    assert seen["sections"].tolist() == sections
    stages = [
        [not it["needs"], it["clears"], 1 in it["portals"], 2 in it["portals"]]
        for it in view["stages"].values()
    ]
    assert seen["stages"][: len(stages)].tolist() == stages
    statuses = sorted([it["level"], it["ticks_left"]] for it in hero["statuses"])
    assert sorted(row for row in seen["statuses"].tolist() if row[0]) == statuses


def assert_mask_is_true(env):
    others = (realms_action(it, env.game) for it in offered(env.game) if it["type"] != "tick")
    assert set(np.flatnonzero(env.action_masks())) == {*range(DRINK), *others}


def test_the_spaces_are_as_promised():
    env = make()
    assert env.action_space.n == ACTIONS
    assert {name: box.shape for name, box in env.observation_space.items()} == {
        "chests": (4, 5),
        "hero": (26,),
        "items": (152, 4),
        "loot": (8, 4),
        "mobs": (32, 11),
        "objective": (4,),
        "pouch": (4, 3),
        "sections": (4, 3),
        "shots": (32, 7),
        "stages": (36, 4),
        "stations": (8, 4),
        "statuses": (12, 2),
        "threats": (32, 11),
        "tiles": (3, 13, 25),
    }


def test_with_specials_the_last_actions_press_that_button():
    env = around(arena := Arena(), specials=True)
    ogre = arena.meet("big1_a", (0, 2))
    assert (env.action_space.n, env.action_masks()[ACTIONS:].all()) == (ACTIONS + 9 * 32, True)
    seen = env.step(ACTIONS + 8)[0]  # standing, and aiming south
    assert (ogre.health, seen["weapon"].tolist()) == (38, [1, 0, 0, 360])


def test_the_smart_bot_closes_in_on_a_sleeper_that_its_rounded_aim_misses():
    env = make(ticks_per_step=4)
    env.reset(seed=100)
    assert sum(reward for _, _, reward, *_ in follow(env, 300)) > 0


def test_the_smart_bot_clears_a_stage_comes_home_and_shops_through_the_actions():
    env, done, total = make(ticks_per_step=3), [], 0
    for name, seen, reward, *_ in follow(env, 12_000):
        done.append(name)
        total += reward
        if name != "tick" or len(done) % 40 == 0:
            assert_mask_is_true(env)
            assert_shows(seen, env.game.view())
        if name == "buy" and env.game.state.tally.clears:
            break
    assert env.game.state.tally.clears
    assert {"enter", "leave", "buy"} <= set(done)
    assert total == pytest.approx(20)


def by_portal(to):
    return Campaign(pinned=False, cleared=STAGES[:3]).at_level(12).stand_by(to)


@pytest.mark.parametrize(
    ("arena", "wanted"),
    [
        (lambda: in_a_hub(0), {"buy", "sell", "drop", "equip", "assign", "upgrade", "sort"}),
        (lambda: by_portal("forest"), {"travel", "unequip"}),
        (lambda: by_portal("dungeon_2"), {"enter", "leave"}),
        (lambda: in_a_fight(1, "fantasy_2_nightmare"), {"tick", "drink"}),
    ],
)
def test_masks_and_observations_follow_the_rules_through_play(arena, wanted):
    env, tried = around(arena()), set()
    env.game.state.hero.health -= 5
    for name, seen in play_at_random(env, 120, Dice(0)):
        tried.add(name)
        assert_mask_is_true(env)
        assert_shows(seen, env.game.view())
    assert wanted <= tried
    commands = (env.command_for(action) for action in range(ACTIONS))
    accepted = [bool(command) and env.game.why_not(command) is None for command in commands]
    assert env.action_masks().tolist() == accepted


def test_threats_are_those_on_show_and_the_nearest_comes_first():
    env, shapes = around(in_a_fight(1, "fantasy_2_nightmare")), set()
    for _ in range(200):
        seen, view = env.step(WAIT)[0]["threats"], env.game.view()
        x, y = view["hero"]["x"], view["hero"]["y"]
        rows = [
            (
                *(["circle", "arc", "lane"].index(it["shape"]) + 1, it["x"] - x, it["y"] - y),
                *(it.get(name, 0) for name in ("radius", "dx", "dy", "length", "degrees")),
                *(list(TABLES.moves).index(threat["move"]) + 1, threat["strikes_in"]),
            )
            for threat in view["threats"]
            for it in threat["shapes"]
        ]
        if len(rows) <= 32:
            assert_rows(seen, rows)
        assert (np.diff(seen[: len(rows), -1]) >= 0).all()
        shapes.update(row[0] for row in rows)
    assert len(shapes) >= 2


def test_tiles_are_centred_on_the_hero_with_wall_beyond_the_floor():
    env = make(stage="dungeon_2_normal")
    run, marks = env.game.run, ("#O*bT", "~", "^")
    for room in run.layout.rooms:
        run.hero.x, run.hero.y = x, y = next(run.layout.free_spots(run.layout.rooms.index(room), 1))
        tiles = [[run.floor.tile(x + i, y + j) for i in range(-12, 13)] for j in range(-6, 7)]
        planes = [[[tile in mark for tile in row] for row in tiles] for mark in marks]
        assert env.step(SORT)[0]["tiles"].tolist() == planes


def test_the_arrow_leads_to_the_first_stage():
    env = make()
    while not env.action_masks()[ENTER]:
        seen = env.step(WAIT)[0]
        arrow_x, arrow_y, _, stage = seen["objective"]
        if not (arrow_x or arrow_y):
            arrow_x, arrow_y = seen["stations"][0, 1:3]
        env.step(34 * (1 + round(np.arctan2(arrow_y, arrow_x) * 4 / np.pi) % 8))
        assert stage == 1
        assert env.game.state.tick < 600


def test_dice_and_whatever_is_out_of_view_are_not_observed():
    env, twin = make(stage="dungeon_1_hard"), make(stage="dungeon_1_hard")
    run = twin.game.run
    run.dice.below(2)
    hidden = [mob for mob in run.scene.mobs if mob.room > 1]
    for mob in hidden:
        mob.x, mob.health, mob.carries = mob.x + 0.1, 1, "MW02"
    run.scene.mobs.remove(hidden[0])
    run.scene.loot.append(Loot(0, "MW02", 1, *hidden[0].home, 0))
    run.scene.chests = [chest for chest in run.scene.chests if chest.room <= 1]
    assert data_equivalence(env.step(WALK_EAST)[0], twin.step(WALK_EAST)[0], exact=True)
    spawning.spawn(run, hidden[0].kind, (run.hero.x + 11, run.hero.y), 2)
    assert not data_equivalence(env.step(SORT)[0], twin.step(SORT)[0])


def test_a_step_holds_its_keys_for_several_ticks_and_other_commands_take_no_time():
    slow, fast = make(), make(ticks_per_step=4)
    for _ in range(4):
        slow.step(WALK_EAST + 2 + 8)
    fast.step(WALK_EAST + 2 + 8)
    assert fast.game.digest() == slow.game.digest()
    fast.step(SORT)
    fast.step(WAIT)
    assert (fast.game.state.tick, fast.game.state.hero.aim) == (8, 64)


def test_wounds_cost_nothing_and_a_defeat_cuts_the_step_and_the_visit_short():
    env = make(stage="dungeon_1_normal", ticks_per_step=60)
    run = env.game.run
    damage.hit_hero(run, Blow(-1, Cause("hazards", "spikes"), 1, 0, "bleeding", 3), (1, 0))
    assert env.step(WAIT)[1:3] == (0, False)
    assert run.hero.health < run.max_health
    run.hero.health, run.hero.afflictions["bleeding"].next_tick = 1, 70
    assert env.step(WAIT)[1:3] == (0, True)
    assert run.state.tick == 70


def slay_all(env):
    for mob in env.game.state.scene.mobs:
        damage.hit_mob(env.game.run, mob, Blow(0, KNIFE, 10**6, 0), (1, 0))
    return env.step(SORT)[1:3]


def test_a_first_clear_pays_a_repeat_does_not_and_the_victory_pays_for_the_stages_left():
    arena = Campaign(pinned=False, cleared=["dungeon_3_nightmare", "forest_3_nightmare"])
    env = around(arena.at_level(20))
    assert env.step(SORT)[1] == 2 * 20
    arena.jump_into("dungeon_1_nightmare")
    assert slay_all(env) == (20, False)
    portals.leave(arena.run)
    arena.jump_into("dungeon_1_nightmare")
    assert slay_all(env) == (0, False)
    arena.jump_into("fantasy_3_nightmare")
    assert slay_all(env) == ((27 - 3) * 20 + 100, True)
    assert np.flatnonzero(env.action_masks()).tolist() == [WAIT]


def test_damage_pays_once_though_the_mob_heals_or_the_hero_comes_back():
    arena = Campaign(pinned=False)
    env = around(arena)

    def wound_a_mob():
        damage.hit_mob(arena.run, arena.run.scene.mobs[0], Blow(0, KNIFE, 1, 0), (1, 0))
        return env.step(SORT)[1]

    arena.jump_into("dungeon_1_normal")
    env.step(SORT)
    health = sum(mob.health for mob in arena.run.scene.mobs)
    assert [wound_a_mob() for _ in range(3)] == pytest.approx([10 / health] * 3)
    arena.run.scene.mobs[0].health += 3
    assert wound_a_mob() == 0
    portals.defeat_hero(arena.run)
    arena.jump_into("dungeon_1_normal")
    assert (env.step(SORT)[1], wound_a_mob()) == (0, 0)


def test_in_practice_the_last_room_pays_as_much_as_every_room_and_leaving_pays_nothing():
    thorough, hasty, quitter = (make(stage="forest_2_hard") for _ in range(3))
    run = hasty.game.run
    last_room = [mob for mob in run.scene.mobs if mob.room == len(run.layout.rooms) - 1]
    for mob in last_room + thorough.game.run.scene.mobs:  # they bleed to death in the next tick
        mob.health, mob.afflictions = 1, {"bleeding": Affliction(1, ends=60, next_tick=1, source=0)}
    assert hasty.step(WAIT)[1:3] == thorough.step(WAIT)[1:3] == (20, True)
    assert run.scene.mobs
    assert quitter.step(LEAVE)[1:3] == (0, True)


def test_a_stage_is_entered_by_a_hero_fit_for_it_and_ends_when_cleared():
    env = make(stage="forest_2_hard")
    view = env.game.view()
    assert (view["stage"], view["region"]) == ("forest_2_hard", "forest")
    assert view["hero"]["level"] == TABLES.stages["forest_2_hard"].level_req
    assert view["hero"]["armour"] > 20
    assert shardkeep.loads(env.game.dumps()).digest() == env.game.digest()
    assert env.step(WAIT)[1:3] == (0, False)
    assert slay_all(env)[1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stage": "dungeon_1"}, "unknown stage"),
        ({"stage": []}, "unknown stage"),
        ({"ticks_per_step": 0}, "from 1 to 60"),
        ({"ticks_per_step": 2.0}, "from 1 to 60"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, message):
    with pytest.raises(shardkeep.BadSetup, match=message):
        make(**options)


@pytest.mark.parametrize(("added", "more"), [(1, 0), (64 - len(TABLES.armour) + 2, 2)])
def test_a_mods_items_fill_spare_rows_before_they_enlarge_the_spaces(tmp_path, added, more):
    (tmp_path / "realms").mkdir()
    hat = '{ name = "Hat", slot = "head", armour = 1, level_req = 1, cost = 0 }'
    (tmp_path / "realms/armour.toml").write_text("\n".join(f"hat{n} = {hat}" for n in range(added)))
    env = make(mods=[tmp_path])
    assert env.action_space.n == ACTIONS + 4 * more
    smith = next(it for it in env.game.view()["stations"] if it["kind"] == "blacksmith")
    env.game.state.hero.x, env.game.state.hero.y = smith["x"], smith["y"] + 1
    row = len(TABLES.armour) + added - 1
    assert env.step(BUY + row)[0]["items"][row].tolist() == [1, 0, 1, 0]


def test_a_pickled_environment_plays_on_alike():
    env = make(stage="dungeon_1_normal")
    list(follow(env, 100))
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(list(follow(env, 50)), list(follow(twin, 50)), exact=True)


def test_the_benchmark_holds_15_mobs_awake_and_in_view_at_a_tick_a_step():
    env, dice, counts = gym_realms.make(), Dice(0), []
    env.reset(seed=0)
    for _ in range(900):
        modes = env.step(dice.below(DRINK))[0]["mobs"][:, 6]
        counts.append(np.isin(modes, [2, 3, 4, 5]).sum())
    assert env.unwrapped.game.state.tick == 900
    assert np.mean(counts) == pytest.approx(15, abs=0.2)
    assert env.mean_awake == pytest.approx(15, abs=0.2)


def test_an_upgrade_is_unmasked_as_soon_as_the_gold_is_there():
    arena = Campaign(pinned=False, gold=599).at_level(10)
    env = around(arena)
    assert not env.action_masks()[UPGRADE + SECTIONS.index("pouch")]
    arena.hero.gold += 1
    assert env.action_masks()[UPGRADE + SECTIONS.index("pouch")]


def test_the_objective_counts_down_the_rooms_mobs_and_has_no_arrow_in_a_fight():
    arena = Arena()
    first, _ = (arena.meet("small1_a", (3, south), awake=True) for south in (0, 2))
    env = around(arena)
    assert env.step(WAIT)[0]["objective"].tolist() == [0, 0, 2, 0]
    damage.hit_mob(arena.run, first, Blow(0, KNIFE, 10**6, 0), (1, 0))
    assert env.step(WAIT)[0]["objective"].tolist() == [0, 0, 1, 0]
