"""Loop's environment, held to docs/gymnasium.md and to what `view` and `why_not` say."""

import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import shardkeep
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.rules.inventory import gain_card, gain_item
from shardkeep.campaigns.loop.rules.spawning import spawn
from shardkeep.engine.core.dice import Dice
from tests.campaigns.loop.maps import all_of, any_of, reach, ring
from tests.lab.envs.action_numbers import loop_action

CONTENT = loop_content()
ITEMS, BUILDINGS, ENEMIES = map(list, (CONTENT.items, CONTENT.buildings, CONTENT.enemies))
SLOTS = ["weapon", "armour", "shield", "helmet"]
PLAIN = ["advance", "drink", "leave_shop", "sell_duplicates"]
ADVANCE, BUY, SELL, BUILD, WIDTH, CELLS = 0, 24, 44, 64, 18, 18 * 9


def make(seed=0, **options):
    env = gymnasium.make("shardkeep.lab.envs:Shardkeep/Loop-v0", **options).unwrapped
    env.reset(seed=seed)
    return env


def on_file(tmp_path, world, **options):
    (tmp_path / "world.json").write_text(json.dumps(world))
    return make(world=tmp_path / "world.json", **options)


def offered(game):
    """The legal commands that have an action."""
    undoing = ("undo_trade", "undo_build")
    return [command for command in game.legal_commands() if command["type"] not in undoing]


def play(env, steps, whim=0.0):
    """Follows the smart bot, or on a whim any legal command. Yields it, then what `step` gives."""
    bot, dice = shardkeep.new_bot("loop", "smart"), Dice(0)
    for _ in range(steps):
        is_whim = dice.chance(100 * whim)
        command = dice.pick(offered(env.game)) if is_whim else bot.choose(env.game)
        result = env.step(loop_action(command, env.game))
        yield command, *result
        if result[2]:
            return


def expected(view):
    """The whole observation, worked out from the view."""
    hero, world, battle, shop = view["hero"], view["world"], view["battle"] or {}, view["shop"]
    road, planes = world["road"], np.zeros((27, 9, 18))
    planes[0, : world["height"], : world["width"]] = 1
    for x, y in road:
        planes[1, max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = 1
    planes[1] *= planes[0]
    for number, (x, y) in enumerate(road, 1):
        planes[1:3, y, x] = 0, number
    planes[3, hero["y"], hero["x"]] = 1
    for it in view["pickups"]:
        planes[4 if it["kind"] == "gold_pile" else 5, it["y"], it["x"]] = 1
    for it in view["enemies"]:
        planes[[6, 9 + ENEMIES.index(it["kind"])], it["y"], it["x"]] += it["health"], 1
    for it in view["buildings"]:
        spawns, age = CONTENT.buildings[it["kind"]].spawns, view["cycles"] - it["built_on"]
        wait = spawns.every_cycles - age % spawns.every_cycles if spawns else 0
        planes[7:9, it["y"], it["x"]] = wait, it["uses_left"] or 0
        planes[17 + BUILDINGS.index(it["kind"]), it["y"], it["x"]] = 1
    foes, limit = battle.get("enemies", []), world["rules"]["cycle_limit"]
    columns = ("level", "health", "max_health", "gap", "trance", "x", "y")
    wares = [
        [shop["buying"].get(k, -1), shop["selling"].get(k, -1), shop["bought"].count(k)]
        for k in (ITEMS if shop else ())
    ]
    fates = [None, "waiting", "alive", "dead"]
    return {
        "map": planes,
        "bag": padded([item_row(item) for item in hero["bag"]], 16, 2),
        "worn": [item_row(hero["worn"].get(slot)) for slot in SLOTS],
        "hand": padded([BUILDINGS.index(card["kind"]) + 1 for card in hero["hand"]], 8),
        "bosses": padded([fates.index(view["bosses"].get(kind)) for kind in ENEMIES], 8),
        "shop": padded(wares, 20, 3),
        "foes": padded([[ENEMIES.index(f["kind"]) + 1, *map(f.get, columns)] for f in foes], 16, 8),
        "hero": [
            *map(hero.get, ("health", "max_health", "gold", "experience", "damage")),
            *(hero["battle_radius"], hero["x"], hero["y"], road.index([hero["x"], hero["y"]])),
            *(len(road), view["cycles"], view["next_shop_cycle"], -1 if limit is None else limit),
            *(len(view["soldiers"]), sum(it["health"] for it in view["soldiers"]), bool(shop)),
            *(len(foes), battle.get("round", 0), battle.get("stunned", 0)),
        ],
    }


def pay_for_walking(env):
    ticks = env.game.state.ticks
    return 10 * ticks / (ticks + 2000)


def item_row(item):
    return [ITEMS.index(item["kind"]) + 1, item["level"]] if item else [0, 0]


def padded(rows, *shape):
    array = np.zeros(shape)
    if rows:
        array[: len(rows)] = rows[: shape[0]]
    return array


def test_every_built_in_world_has_the_promised_spaces():
    for world in CONTENT.worlds:
        env = make(world=world)
        assert env.action_space.n == 1684
        assert {name: box.shape for name, box in env.observation_space.items()} == {
            "bag": (16, 2),
            "bosses": (8,),
            "foes": (16, 8),
            "hand": (8,),
            "hero": (24,),
            "map": (27, 9, 18),
            "shop": (20, 3),
            "worn": (4, 2),
        }


def test_the_smart_bot_wins_through_the_actions_and_earns_200():
    env = make(seed=1, world="salt_road")
    commands, _, rewards, *_ = zip(*play(env, 20_000), strict=True)
    assert env.game.outcome == "won"
    assert sum(rewards) == pytest.approx(200)
    assert {"build", "equip", "buy", "leave_shop"} <= {command["type"] for command in commands}


@pytest.mark.parametrize(("world", "mode"), [("endless", "confusing"), ("last_road", "survival")])
def test_masks_and_observations_follow_the_rules_through_long_play(world, mode):
    env, tried = make(world=world, mode=mode), set()
    for seed in (1, 2):
        env.reset(seed=seed)
        env.game.state.hero.gold = 1000
        for command, seen, _, has_ended, *_ in play(env, 700, whim=0.15):
            tried.add(command["type"])
            legal = {loop_action(it, env.game) for it in offered(env.game)}
            assert set(np.flatnonzero(env.action_masks())) == ({ADVANCE} if has_ended else legal)
            seen["hero"] = seen["hero"][:19]
            for name, numbers in expected(env.game.view()).items():
                assert np.allclose(seen[name], numbers), name
    assert {"build", "equip", "unequip", "buy", "sell"} <= tried


def test_the_mask_equals_why_not_for_every_action_while_vampires_roam(tmp_path):
    env, counts = on_file(tmp_path, ring(16, 7)), set()
    for kind in ("campfire", "trap", "zombie_pit"):
        gain_card(env.game.run, kind)
    spawn(env.game.run, "vampire", 20)
    env.step(BUY)  # masked, but it looks again at the state that was set by hand
    for _ in range(12):
        commands = (env.command_for(action) for action in range(env.action_space.n))
        accepted = [bool(command) and env.game.why_not(command) is None for command in commands]
        assert env.action_masks().tolist() == accepted
        counts.add(tuple(accepted))
        env.step(ADVANCE)
    assert len(counts) > 3


def test_a_build_plays_the_oldest_card_of_its_kind():
    env = make()
    for kind in ("tower", "trap", "tower"):
        gain_card(env.game.run, kind)
    seen, *_ = env.step(BUILD + BUILDINGS.index("tower") * CELLS + 7 * WIDTH + 15)
    assert [BUILDINGS[int(code) - 1] for code in seen["hand"][:2]] == ["trap", "tower"]
    assert env.game.view()["buildings"][-1].items() >= {"kind": "tower", "x": 15, "y": 7}.items()


def test_dice_and_secret_powers_are_not_observed():
    def seen(seed, power):
        env = make(seed, world="last_road", mode="confusing")
        gain_item(env.game.run, "the_one_ring")
        env.game.state.secret_powers[env.game.state.hero.bag[0].id] = power
        return env.step(len(PLAIN))[0], env.action_masks()

    assert data_equivalence(seen(1, "anduril_flame_of_the_west"), seen(2, "tree_stump"), exact=True)


def test_a_goal_pays_by_the_mean_of_an_and_and_the_best_of_an_or(tmp_path):
    goal = all_of(reach("cycles", 4), any_of(reach("cycles", 2), reach("gold", 10**6)))
    env, total = on_file(tmp_path, ring(goal=goal)), 0
    while not env.game.state.cycles:
        seen, reward, *_ = env.step(ADVANCE)
        total += reward
    assert total == pytest.approx(100 * (1 / 4 + 1 / 2) / 2 + pay_for_walking(env))
    assert seen["hero"][19:].tolist() == [0.375, 0, 10**6, 4, 0]


def test_without_a_goal_experience_pays_and_defeat_ends_the_episode(tmp_path):
    env = on_file(tmp_path, ring(rules={"cycle_limit": 6}))
    *_, rewards, ends, _, _ = zip(*play(env, 2000), strict=True)
    assert env.game.state.hero.experience
    assert sum(rewards) == pytest.approx(
        env.game.state.hero.experience / 100 + pay_for_walking(env)
    )
    assert ends[-1]


def test_gold_that_is_spent_costs_nothing_and_is_not_paid_for_twice(tmp_path):
    env = on_file(tmp_path, ring(goal=reach("gold", 10_000)))
    env.game.state.hero.gold = 1000
    while not env.game.state.shop:
        env.step(ADVANCE)
    gold, sword = env.game.state.hero.gold, ITEMS.index("sword")
    assert [env.step(trade + sword)[1] for trade in (BUY, SELL, BUY, SELL)] == [0] * 4
    assert env.game.state.hero.gold < gold


def test_buying_with_a_full_bag_is_offered_and_its_pay_runs_out_with_the_gold(tmp_path):
    env = on_file(tmp_path, ring())
    while not env.game.state.shop:
        env.step(ADVANCE)
    hero, prices = env.game.state.hero, env.game.state.shop.buying
    while len(hero.bag) < 16:
        gain_item(env.game.run, "sword")
    hero.gold, cheapest = 1000, BUY + ITEMS.index(min(prices, key=prices.get))
    assert env.step(BUY + 19)[4]["action_mask"][cheapest]  # a spare row, which buys nothing
    for _ in range(1000):
        env.step(cheapest)
    assert not env.action_masks()[cheapest]


def test_a_generated_world_is_drawn_again_for_each_seed():
    env = make(world="endless")
    seen, _ = env.reset(seed=5)
    game = shardkeep.new_game("loop", 5, world="endless")
    assert env.game.dumps() == game.dumps()
    assert np.array_equal(seen["map"], expected(game.view())["map"])


def test_a_large_world_and_a_mod_enlarge_the_spaces_and_are_read_only_once(tmp_path):
    (folder := tmp_path / "mod" / "loop").mkdir(parents=True)
    (folder / "rules.toml").write_text("hero.bag_size = 30")
    huts = (f'hut_{n} = {{ name = "Hut {n}", stands_on = "road" }}' for n in range(5))
    (folder / "buildings.toml").write_text("\n".join(huts))
    world = ring(30, 12)
    env = on_file(tmp_path, world, mods=[folder.parent])
    for file in (tmp_path / "world.json", *folder.iterdir()):
        file.unlink()
    env.reset(seed=3)
    gain_card(env.game.run, "hut_4")
    width, height = world["width"], world["height"]
    assert env.action_space.n == 8 + 30 + 40 + 12 * width * height
    seen, *_ = env.step(env.action_space.n - 1)
    assert seen["map"][-1, height - 1, width - 1] == 1
    assert seen in env.observation_space


def test_a_pickled_environment_plays_on_alike():
    env = make()
    list(play(env, 100))
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(list(play(env, 50)), list(play(twin, 50)), exact=True)
