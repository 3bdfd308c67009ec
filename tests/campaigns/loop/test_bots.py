import pytest

import shardkeep
from shardkeep.engine.core.dice import Dice
from tests.campaigns.loop.arena import FIELD, ROAD_LENGTH, Arena
from tests.campaigns.loop.maps import RARES, all_of, any_of, game_on, reach, ring
from tests.campaigns.staging import Log


def choice(game):
    return shardkeep.new_bot("loop", "smart").choose(game)


def play(game, steps, name="smart"):
    """An illegal command raises, and so fails the test."""
    bot, log = shardkeep.new_bot("loop", name), Log()
    for _ in range(steps):
        if game.outcome is None:
            log += game.apply(bot.choose(game))
    return log


def settle(arena):
    """What the bot does before it lets time pass."""
    log = Log()
    for _ in range(100):
        command = choice(arena.game)
        if command["type"] in ("advance", "leave_shop"):
            return log
        log += arena.game.apply(command)
    pytest.fail("the bot never lets time pass")


def at_shop(**scene):
    arena = Arena(**scene)
    arena.complete_cycle()
    return arena


def on_the_eve(**scene):
    arena = Arena(**scene)
    arena.hero.place = ROAD_LENGTH - 1
    return arena


@pytest.mark.parametrize("name", ["idle", "random", "smart"])
def test_a_bot_plays_the_same_game_twice(name):
    games = [shardkeep.new_game("loop", seed=3) for _ in range(2)]
    for game in games:
        play(game, 400, name)
    assert games[0].digest() == games[1].digest()


@pytest.mark.parametrize("mode", ["standard", "survival", "berserker", "confusing"])
def test_smart_plays_every_mode_and_keeps_time_moving(mode):
    game = shardkeep.new_game("loop", seed=1, world="harvest_hollow", mode=mode)
    play(game, 800)
    assert game.outcome or game.state.ticks + game.state.rounds > 600


def test_smart_reads_neither_dice_nor_secret_powers():
    arena = Arena(moving=True, slugs=True, mode="confusing", rare_items=RARES, bag=RARES)
    arena.place_building("zombie_pit", 5, 1)
    arena.place_building("vampire_castle", 12, 8)
    game, powers = arena.game, arena.state.secret_powers
    assert powers
    for step in range(700):
        honest = choice(game)
        game.dice = game.run.dice = scrambled = Dice(step)
        game.state.secret_powers = dict.fromkeys(powers, RARES[step % len(RARES)])
        assert choice(game) == honest
        assert scrambled.to_text() == Dice(step).to_text()
        game.state.secret_powers = powers
        game.apply(honest)


def test_smart_plays_on_from_a_save_as_if_never_stopped():
    game = shardkeep.new_game("loop", seed=5, world="bloodfen")
    bot = shardkeep.new_bot("loop", "smart")
    for _ in range(400):
        game.apply(bot.choose(game))
    twin = shardkeep.loads(game.dumps())
    for _ in range(200):
        game.apply(bot.choose(game))
    play(twin, 200)
    assert twin.digest() == game.digest()


def test_smart_takes_over_from_the_random_bot_and_wins():
    game = shardkeep.new_game("loop", seed=2)
    play(game, 500, "random")
    play(game, 5000)
    assert game.outcome == "won"


@pytest.mark.parametrize(
    "condition",
    [
        reach("gold", 1500),
        {"goal": "bosses"},
        all_of(reach("cycles", 12), reach("experience", 600)),
        any_of(reach("gold", 10**8), reach("experience", 600)),
    ],
    ids=lambda condition: condition["goal"],
)
def test_smart_meets_each_shape_of_goal(condition):
    game = game_on(ring(8, 5, goal=condition))
    play(game, 10_000)
    assert game.outcome == "won"


def test_smart_wins_on_a_road_of_four_cells():
    game = game_on(ring(2, 2, goal=reach("experience", 300)))
    play(game, 5000)
    assert game.outcome == "won"


def test_smart_plays_every_card_on_the_largest_map():
    cards = ["zombie_pit", "tower", "campfire", "village", "barracks", "trap"]
    arena = Arena(size=(256, 256), hand=cards)
    arena.hero.place = len(arena.run.board.road) - 1
    assert sorted(settle(arena).of("built").each("kind")) == sorted(cards)


def test_smart_draws_the_stake_once_for_vampires_and_then_puts_it_away():
    arena = Arena(bag=["stake", "staff"])
    arena.meet("vampire", "vampire")
    assert play(arena.game, 20).of("equipped").each("kind") == ["stake", "sword"]


@pytest.mark.parametrize(("helmet_factor", "worn"), [(0.85, ["helmet"]), (0.1, [])])
def test_smart_wears_a_helmet_only_if_it_pays(helmet_factor, worn):
    arena = Arena(bag=["helmet"], rules={"helmet_factor": helmet_factor})
    assert settle(arena).of("equipped").each("kind") == worn


@pytest.mark.parametrize(("health", "drinks"), [(500, 0), (150, 1)])
def test_smart_drinks_when_the_next_round_could_kill(health, drinks):
    arena = Arena(bag=["potion"], health=health)
    arena.meet(*["vampire"] * 8)  # up to 160 damage a round
    assert len(settle(arena).of("drank")) == drinks


@pytest.mark.parametrize("card", ["tower", "campfire"])
def test_smart_covers_a_pit(card):
    arena = Arena(hand=[card])
    arena.place_building("zombie_pit", FIELD, 1)
    (built,) = settle(arena).of("built")
    assert max(abs(built["x"] - FIELD), built["y"]) <= 3


def test_smart_digs_a_pit_under_its_tower():
    arena = on_the_eve(hand=["zombie_pit"])
    arena.place_building("tower", 12, 7)
    (built,) = settle(arena).of("built")
    assert max(abs(built["x"] - 12), abs(built["y"] - 7)) <= 1


def test_smart_lights_no_fire_by_vampires_with_a_bounty():
    arena = Arena(hand=["campfire"], rules={"bonus_xp": {"vampire": 100}})
    arena.place_building("vampire_castle", FIELD, 1)
    arena.place_building("zombie_pit", FIELD + 1, 1)
    assert all(abs(fire["x"] - FIELD) > 5 for fire in settle(arena).of("built"))


def test_smart_breeds_nothing_when_it_need_only_survive():
    arena = on_the_eve(hand=["zombie_pit", "vampire_castle"], goal=reach("cycles", 9))
    assert not settle(arena).of("built")


def test_smart_sells_junk_to_buy_armour():
    arena = at_shop(bag=["staff"] * 8, goal=reach("cycles", 9))
    settle(arena)
    assert arena.hero.worn["armour"].kind == "armour"


def test_smart_sells_even_its_potions_to_meet_a_gold_goal():
    arena = at_shop(bag=["potion"] * 3, goal=reach("gold", 130))
    play(arena.game, 3)
    assert arena.game.outcome == "won"


@pytest.mark.parametrize(("enemy", "weapon"), [("zombie", "staff"), ("doggie", "sword")])
def test_smart_draws_the_staff_against_a_tough_enemy_but_not_a_boss(enemy, weapon):
    arena = Arena(bag=["staff"], cycles=10, rules={"enemy_growth": 100})
    arena.meet(enemy)
    arena.game.apply(choice(arena.game))
    assert arena.worn["weapon"] == weapon
