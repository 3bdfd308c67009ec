"""Battles through the real window. Expected numbers are from the rulebook's worked examples."""

import re
from unittest.mock import patch

import pygame
import pytest
from driver import KeeperDriver

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack, Defend, Fight, Heal
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.state import Item
from shardkeep.storage.profile import read_profile
from shardkeep.ui.art import chrome
from shardkeep.ui.keeper.hud.hints import lessons
from shardkeep.ui.navigation import watch_game
from shardkeep.ui.toolkit.canvas import Canvas
from tests.ui.reading import tooltip, words_on

TRIO = ("goblin", "warrior", "giant")


def test_a_newcomer_buys_fights_quits_mid_battle_continues_and_wins(open_window, monkeypatch):
    monkeypatch.setattr("shardkeep.campaigns.RANDOM_SEEDS", 1)
    driver = open_window(kind=KeeperDriver)
    driver.click("keeper")
    driver.click("Standard")
    assert "HP 60 › 65" in words_on(driver)
    driver.click("buy:padded_vest")
    assert driver.play.context.view.stats.health == 65
    driver.key(pygame.K_RETURN)
    driver.settle()
    driver.wait(0.1)
    assert lessons().hints["attack"].text in words_on(driver)
    driver.key(pygame.K_1)
    left_at = driver.play.context.game.digest()
    driver.send(pygame.QUIT)

    driver, advisor = open_window(kind=KeeperDriver), shardkeep.new_bot("keeper", "smart")
    driver.click("continue")
    game = driver.play.context.game
    assert game.digest() == left_at
    while game.state.battle:
        driver.perform(game.parse(advisor.choose(game)))
    assert "Victory!" in words_on(driver)
    assert "Stage 2" in words_on(driver)


def test_intents_the_total_and_the_target_are_shown_and_then_happen(driver, start):
    state = start(*TRIO)
    shown = words_on(driver).splitlines()
    assert {"7", "5", "3", "Incoming 15", "Kills it", "Dread in 19 turns"} <= {*shown}
    driver.perform(Attack(1))
    assert {"Incoming 8", "Takes 10"} <= {*words_on(driver).splitlines()}
    driver.perform(Attack(2))
    assert (state.battle.health, state.coins) == (52, 58)
    assert {"You are hit by Warrior for 5.", "52 / 60"} <= {*words_on(driver).splitlines()}


def test_a_lethal_turn_is_announced_and_defeat_names_the_killer(driver, start):
    start("giant", "warrior", health=8)
    assert "Lethal!" in words_on(driver)
    driver.perform(Attack(1))
    driver.perform(Attack(1))
    assert "Defeated by Warrior." in words_on(driver)
    assert "HP lost: 5 to Warrior, 3 to Giant." in words_on(driver)


def test_the_locations_rule_and_countdown_stay_on_screen(driver, start):
    start("giant", location="lava_zone")
    assert "costs all fighters 50% of your HP" in words_on(driver)
    assert "Eruption in 3 turns" in words_on(driver)


def test_a_refused_heal_costs_no_action(driver, start):
    state = start(*TRIO)
    driver.key(pygame.K_h)
    assert "You are at full health." in words_on(driver)
    assert state.battle.actions == 2


def test_a_key_pressed_during_the_enemies_turn_only_skips_it(driver, start):
    state = start("giant")
    for _ in range(3):
        driver.key(pygame.K_a)
    assert (state.battle.turn, state.battle.actions, state.battle.enemies[0].health) == (2, 2, 30)


def test_animations_pass_unaided_and_faster_on_request(driver, start):
    def frames_for_a_turn():
        driver.key(pygame.K_3)
        driver.key(pygame.K_3)
        began = driver.ui.time
        driver.wait_until(lambda: not driver.play.context.is_behind, frame=0.02)
        return driver.ui.time - began

    start(*TRIO)
    slow = frames_for_a_turn()
    driver.click("fast_battles")
    assert frames_for_a_turn() < slow / 2


def test_mashing_an_enemys_key_buys_nothing_at_home(driver, start):
    state = start("goblin")
    for _ in range(20):
        driver.key(pygame.K_1)
        driver.wait(0.2, 0.1)
    assert state.battle is None
    assert state.coins == 58


def test_k23_the_bug_is_masked_on_every_part_of_the_screen(driver, start):
    def with_telling_numbers(battle):
        bug = battle.enemies[0]
        bug.health, bug.max_health, bug.intent.damage = 777, 777, 131

    start("bug", level=40, arrange=with_telling_numbers)
    seen = ""
    for command in (Attack(1), Attack(1), Defend(0)):
        driver.perform(command)
        seen += tooltip(driver, "foe:1") if driver.sees("foe:1") else words_on(driver)
    assert "You are hit by <bug?> for ???." in seen
    assert "Incoming ???" in seen
    assert not re.search(r"777|747|717|131", seen)


def test_fleeing_asks_first_except_from_the_overlord(driver, start):
    state = start("goblin")
    driver.key(pygame.K_f)
    driver.click("Stay")
    assert state.battle
    driver.ui.go_home()
    state = start("overlord")
    assert "You cannot win this." in words_on(driver)
    driver.key(pygame.K_f)
    assert state.report.end == "escaped"


def test_nine_enemies_stand_apart_and_in_view(driver, start):
    start("demon_lord", *["mini_radioactive_slime", "giant"] * 4)
    boxes = [driver.ui.controls.find(f"foe:{n}").box.inflate(-1, 0) for n in range(1, 10)]
    assert all(driver.ui.canvas.area.contains(box) for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_the_keeper_is_fought_through_his_three_stages_to_the_ending(open_window, start, driver):
    state = start(level=1500, shards=list(keeper_content().tables.shards))
    game, acts = driver.play.context.game, []
    driver.click("tab:keeper")
    driver.click("challenge")
    driver.wait_until(lambda: "Six shards, and you have brought them" in words_on(driver), 5)
    driver.settle()
    while state.battle:
        acts.append(state.battle.act)
        driver.perform(next(c for c in game.choices() if not isinstance(c, Heal)))
    assert sorted(set(acts)) == [1, 2, 3]
    driver.click("play_on")
    assert driver.sees("fight")
    driver.ui.go_home()
    assert "keeper_last_boss" in read_profile()[0].milestones
    assert "the Keeper is beaten" in words_on(driver)


@pytest.mark.parametrize("mode", ["standard", "wild"])
def test_a_watched_bot_climbs_past_a_boss_alone(open_window, mode):
    driver = open_window((640, 360), KeeperDriver)
    driver.ui.settings.fast_battles = True
    game, bot = (
        shardkeep.new_game("keeper", seed=2, mode=mode),
        shardkeep.new_bot("keeper", "smart"),
    )
    while game.state.stage < 9:
        game.apply(bot.choose(game))
    watch_game(driver.ui, game, bot)
    driver.wait_until(lambda: game.state.beaten, 600)
    driver.ui.go_home()
    assert read_profile()[0].milestones == []


def test_an_enemy_keeps_its_number_when_another_dies(driver, start):
    state = start(*TRIO)
    driver.perform(Attack(1))
    driver.key(pygame.K_3)
    assert [enemy.health for enemy in state.battle.enemies] == [15, 40]


def test_home_reports_the_new_level_even_after_a_restart(open_window, driver, start):
    start("goblin")
    driver.perform(Attack(1))
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    assert "Level 1, +3 HP." in words_on(driver)


def test_the_warning_counts_what_the_location_charges_for_the_actions_left(driver, start):
    start("giant", location="gates_to_hell", health=5)
    assert {"Incoming 5", "Lethal!"} <= {*words_on(driver).splitlines()}


def digits_from_the_left(driver):
    foes = [driver.ui.controls.find(f"foe:{foe.number}") for foe in driver.play.context.view.foes]
    return [int(chr(foe.keys[0])) for foe in sorted(foes, key=lambda foe: foe.box.left)]


@pytest.mark.parametrize(("others", "digits"), [(2, range(2, 7)), (6, range(1, 10))])
def test_the_digits_rise_from_left_to_right_after_a_summon(driver, start, others, digits):
    state = start("lava_slime", *["giant"] * others, level=100)
    driver.perform(Attack(1))
    driver.wait(0.5, 0.1)
    assert digits_from_the_left(driver) == [*digits]
    last = state.battle.enemies[-1]
    driver.key(pygame.K_0 + digits[-1])
    assert last not in state.battle.enemies


def test_the_bug_is_introduced_as_a_character(driver, start):
    start(stage=10, next_boss="bug")
    assert "Boss: <bug?> the Glitch" in words_on(driver)
    driver.perform(Fight())
    assert "It garbles its own numbers" in tooltip(driver, "foe:1")


@pytest.mark.parametrize(
    "foes", [(), ("sprite_lord", "fairy"), ("demon_lord", *["fairy", "giant"] * 4)], ids=len
)
def test_no_tooltip_covers_its_enemy_or_its_ware_in_the_compact_area(driver, start, foes):
    driver.ui.settings.ui_scale, driver.ui.settings.hints = 125, False
    start(*foes, coins=0, stock=[Item(kind) for kind in ("chain_flail", "war_drum")])
    controls = driver.ui.controls
    for name in [name for name in controls.names() if name.startswith(("foe:", "ware:"))]:
        driver.hover(name)
        with patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as boxes:
            driver.app.frame(0)
        _, piece, tip = boxes.call_args.args
        assert piece is chrome.parchment
        assert not tip.colliderect(controls.find(name).box), name


def test_the_log_is_kept_and_reworded_when_the_language_changes(driver, start):
    start(*TRIO)
    driver.perform(Attack(driver.play.context.target.id))
    english = [entry.text for entry in driver.play.context.director.log]

    def log_in(code):
        driver.ui.settings.language = code
        driver.wait(0.1)
        return [entry.text for entry in driver.play.context.director.log]

    german = log_in("de")
    assert len(german) == len(english) > 1
    assert {*german}.isdisjoint(english)
    assert log_in("en") == english
