"""A small sample of tools/balance.py. It catches gross drift; the tool checks the real targets."""

import math
from statistics import mean

import pytest
from balancing.keeper import (
    BANDS,
    BOSSES,
    CLEAR_RISE,
    SETTINGS,
    Bout,
    Tally,
    first_tries_won,
    measure,
    targets,
)
from balancing.keeper_players import BUILDS, LAZY
from balancing.keeper_turns import is_decisive
from balancing.results import Sample

from tests.campaigns.keeper.arena import Arena
from tools import balance

OFTEN = (40,) * len(BANDS)
WINNER = Tally(100, 75, 10, 4, 50, 99, dict.fromkeys(BOSSES, 75), specials=6)
SOUND = {
    "smart": WINNER._replace(habits=dict.fromkeys(LAZY, OFTEN)),
    **dict.fromkeys(BUILDS, WINNER),
    **dict.fromkeys(LAZY, Tally(10, math.inf, 50, 15, 100, 80, {}, bands=OFTEN)),
    "shops at random": Tally(20, math.inf, 30, 5, 90, 80, {}),
    "random": Tally(0, math.inf, 50, 15, 100, 80, {}),
}


@pytest.mark.parametrize("mode", SETTINGS)
def test_smart_wins_in_good_time_and_shopping_matters(mode):
    smart = measure(mode, "smart", Sample(range(3)))
    assert smart.won == 100
    assert 50 <= smart.battles <= 90
    assert smart.defeats > 0
    assert smart.specials <= 6
    assert min(mean(smart.habits[habit]) for habit in LAZY) >= 40
    assert mean(won for won in smart.first_tries.values() if not math.isnan(won)) >= 75
    assert measure(mode, "shops at random", Sample(range(1))).defeats >= CLEAR_RISE * smart.defeats


@pytest.mark.parametrize("mode", SETTINGS)
def test_random_play_does_not_beat_the_keeper(mode):
    assert measure(mode, "random", Sample(range(4))).won == 0


def test_each_boss_must_fall_at_three_first_tries_in_four():
    hard = SOUND["smart"].first_tries | {"sprite_lord": 74}
    tallies = SOUND | {"smart": SOUND["smart"]._replace(first_tries=hard)}
    missed = [name for name, is_met in targets("standard", tallies) if not is_met]
    assert missed == ["smart beats Sprite Lord at 75% of first tries"]


@pytest.mark.parametrize("mode", SETTINGS)
def test_a_lazy_player_must_lose_in_every_band_and_a_winner_must_choose_its_items(mode):
    tallies = SOUND | {
        "leftmost": SOUND["leftmost"]._replace(bands=(*OFTEN[1:], 39)),
        "weakest": SOUND["weakest"]._replace(won=11),
        "healer": WINNER._replace(specials=7),
    }
    assert [name for name, is_met in targets(mode, tallies) if not is_met] == [
        "healer wins with at most half of the special items",
        "weakest wins at most 10% of games",
        "leftmost loses 40% of its own battles in every band",
    ]


@pytest.mark.parametrize(("health", "is_deciding"), [(20, True), (60, False)])
def test_a_choice_decides_a_battle_when_one_action_loses_it(health, is_deciding):
    arena = Arena('enemies.killer = { name = "Killer", health = 10, damage = 40 }')
    arena.meet("goblin", "killer", health=health)
    arena.battle.actions = 1
    assert is_decisive(arena.game) == is_deciding


def test_only_the_first_battle_with_a_boss_in_each_game_counts():
    won, lost = (Bout(10, False, is_lost, True, 0, "angel") for is_lost in (False, True))
    never_met = [won._replace(boss=None)]
    assert first_tries_won([[lost, won, won], [won, lost], never_met], "angel") == 50


def test_the_tool_names_each_missed_target():
    tallies = SOUND | {
        "smart": SOUND["smart"]._replace(battles=91, defeats=21),
        "random": SOUND["random"]._replace(won=1),
    }
    assert [name for name, is_met in targets("wild", tallies) if not is_met] == [
        "smart wins in a median of 50-90 battles",
        "random never wins",
        "shopping at random loses 1.5 times as often",
    ]


@pytest.mark.parametrize(("random_wins", "status"), [(0, 0), (1, 1)])
def test_the_tool_prints_its_table_and_fails_on_a_miss(random_wins, status, monkeypatch, capsys):
    tallies = SOUND | {"random": SOUND["random"]._replace(won=random_wins)}
    monkeypatch.setattr("balancing.keeper.measure", lambda mode, player, sample: tallies[player])
    assert balance.main(["keeper", "--mode", "wild"]) == status
    printed = capsys.readouterr()
    assert "| `wild` | smart | 100% | 75 | 10.0% | 4.0% | 50.0% | 99.0% |" in printed.out
    assert printed.err == "Missed on wild: random never wins\n" * status
