"""The night at the Gate, through the real window."""

from functools import cache

import pygame
import pytest
from driver.focus_routes import out_of_reach
from driver.saga import SagaDriver, played_to
from driver.screen_check import misprints

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack, Defend
from shardkeep.campaigns.keeper.events import Died, Spoke
from shardkeep.campaigns.loop.state import Soldier
from shardkeep.saga import events
from shardkeep.saga.combat import statuses
from shardkeep.saga.combat.damage import Origin
from shardkeep.saga.commands import Guard, OpenGate, Special
from shardkeep.saga.rules import offers
from shardkeep.saga.state import HERO
from shardkeep.saga.view import see_gate
from shardkeep.ui.keeper.screens.minigame import MinigameScreen
from shardkeep.ui.saga.scene.gate.view import GateView
from shardkeep.ui.saga.screens.ending import EndScreen
from shardkeep.ui.saga.screens.victory_scene import VictoryScene
from tests.saga.staging import Fight
from tests.ui.reading import tooltip, words_on

pytestmark = pytest.mark.slow


@cache
def saved_dusk():
    return played_to("dusk").dumps()


def dusk():
    game = shardkeep.loads(saved_dusk())
    road = game.state.road
    road.last_id += 1
    road.soldiers[:] = [Soldier(road.last_id, 1600)]
    return game


def night():
    game = dusk()
    game.step(OpenGate())
    return shardkeep.loads(game.dumps())


@pytest.fixture
def driver(open_window):
    return open_window((640, 360), SagaDriver)


def watch_out(driver):
    driver.wait_until(lambda: not driver.play.view.is_busy)
    driver.wait(0.1, 0.1)


def test_each_spared_chief_walks_out_and_is_named_with_his_lair(driver):
    game = dusk()
    lairs = [game.run.content.card_of(lair.kind) for lair in game.run.lairs()]
    driver.open(game)
    driver.context.apply(OpenGate())
    driver.wait_until(lambda: isinstance(driver.play.view, GateView))
    driver.wait_until(lambda: not driver.context.is_handing_off)
    named, began = set(), driver.ui.time
    assert "Skip" in words_on(driver).splitlines()
    driver.wait_until(lambda: driver.play.view.director.speech, 5, 0.2)
    driver.wait_until(lambda: not driver.play.view.is_busy, 10, 0.2)
    assert driver.ui.time - began < 9
    for _ in range(9 * len(lairs)):
        driver.wait(0.5, 0.25)
        named |= {*words_on(driver).splitlines()}
    assert {f"You spared the {lair.name}." for lair in lairs} <= named
    assert {game.run.tables.creatures[lair.lair.chief].name for lair in lairs} <= named
    greetings = [game.run.tables.creatures[lair.lair.chief].gate.greeting for lair in lairs]
    assert {f"“{greeting}”" for greeting in greetings} <= named
    assert lairs


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_guard_the_special_and_attack_are_the_rules_own_on_every_device(driver, device):
    game, twin = night(), night()
    driver.open(game)
    boss = game.run.field.enemies()[0]
    for command, key, button in (
        (Special(boss), pygame.K_r, "right_shoulder"),
        (Guard(), pygame.K_d, "left_trigger"),
        (Attack(boss), pygame.K_a, "right_trigger"),
    ):
        watch_out(driver)
        if device == "mouse":
            driver.click(command.__struct_config__.tag)
        else:
            driver.key(key) if device == "keys" else driver.button(button)
        twin.step(command)
        assert game.digest() == twin.digest()


def test_every_event_is_revealed_once_and_the_soldier_is_seen_to_strike(driver):
    game, seen, happened = night(), [], []
    driver.open(game)
    driver.context.watchers.append(seen.append)
    driver.context.listeners.append(happened.extend)
    for _ in range(2):
        driver.click("guard")
    soldier = driver.play.view.director.actors[game.state.road.soldiers[0].id]
    driver.wait_until(lambda: soldier.move)
    assert soldier.move.crosses_to in game.run.field.enemies()
    assert len(seen) < len(happened)
    watch_out(driver)
    assert seen == happened


def test_a_chief_falls_where_he_stood(driver):
    game = night()
    chief = game.state.gate.keeper.battle.enemies[1]
    chief.health = 1
    driver.open(game)
    stood = driver.play.view.locate(chief.id)
    driver.key(pygame.K_2)
    driver.wait(1.8, 0.1)
    assert driver.play.view.director.actors[chief.id].clip == "downfall"
    assert driver.play.view.locate(chief.id) == pytest.approx(stood)


def test_the_bosss_cycle_is_laid_out_and_follows_his_turns(driver):
    game = night()
    driver.open(game)
    moves = game.run.creature(game.run.field.enemies()[0]).gate.moves
    assert {move.name for move in moves} <= {*words_on(driver).splitlines()}
    heavy = next(index for index, move in enumerate(moves) if move.is_heavy)
    assert "a perfect defence strikes back" in tooltip(driver, f"move:{heavy}")
    for _ in range(2):
        driver.click("guard")
    watch_out(driver)
    now = [move.name for move in driver.play.view.keeper.cycle.moves if move.is_now]
    assert now == [moves[1].name]


def test_the_signs_agree_with_the_cycle_and_say_whose_blow_the_soldier_takes(driver):
    driver.open(game := night())
    keeper = driver.play.view.keeper
    boss, chief = keeper.view.foes[:2]
    (now,) = (move for move in keeper.cycle.moves if move.is_now)
    assert sum(now.blows) == sum(sign.amount for sign in boss.intent if sign.omen == "attack")
    assert keeper.icon_of(chief, chief.intent[0]) == "soldier"
    promised, before = keeper.blows(boss)[1].health, game.run.field.health(boss.id)
    assert f"{promised} damage" in words_on(driver)
    driver.click("special")
    assert before - game.run.field.health(boss.id) == promised


def test_a_chief_shows_his_trophy_and_guard_says_that_it_counters(driver):
    driver.open(game := night())
    chief = game.state.gate.keeper.battle.enemies[1].kind
    lair = next(
        it for it in game.run.lairs() if game.run.content.card_of(it.kind).lair.chief == chief
    )
    prize = game.run.content.sources[offers.trophy(game.run, lair.kind).kind].name
    assert f"Its trophy is {prize}" in tooltip(driver, "foe:2")
    assert "with 50% of an attack" in tooltip(driver, "guard")


def test_staggers_are_counted_on_a_boss_until_he_is_shown_to_lose_his_attack(driver):
    game = night()
    boss = next(it.id for it in see_gate(game.run).foes if it.is_boss)
    seen = []
    for _ in range(3):
        statuses.stagger(game.run, Origin(HERO, "sword", HERO), boss, 1)
        game.run.pending.clear()
        driver.open(game)
        driver.wait(0.2, 0.1)
        foe = next(it for it in driver.play.view.keeper.view.foes if it.id == boss)
        count = {"1/3", "2/3"} & set(words_on(driver).splitlines())
        seen.append((count, foe.intent[0].text == "Loses its attack"))
    assert seen == [({"1/3"}, False), ({"2/3"}, False), (set(), True)]


def at_a_heavy_blow():
    game = night()
    while not game.state.gate.keeper.battle.minigame:
        game.run.field.set_hero_health(game.run.me.max_health, game.run.me.max_health)
        game.step(Guard())
    return shardkeep.loads(game.dumps())


def test_a_heavy_move_is_met_in_the_arena_and_resumes_where_it_was_left(driver):
    driver.open(game := at_a_heavy_blow())
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    driver.wait(0.6, 0.2)
    driver.click("start")
    driver.wait_until(lambda: driver.screen.attempt.puzzle.time > 0.3)
    puzzle = driver.screen.attempt.puzzle
    driver.ui.go_home()
    driver.open(shardkeep.loads(game.dumps()))
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    assert driver.screen.attempt.puzzle.time == puzzle.time


def test_a_mini_game_that_can_lessen_no_damage_is_said_to_be_for_the_riposte(driver):
    game = at_a_heavy_blow()
    game.run.me.guard = 1000
    driver.open(game)
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    driver.wait(0.6, 0.2)
    assert "Defend perfectly to strike back!" in words_on(driver)


def test_neither_the_shard_nor_an_achievement_is_seen_before_the_boss_falls(driver):
    game, seen = night(), []
    enemies = game.state.gate.keeper.battle.enemies
    del enemies[1:]
    enemies[0].health = 1
    driver.open(game, is_kept=True)
    driver.context.watchers.append(seen.append)
    driver.click("attack")
    assert game.run.hero.shards
    while not any(isinstance(event, Died) for event in seen):
        assert not driver.sees("shard_1")
        assert not driver.ui.notices.box_of("achievement")
        driver.wait(0.25, 0.25)
    driver.wait_until(
        lambda: driver.sees("shard_1") and driver.ui.notices.box_of("achievement"), 20, 0.25
    )


def test_a_perfect_defence_is_seen_to_strike_back(driver):
    game, seen = at_a_heavy_blow(), []
    driver.open(game)
    driver.context.watchers.append(seen.append)
    driver.ui.close(driver.screen)
    driver.play.view.keeper.apply(Defend(1.0))
    driver.wait_until(lambda: any(isinstance(event, events.Riposted) for event in seen), frame=0.02)
    assert "Riposte!" in words_on(driver)
    assert driver.play.view.director.actors[0].move


def test_a_guard_that_stops_a_blow_whole_is_seen_to_strike_back(driver):
    game, seen = night(), []
    game.state.road.soldiers.clear()
    driver.open(game)
    driver.context.watchers.append(seen.append)
    for _ in range(2):
        watch_out(driver)
        driver.click("guard")
    driver.wait_until(lambda: any(isinstance(event, events.Riposted) for event in seen), frame=0.02)
    assert driver.play.view.director.actors[0].move


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1024, 576), 125)])
def test_no_tooltip_covers_the_boss_or_his_moves(driver, size, scale):
    driver.resize(size)
    driver.ui.settings.ui_scale = scale
    driver.open(night())
    watch_out(driver)
    controls = driver.ui.controls
    moves = [name for name in controls.names() if name.startswith("move:")]
    foes = [name for name in controls.names() if name.startswith("foe:")]
    for name in ("attack", "guard", "special", *moves, *foes):
        driver.hover(name)
        driver.wait(0.1, 0.1)
        tip = driver.ui.notices.tooltip
        covered = [it for it in ("foe:1", *moves) if tip.colliderect(controls.find(it).box)]
        assert (name, covered) == (name, [])


def test_a_watched_bot_fights_the_night_to_its_end_and_that_end_can_be_resumed(driver):
    driver.ui.settings.fast_battles = True
    driver.open(game := played_to("night"), is_watched=True)
    driver.wait_until(lambda: not game.state.gate.keeper.battle, 300, 0.3)
    driver.open(shardkeep.loads(game.dumps()))
    driver.wait(0.3, 0.1)
    assert isinstance(driver.play.view, GateView)
    assert not driver.sees("attack")


def test_the_gate_fits_the_compact_area(driver):
    driver.resize((1024, 576))
    driver.ui.settings.ui_scale = 125
    driver.open(night())
    driver.button("right")
    assert misprints(driver) + out_of_reach(driver.ui) == []


def test_the_last_door_opens_before_the_score_and_his_party_falls_before_his_last_words(driver):
    game, seen = played_to("night", act=4), []
    boss = game.state.gate.keeper.battle.enemies[0]
    boss.health, driver.ui.settings.fast_battles = 1, True
    driver.open(game)
    driver.context.watchers.append(seen.append)
    driver.click("attack")
    driver.wait_until(lambda: isinstance(driver.screen, VictoryScene), 60, 0.2)
    names = [type(event).__name__ for event in seen if isinstance(event, Died | Spoke)]
    assert names == ["Died", "Died", "Spoke", "Died"]
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen), 15, 0.5)


def test_a_defeat_at_the_gate_says_how_near_the_hero_came(driver):
    game = at_a_heavy_blow()
    game.run.field.set_hero_health(1, 100)
    game.run.me.guard, boss = 0, game.state.gate.keeper.battle.enemies[0]
    driver.open(game)
    driver.ui.close(driver.screen)
    driver.play.view.keeper.apply(Defend(0.0))
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen), 30, 0.2)
    assert f"with {boss.health} of {boss.max_health} health still to go" in " ".join(
        words_on(driver).split()
    )


def test_the_first_turns_hint_is_done_with_once_that_turn_is_played(driver):
    driver.open(night(), is_kept=True)
    driver.wait_until(lambda: "two actions a turn" in words_on(driver), 10, 0.2)
    driver.wait(0.4, 0.2)
    for _ in range(2):
        watch_out(driver)
        driver.click("guard")
    watch_out(driver)
    assert driver.context.session.knows("saga.turns")


def giant(*moves):
    """A fight with a boss who has these moves, and then a plain one."""
    cycle = [*moves, {"name": "Nudge", "damage": 10}]
    return Fight("gate", ["giant"], tables={"creatures": {"giant": {"gate": {"moves": cycle}}}})


def test_a_move_whose_first_blow_is_empowered_lists_each_size(driver):
    fight = giant({"name": "Jab", "damage": 100, "times": 3})
    fight.fighter().empowered = 40
    driver.open(fight.game)
    assert "14+10×2" in words_on(driver).splitlines()


def test_an_enemy_that_has_lost_its_attack_is_said_to_act_again(driver):
    fight = Fight("gate")
    statuses.stagger(fight.run, Origin(HERO, ""), fight.enemies[0], 1)
    driver.open(fight.game)
    assert "Staggered: it loses one attack" in tooltip(driver, "foe:1")
    for _ in range(2):
        driver.click("guard")
        watch_out(driver)
    words = tooltip(driver, "foe:1")
    assert "attacks for 8" in words
    assert "Recovering: it acts again" in words
    assert "loses one attack" not in words


def test_a_turn_of_many_blows_is_shown_faster(driver):
    def seconds_for(times):
        fight = giant({"name": "Jab", "damage": 10, "times": times})
        fight.run.field.ruleset.battle.actions = 1
        driver.open(fight.game)
        driver.wait(1, 0.5)
        driver.click("attack")
        began = driver.ui.time
        driver.wait_until(lambda: not driver.play.view.is_busy, 20, 0.05)
        return driver.ui.time - began

    assert seconds_for(12) < 1.5 * seconds_for(3)


@pytest.mark.parametrize(("guard", "may_skip"), [(90, True), (0, False)])
def test_a_minigame_that_can_save_no_health_may_be_skipped(driver, guard, may_skip):
    fight = giant({"name": "Smash", "damage": 300, "is_heavy": True})
    fight.run.me.guard = guard
    fight.be_attacked()
    driver.open(fight.game)
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    assert driver.sees("forgo") == may_skip
    if may_skip:
        assert "Defend perfectly to strike back!" in words_on(driver)
        driver.click("forgo")
        watch_out(driver)
        assert (driver.screen, fight.run.health) == (driver.play, 100)
        assert fight.run.field.ruleset.battle.turn == 2


def test_a_move_that_comes_under_a_still_pointer_opens_no_tooltip(driver):
    fight = giant({"name": "Smash", "damage": 300, "is_heavy": True})
    fight.be_attacked()
    driver.open(fight.game)
    driver.wait_until(lambda: isinstance(driver.screen, MinigameScreen))
    driver.perform(Defend(0))
    watch_out(driver)
    assert driver.ui.controls.hovered == "move:1"
    assert "It attacks for" not in words_on(driver)
    x, y = driver.ui.controls.mouse
    assert "It attacks for" in tooltip(driver, (x - 10, y))


def test_an_attack_that_would_heal_its_target_says_so(driver):
    rule = {"on": "hurt", "do": "heal", "amount": 150, "of": "event"}
    fight = giant({"name": "Sulk", "damage": 10, "stance": {"name": "Sulking", "rules": [rule]}})
    fight.run.field.ruleset.find_enemy(fight.enemies[0]).health = 150
    driver.open(fight.game)
    assert "10, but it heals 15" in words_on(driver).splitlines()
    fight.hit()
    assert fight.health() == 155


def test_a_long_stance_has_its_headline_among_a_full_line(driver):
    stance = {"name": "Sulking", "text": "This turn he is in a very long sulk indeed. " * 2}
    moves = [{"name": "Sulk", "damage": 10, "stance": stance}]
    tables = {"creatures": {"giant": {"gate": {"moves": moves}}}}
    driver.open(Fight("gate", ["giant", *["headman"] * 4], tables=tables).game)
    driver.wait(0.5, 0.25)
    assert driver.ui.notices.box_of("headline")
