"""Keeper's environment, held to docs/gymnasium.md and to what `view` and `why_not` say."""

import zlib
from itertools import takewhile
from typing import get_args

import gymnasium
import numpy as np
import pytest
from benchmarking import gym_returns

import shardkeep
from shardkeep.campaigns.keeper.behaviours.hooks import Omen
from shardkeep.campaigns.keeper.state import Item
from shardkeep.engine.core.dice import Dice
from tests.campaigns.keeper.arena import ALL_SHARDS, INVINCIBLE, Arena
from tests.campaigns.keeper.mid_game import MODES, commands_for, eventful_game

HERO = """stage level coins tokens stages_to_boss location boss health max_health attack heal
turn actions act poison dread minigame is_hopeless""".split()  # noqa: SIM905
FOE = """kind quirk health max_health damage dodge block is_boss is_summoned is_shielded holds
hits streak""".split()  # noqa: SIM905
INTENT = """attack charge summon heal drain halve empower slow repeat swap dodge hurt burst shatter
secret""".split()  # noqa: SIM905
MINIGAMES = ["shape", "bar", "numbers", "hymn", "lanes", "count"]
OFFERED = {"attack", "heal", "flee", "defend", "fight", "challenge", "buy_shard", "buy"}
HEAL, FLEE, FIGHT, CHALLENGE, FIRST_SHARD, FIRST_ITEM = 9, 10, 14, 15, 16, 24


def make(**options):
    env = gymnasium.make("shardkeep.lab.envs:Shardkeep/Keeper-v0", **options).unwrapped
    env.reset(seed=0)
    return env


def around(game):
    """An environment that plays a game with tuned content."""
    env = make()
    env.game = game
    env.build_spaces()
    return env


def parts(seen):
    hero, foes, shards, items, stock = np.split(seen, [18, 270, 278, 406])
    hero = dict(zip(HERO, hero, strict=True))
    return hero, foes.reshape(9, 28), shards, items.reshape(64, 2), stock.reshape(64, 6)


def look(env):
    return env.step(8 if env.game.state.battle is None else FIGHT)[0]  # a masked action


def commands_by_action(game):
    def padded(commands, length):
        return commands + [None] * (length - len(commands))

    tables, battle = game.run.tables, game.state.battle
    return [
        *padded([{"type": "attack", "target": e.id} for e in battle.enemies] if battle else [], 9),
        {"type": "heal"},
        {"type": "flee"},
        *({"type": "defend", "score": score} for score in (0.0, 0.5, 1.0)),
        {"type": "fight"},
        {"type": "challenge"},
        *padded([{"type": "buy_shard", "kind": kind} for kind in tables.shards], 8),
        *padded([{"type": "buy", "kind": kind} for kind in tables.items], 64),
    ]


def code(kinds, kind):
    return list(kinds).index(kind) + 1 if kind else 0


def check_against_the_view(seen, game):
    view, tables = game.view(), game.run.tables
    hero, foes, shards, items, stock = parts(seen)
    scene = view["battle"] or view["home"]
    expected = {name: view[name] for name in HERO[:4]}
    expected["stages_to_boss"] = scene["stages_to_boss"]
    expected["location"] = code(tables.locations, scene["place"]["kind"])
    if view["battle"]:
        expected |= {name: int(scene[name]) for name in (*HERO[7:15], "is_hopeless")}
        expected["minigame"] = code(MINIGAMES, scene["minigame"])
        check_foes(foes, scene["foes"], tables)
        assert not stock.any()
    else:
        expected |= dict.fromkeys(HERO[11:], 0) | scene["stats"]
        expected["boss"] = code(tables.enemies, scene["boss"])
        check_shop(items, stock, scene, list(tables.items))
        assert not foes.any()
    assert {name: hero[name] for name in expected} == pytest.approx(expected)
    held = dict.fromkeys(view["shards"], 1) | dict.fromkeys(scene.get("shattered", ()), -1)
    assert shards.tolist() == [held.get(kind, 0) for kind in tables.shards] + [0, 0]


def check_foes(rows, foes, tables):
    assert not rows[len(foes) :].any()
    for row, foe in zip(rows.tolist(), foes, strict=False):
        shown = [-1 if foe[name] is None else float(foe[name]) for name in FOE[2:10]]
        assert row[0] == code(tables.enemies, foe["kind"])
        assert row[2:11] == pytest.approx([*shown, len(foe["holds"])])
        signs = {s["omen"]: -1 if s["amount"] is None else s["amount"] for s in foe["intent"]}
        assert row[13:] == pytest.approx([signs.get(omen, 0) for omen in INTENT])


def check_shop(items, stock, home, kinds):
    on_sale = {kinds.index(w["kind"]): [w["price"], *w["gives"].values()] for w in home["stock"]}
    assert {row: stock[row, 2:].tolist() for row in np.flatnonzero(stock[:, 0])} == on_sale
    owned = [ware["kind"] for ware in home["inventory"] for _ in range(ware["owned"])]
    assert items[: len(kinds), 0].tolist() == [owned.count(kind) for kind in kinds]


def play_and_check(env, commands):
    """Take each command as an action, and return the rewards."""
    game, rewards = env.game, []
    twin = shardkeep.loads(game.dumps())
    for command in commands:
        listed = commands_by_action(game)
        if command["type"] not in OFFERED:
            continue
        allowed = [bool(c) and game.why_not(c) is None for c in listed]
        assert env.action_masks().tolist() == allowed
        seen, reward, terminated, _, _ = env.step(listed.index(command))
        twin.apply(command)
        check_against_the_view(seen, game)
        assert terminated == (game.outcome == "won")
        rewards.append(reward)
        if terminated:
            break
    assert game.digest() == twin.digest()
    return rewards


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(3))
def test_masks_and_observations_follow_the_rules_through_random_play(seed, mode):
    env = around(eventful_game(seed, mode))
    play_and_check(env, commands_for(env.game, seed, 350))


def test_a_whole_game_by_the_smart_bot_earns_its_stages_shards_and_victory():
    env, bot = make(), shardkeep.new_bot("keeper", "smart")
    game = env.game
    rewards = play_and_check(env, iter(lambda: not game.outcome and bot.choose(game), False))
    assert sum(rewards) == 100 + 6 * 5 + 100
    assert rewards[-1] == 50 + (100 - game.view()["level"])
    assert rewards.count(25) == 2
    env.reset(seed=0)
    again = takewhile(lambda _: not env.game.outcome, gym_returns.smart(env))
    assert sum(env.step(action)[1] for action in again) == sum(rewards)


@pytest.mark.parametrize(("stage", "level", "reward"), [(99, 98, 1), (101, 100, 0), (3, 3, 0)])
def test_only_the_first_clearing_of_the_first_hundred_stages_pays(stage, level, reward):
    arena = Arena(INVINCIBLE, stage=stage, level=level)
    env = around(arena.game)
    env.step(FIGHT)
    env.step(FLEE)
    arena.meet("goblin")
    assert env.step(0)[1] == reward


def test_k23_the_bugs_numbers_do_not_show():
    def seen_with(number, dice):
        arena = Arena()
        bug = arena.face_boss("bug")
        bug.health = bug.max_health = bug.damage = bug.intent.damage = number
        arena.game.dice = arena.run.dice = Dice(dice)
        return look(around(arena.game))

    assert np.array_equal(seen_with(40, dice=1), seen_with(900, dice=2))
    assert parts(seen_with(40, dice=1))[1][0, [2, 3, 4, 13]].tolist() == [-1] * 4


def test_k33_a_secret_shows_no_amount():
    def seen_with(amount):
        arena = Arena(f"enemies.helper_sprite.does.betrays_when_alone.amount = {amount}")
        arena.meet("helper_sprite")
        return look(around(arena.game))

    assert np.array_equal(seen_with(5), seen_with(5000))
    assert parts(seen_with(5))[1][0, -1] == -1


def test_a_boss_that_is_picked_but_not_yet_due_does_not_show():
    angel, death = (look(around(Arena(stage=9, next_boss=b).game)) for b in ("angel", "death"))
    assert np.array_equal(angel, death)


def test_quirks_blows_dread_powers_and_tiers_have_their_columns():
    arena = Arena("rules.dread = { from_turn = 1, percent = 7 }", items=["hawk_lens"])
    tables, env = arena.run.tables, around(arena.game)
    arena.state.stock = [Item("whetstone", "III")]
    _, _, _, items, stock = parts(look(env))
    lens = tables.items["hawk_lens"].does["pierces_dodge"]["percent"]
    assert items[code(tables.items, "hawk_lens") - 1].tolist() == [1, lens]
    assert stock[code(tables.items, "whetstone") - 1, :2].tolist() == [1, 3]
    arena.meet("post", "golden post")
    for action in (0, 1, 1):
        hero, foes, *_ = parts(env.step(action)[0])
    assert foes[:2, [1, 11, 12]].tolist() == [[0, 1, 0], [code(tables.quirks, "golden"), 2, 2]]
    assert hero["dread"] == 14


def test_a_battle_for_a_shard_names_its_boss():
    arena = Arena(shards=ALL_SHARDS[:1])
    arena.face_boss("death")
    assert parts(look(around(arena.game)))[0]["boss"] == code(arena.run.tables.enemies, "death")


@pytest.mark.parametrize(("added", "rows"), [(2, 64), (40, 81)])
def test_a_mods_items_can_be_bought_and_only_very_many_widen_the_spaces(tmp_path, added, rows):
    (tmp_path / "keeper").mkdir()
    entries = (f'gem_{n} = {{ name = "Gem", attack = 1, sold_in = "any" }}' for n in range(added))
    (tmp_path / "keeper/items.toml").write_text("\n".join(entries))
    env = make(mods=[tmp_path])
    assert (env.action_space.n, env.observation_space.shape) == (24 + rows, (278 + 8 * rows,))
    assert env.step(FIRST_ITEM + 41 + added - 1)[0] in env.observation_space
    assert env.game.state.items == [Item(f"gem_{added - 1}")]


def test_every_omen_has_a_column():
    assert set(get_args(Omen)) - {"miss", "wait"} == set(INTENT)


def test_v0_keeps_its_codes_so_new_content_goes_at_the_end_of_its_table():
    tables = make().game.run.tables
    released = {"enemies": 57, "quirks": 6, "locations": 11, "tiers": 6, "shards": 6, "items": 38}
    kinds = [kind for name, n in released.items() for kind in list(getattr(tables, name))[:n]]
    assert zlib.crc32(" ".join(kinds).encode()) == 4272071386
