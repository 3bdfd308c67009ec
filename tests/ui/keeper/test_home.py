"""The shops, the door and the mini-games, through the real window."""

import copy
import random

import pygame
import pytest
from driver import KeeperDriver

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack
from shardkeep.campaigns.keeper.loading import keeper_content
from shardkeep.campaigns.keeper.minigames.catalogue import PUZZLES
from shardkeep.campaigns.keeper.state import Item
from shardkeep.ui.keeper.defence import DefenceScreen
from shardkeep.ui.keeper.hints import AT_HOME, IN_BATTLE, lessons
from shardkeep.ui.navigation import offer_game
from tests.ui.reading import tooltip, words_on

TABLES = keeper_content().tables
BOSSES = {spec.minigame: kind for kind, spec in TABLES.enemies.items() if spec.minigame in PUZZLES}
STEP = 0.04


def test_a_purchase_is_previewed_made_once_and_kept(driver, start):
    state = start(coins=1000)
    assert "HP 60 › 66" in words_on(driver)
    driver.key(pygame.K_2)
    driver.key(pygame.K_2)
    assert state.items == [Item("padded_vest")]
    assert "Bought" in words_on(driver)
    driver.key(pygame.K_i)
    assert "+6 HP each." in tooltip(driver, "owned:0")


def test_what_is_locked_says_what_unlocks_it(driver, start):
    start(coins=0)
    assert "more coins" in tooltip(driver, "buy:whetstone")
    driver.click("tab:tokens")
    assert "when you find your first shard" in words_on(driver)
    driver.click("tab:keeper")
    assert "opens with all 6 shards. You have 0." in words_on(driver)
    assert not driver.sees("challenge")


def test_the_token_shop_sells_a_missing_shard(driver, start):
    state = start(shards=["death_shard"], tokens=4)
    driver.key(pygame.K_t)
    assert not driver.sees("buy:death_shard")
    driver.click("buy:hell_shard")
    assert (state.shards, state.tokens) == (["death_shard", "hell_shard"], 0)


def test_the_door_shows_the_stats_without_items(driver, start):
    start(level=50, shards=list(TABLES.shards), items=[Item("padded_vest")])
    driver.key(pygame.K_k)
    assert {"248 HP", "45 Attack", "(254 with your items)"} <= {*words_on(driver).splitlines()}


def perfect_play(puzzle):
    """Searches copies of a puzzle for the keys, or None for a wait, that score 1."""
    if puzzle.score is not None:
        return [] if puzzle.score == 1 else None
    keys = [answer.key for answer in puzzle.scene().answers]
    can_wait = puzzle.is_timed and len(keys) < 2
    for key in [*keys, None] if can_wait else keys:
        trial = copy.copy(puzzle)
        trial.__dict__.update({k: list(v) for k, v in vars(puzzle).items() if isinstance(v, list)})
        trial.answer(key) if key else trial.pass_time(STEP)
        if (rest := perfect_play(trial)) is not None:
            return [key, *rest]
    return None


def dodge_the_waves(driver, puzzle):
    while puzzle.score is None:
        tiles = puzzle.scene().rows[0].tiles
        lane = next(index for index, tile in enumerate(tiles) if tile.face)
        clear = min(
            (i for i, tile in enumerate(tiles) if not tile.mark), key=lambda i: abs(i - lane)
        )
        if clear == lane:
            driver.app.frame(STEP)
        else:
            driver.click("answer:left" if clear < lane else "answer:right")


@pytest.mark.parametrize("is_timed", [True, False], ids=["timed", "untimed"])
@pytest.mark.parametrize("name", PUZZLES)
def test_each_mini_game_explains_itself_and_a_perfect_score_quarters_the_blow(
    open_window, driver, start, name, is_timed
):
    driver.ui.settings.timed_minigames = is_timed

    def alone(battle):
        boss = battle.enemies[0]
        battle.enemies, boss.health, boss.intent.damage = [boss], 10_000, 48
        boss.max_health = boss.health

    state = start(BOSSES[name], level=30, arrange=alone)
    driver.key(pygame.K_1)
    driver.key(pygame.K_1)
    driver.wait_until(lambda: isinstance(driver.screen, DefenceScreen))
    puzzle = driver.screen.puzzle
    driver.wait(1, 0.1)
    assert puzzle.how in words_on(driver)
    assert (puzzle.is_timed, puzzle.time) == (is_timed, 0)
    driver.key(pygame.K_SPACE)
    if is_timed and name == "lanes":
        dodge_the_waves(driver, puzzle)
    else:
        for key in perfect_play(puzzle):
            driver.answer(key) if key else driver.app.frame(STEP)
    driver.app.frame(0)
    assert "Perfect! You stop 75% of the blow." in words_on(driver)
    driver.wait_until(lambda: driver.screen is driver.play)
    assert state.battle.max_health - state.battle.health == 12


def test_a_timed_game_left_alone_scores_nothing(driver, start):
    state = start("demon_lord", level=30)
    driver.perform(Attack(1))
    driver.key(pygame.K_1)
    driver.wait_until(lambda: driver.sees("start"))
    driver.wait(0.5, 0.1)
    driver.click("start")
    driver.wait_until(lambda: driver.screen is driver.play, 10)
    assert state.battle.max_health - state.battle.health == 13


def test_practice_changes_nothing_and_an_untimed_game_is_explained_only_once(driver, start):
    start()
    driver.key(pygame.K_p)
    driver.click("timed_minigames")
    before = driver.play.table.game.digest()
    driver.click("practise:bar")
    driver.wait(0.5, 0.1)
    driver.click("start")
    driver.click("answer:1")
    driver.click("again")
    assert driver.sees("answer:1")
    driver.click("done")
    assert driver.play.table.game.digest() == before


def test_every_hint_has_a_situation():
    assert set(lessons().hints) == {*IN_BATTLE, *AT_HOME}


def test_random_input_breaks_nothing(open_window):
    driver, chance = open_window((640, 360), KeeperDriver), random.Random(1)
    driver.click("keeper")
    driver.click("Wild")
    state = driver.play.table.state
    state.stage, state.level, state.coins = 9, 30, 3000
    avoided = ("leave", "quit", "main_menu")
    for _ in range(1200):
        controls = driver.ui.controls
        names = [name for name in controls.names() if name not in avoided]
        control = controls.find(chance.choice(names)) if names else None  # the Hymn is showing
        if control and control.keys and chance.random() < 0.6:
            driver.key(chance.choice(control.keys))
        elif control and control.box:
            driver.click(control.name)
        driver.app.frame(0.1)
    assert state.tally.battles > 0


def test_a_double_click_cannot_abandon_a_saved_climb(driver, start):
    start(stage=47)
    driver.ui.go_home()
    driver.wait(0.1)
    driver.click("keeper")
    driver.click("New game")
    driver.wait(1, 0.1)
    driver.click("Wild")
    driver.click(driver.ui.controls.mouse)
    assert "Stage 47" in words_on(driver)
    assert driver.sees("Start over")


def test_quitting_on_a_mini_games_result_keeps_its_score(open_window, driver, start):
    driver.ui.settings.timed_minigames = False
    start("death")
    driver.perform(Attack(1))
    driver.key(pygame.K_1)
    driver.wait_until(lambda: driver.sees("start"))
    driver.wait(0.5, 0.1)
    driver.click("start")
    driver.click("answer:1")
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    battle = driver.play.table.state.battle
    assert (battle.minigame, battle.turn) == (None, 2)


def test_an_ending_missed_by_quitting_is_shown_on_return_and_only_once(open_window, driver, start):
    start(won_on_stage=60)
    assert driver.sees("play_on")
    driver = open_window(kind=KeeperDriver)
    driver.click("continue")
    driver.wait(0.1)
    assert driver.sees("fight")


@pytest.mark.parametrize("name", ["", r"\u200b", r"a\u0000b"])
def test_a_mod_with_unprintable_names_can_be_played(driver, tmp_path, name):
    (tmp_path / "mod/keeper").mkdir(parents=True)
    for table, kind in (("shards", "hell_shard"), ("items", "whetstone"), ("enemies", "goblin")):
        (tmp_path / f"mod/keeper/{table}.toml").write_text(f'{kind}.name = "{name}"')
    offer_game(driver.ui, shardkeep.new_game("keeper", seed=1, mods=[tmp_path / "mod"]))
    driver.wait(0.1)
    driver.click("buy:whetstone")
    assert driver.play.table.state.items == [Item("whetstone")]
