"""Winning and losing (L33, L34)."""

import pytest

from tests.campaigns.loop.arena import NO_DROPS, Arena
from tests.campaigns.loop.maps import all_of, any_of, reach


def outcome(goal, *, experience=0, **scene):
    arena = Arena(goal=goal, **scene)
    arena.hero.experience = experience
    arena.advance()
    return arena.game.outcome


@pytest.mark.parametrize("what", ["experience", "gold", "cycles"])
def test_l33_a_goal_holds_from_its_quantity_upward(what):
    assert [outcome(reach(what, 7), **{what: have}) for have in (6, 7, 8)] == [None, "won", "won"]


@pytest.mark.parametrize(
    ("gold", "cycles", "both", "either"),
    [(0, 0, None, None), (1, 0, None, "won"), (0, 1, None, "won"), (1, 1, "won", "won")],
)
def test_l33_and_needs_all_its_subgoals_and_or_any(gold, cycles, both, either):
    subgoals = reach("gold", 1), reach("cycles", 1)
    assert outcome(all_of(*subgoals), gold=gold, cycles=cycles) == both
    assert outcome(any_of(*subgoals), gold=gold, cycles=cycles) == either


def test_l33_gold_that_was_spent_no_longer_counts():
    arena = Arena(gold=200, goal=all_of(reach("gold", 200), reach("cycles", 2)))
    arena.visit_shop()
    arena.do("buy", kind="sword")
    arena.complete_cycle()
    assert (arena.view["cycles"], arena.game.outcome) == (2, None)


def test_l33_goals_nest_32_deep():
    goal = reach("gold", 1)
    for group in [all_of, any_of] * 16:
        goal = group(goal)
    assert (outcome(goal), outcome(goal, gold=1)) == (None, "won")


def test_l33_the_bosses_goal_needs_both_dead():
    arena = Arena(NO_DROPS, "items.sword.damage = 400", goal={"goal": "bosses"}, cycles=39)
    arena.hero.experience = 10_000
    arena.complete_cycle()
    doggie, elan = arena.state.enemies
    outcomes = []
    for boss, place in ((doggie, 5), (elan, 15)):
        boss.place = place
        arena.step_onto(place)
        arena.fight()
        outcomes.append(arena.game.outcome)
    assert outcomes == [None, "won"]


def test_l33_a_sale_can_win_the_game():
    arena = Arena(bag=["staff"], goal=reach("gold", 24))
    arena.visit_shop()
    assert arena.do("sell", kind="staff").of("ended").each("outcome") == ["won"]


def test_l33_the_view_shows_progress():
    goal = any_of(reach("gold", 50), reach("cycles", 3))
    assert Arena(goal=goal, gold=20).view["goal"] == {
        "goal": "OR",
        "have": 0,
        "need": 1,
        "subgoals": [
            {"goal": "gold", "have": 20, "need": 50},
            {"goal": "cycles", "have": 0, "need": 3},
        ],
    }


@pytest.mark.parametrize(
    ("scene", "result", "cause"),
    [
        ({"goal": reach("experience", 5)}, "won", "goal"),
        ({"health": 5}, "lost", "death"),
        ({"rules": {"cycle_limit": 1}}, "lost", "deadline"),
    ],
)
def test_l34_an_ending_is_announced_once_and_is_final(scene, result, cause):
    arena = Arena(bag=["helmet"], **scene)
    arena.put("slug", 1)
    arena.complete_cycle()
    (ending,) = arena.fight().of("ended")
    assert (ending["outcome"], ending["cause"], arena.game.outcome) == (result, cause, result)
    assert arena.game.legal_commands() == []
    assert "over" in arena.refuses("advance")


def test_l34_the_summary_names_the_killer_and_accounts_for_all_health_lost():
    arena = Arena("enemies.vampire.critical.chance = 0", health=42)
    arena.meet("slug", "vampire")
    arena.fight()
    figures = arena.game.summary().figures
    assert (figures["killer"], figures["kills"]) == ("vampire", {"slug": 1})
    assert figures["damage_taken"] == {"slug": 5, "vampire": 37}
