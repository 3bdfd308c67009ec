"""The bots play legally, and `smart` plays as a good player would from what the screen shows."""

from statistics import mean

import pytest

import shardkeep
from shardkeep.engine.core.dice import Dice
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena, hero

CAST = """
enemies.brute = { name = "Brute", health = 20, damage = 12 }
enemies.weakling = { name = "Weakling", health = 10, damage = 1 }
enemies.killer = { name = "Killer", health = 10, damage = 25 }
enemies.helper_sprite.health = 30
"""
STALL = """
items.dear = { name = "Dear", attack = 1, price = 60, sold_in = "any" }
items.fine = { name = "Fine", attack = 10, price = 150, sold_in = "any" }
"""
FIGHT, HEAL = {"type": "fight"}, {"type": "heal"}


def smart(seed=0):
    return shardkeep.new_bot("keeper", "smart", seed)


def choice(arena):
    return smart().choose(arena.game)


def attack(enemy):
    return {"type": "attack", "target": enemy.id}


def play_battle(arena):
    bot = smart()
    while arena.battle:
        arena.game.apply(bot.choose(arena.game))
    return arena.state.report.end


def stock_only(arena, *kinds):
    arena.state.stock = [item for item in arena.state.stock if item.kind in kinds]


@pytest.mark.parametrize("mode", ["standard", "wild"])
@pytest.mark.parametrize("name", ["idle", "random", "smart"])
def test_a_bot_plays_legally_and_changes_nothing_by_choosing(name, mode):
    game, bot = shardkeep.new_game("keeper", 3, mode=mode), shardkeep.new_bot("keeper", name)
    for _ in range(150):
        digest, command = game.digest(), bot.choose(game)
        assert game.digest() == digest
        assert command in game.legal_commands()
        game.apply(command)


def test_smart_wins_and_then_climbs_on_and_spends_its_prize():
    game, bot = shardkeep.new_game("keeper", 0), smart()
    for _ in range(3000):
        game.apply(bot.choose(game))
        if game.outcome:
            break
    assert game.outcome == "won"
    then = game.view()
    for _ in range(200):
        game.apply(bot.choose(game))
    assert game.view()["stage"] >= then["stage"] + 5
    assert game.view()["coins"] < then["coins"]


def test_smart_never_reads_the_dice():
    game, bot, blind = shardkeep.new_game("keeper", 1), smart(), smart()
    for step in range(200):
        twin = shardkeep.loads(game.dumps())
        twin.dice = twin.run.dice = Dice(step)
        command = bot.choose(game)
        assert blind.choose(twin) == command
        game.apply(command)


def test_k23_smart_cannot_see_behind_the_mask():
    def choices(kind):
        made = set()
        for health, damage in [(1, 1), (1, 500), (5000, 1), (5000, 50)]:
            arena = Arena(CAST)
            boss, _ = arena.meet(kind, "brute", health=40)
            boss.health = boss.max_health = health
            boss.damage = boss.intent.damage = damage
            made.add(str(choice(arena)))
        return made

    assert len(choices("bug")) == 1
    assert len(choices("demon_lord")) > 1


def test_smart_attacks_the_greatest_threat_for_the_effort():
    arena = Arena(CAST)
    _, brute, _ = arena.meet("weakling", "brute", "post")
    assert choice(arena) == attack(brute)


def test_smart_prevents_a_lethal_turn_by_a_kill_if_it_can():
    arena = Arena(CAST)
    _, killer = arena.meet("weakling", "killer", health=5)
    arena.battle.actions = 1
    assert choice(arena) == attack(killer)


def test_smart_heals_when_nothing_else_would_save_it():
    arena = Arena(CAST)
    arena.meet("brute", health=10)
    arena.battle.actions = 1
    assert choice(arena) == HEAL


def test_smart_does_not_heal_a_scratch():
    arena = Arena(CAST)
    (brute,) = arena.meet("brute", health=58)
    assert choice(arena) == attack(brute)


def test_k20_smart_is_not_left_alone_with_a_helper_sprite_that_it_cannot_kill():
    arena = Arena(CAST)
    arena.meet("weakling", "helper_sprite")
    arena.battle.actions = 1
    assert play_battle(arena) == "victory"


def test_k18_smart_flees_the_overlord():
    arena = Arena("locations.lava_zone.does.hides.chance = 100", place="lava_zone", stage=11)
    arena.muster()
    assert play_battle(arena) == "escaped"


def test_smart_copes_with_a_mod_of_many_actions_and_free_kills():
    crowd = "enemies.keeper_unbound.does.refills = { party = 9, stage = 1 }"
    arena = Arena(hero(attack=500), "rules.hero.actions = 9", crowd, shards=ALL_SHARDS)
    arena.face_keeper(act=3)
    assert choice(arena)["type"] == "attack"


def test_smart_defends_like_a_fair_player():
    arena, bot = Arena(), smart()
    (boss,) = arena.meet("demon_lord")
    arena.attack(boss, boss)
    scores = [bot.choose(arena.game)["score"] for _ in range(2000)]
    assert set(scores) == {0, 0.5, 1}
    assert 0.65 <= mean(scores) <= 0.7


@pytest.mark.parametrize(("coins", "wanted"), [(100, None), (150, "fine")])
def test_smart_saves_up_for_what_is_worth_its_price(coins, wanted):
    arena = Arena(STALL, coins=coins)
    stock_only(arena, "dear", "fine")
    assert choice(arena).get("kind") == wanted


@pytest.mark.parametrize(("owned", "wanted"), [(0, "chain_flail"), (9, None)])
def test_smart_buys_a_build_item_until_another_adds_nothing(owned, wanted):
    arena = Arena(place="lava_zone", items=["chain_flail"] * owned, coins=500, level=80)
    stock_only(arena, "chain_flail")
    assert choice(arena).get("kind") == wanted


def test_smart_buys_a_missing_shard():
    arena = Arena(shards=ALL_SHARDS[1:], tokens=4)
    assert choice(arena) == {"type": "buy_shard", "kind": ALL_SHARDS[0]}


@pytest.mark.parametrize(("level", "is_ready"), [(20, False), (400, True)])
def test_smart_opens_the_door_only_when_it_is_strong(level, is_ready):
    arena = Arena(shards=ALL_SHARDS, level=level, coins=0)
    arena.meet("post")
    arena.win()
    assert choice(arena) == ({"type": "challenge"} if is_ready else FIGHT)


def test_smart_climbs_after_losing_to_the_keeper():
    arena = Arena(shards=ALL_SHARDS, level=200, coins=0)
    arena.face_keeper()
    arena.do("flee")
    assert choice(arena) == FIGHT
