import re

import pytest

from shardkeep.campaigns.keeper.text.narration import HOPELESS
from shardkeep.campaigns.keeper.view import see_battle
from tests.terminal.players import AtLines, AtScreen, at_home, facing

NINE = (
    "bug", "mini_radioactive_slime", "super_charged_bird", "electric_mutant", "absorb_sprite",
    "swap_sprite", "overloaded_zombie", "burning_mutant", "debuff_sprite",
)  # fmt: skip


@pytest.mark.parametrize("location", at_home().run.tables.locations)
def test_nine_enemies_fit_in_80_by_24_with_everything_else(location):
    game = facing(*NINE, stage=45, location=location)
    game.run.battle.poison, game.run.battle.enemies[1].quirk = 3, "defensive"
    view = see_battle(game.run)
    [screen] = AtScreen().play(game)
    rows, text = screen.splitlines(), " ".join(screen.split())
    assert len(rows) == 24
    assert max(map(len, rows)) <= 80
    assert not re.search(r"↓ \d+ more", screen)
    countdowns = [countdown.text for countdown in view.countdowns]
    for fact in (view.place.rule, *countdowns, "Incoming: ", "Lethal", "Log ─", "q Quit"):
        assert fact in text
    for number, foe in enumerate(view.foes, 1):
        [row] = (row for row in rows if row.startswith(f" {number} {foe.name[:12]}"))
        intent = re.search(rf" {foe.blow} +{foe.dodge}% (.+)", row)[1]
        assert all(str(sign.amount) in intent for sign in foe.intent if sign.amount)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 1), (20, 6), (40, 12), (60, 18), (200, 60)])
def test_any_size_of_terminal_is_playable(size):
    game = facing(*NINE, stage=45)
    for screen in AtScreen("page_down", "i", "q", "l", "q", "2", "f", "y", "s", size=size).play(
        game
    ):
        rows = screen.splitlines()
        assert len(rows) <= size[1]
        assert all(len(row) <= size[0] for row in rows)
    assert game.state.report.end == "fled"


def test_a_resize_redraws_without_a_key():
    player = AtScreen(lambda: setattr(player.console, "size", (100, 30)), 0.1)
    [screen] = player.play(facing("goblin"))
    assert len(screen.splitlines()) == 30


def test_the_bug_shows_none_of_its_numbers():
    game = facing("bug", stage=21)
    bug = game.run.battle.enemies[0]
    bug.health = bug.max_health = 7777
    bug.damage = bug.intent.damage = 93
    keys = ("i", "escape", "1", "1", "space", 7, 3, "l")
    shown = [*AtScreen(*keys).play(game), AtLines(["i", "1"]).play(game)]
    assert "You are hit by <bug?> for ???" in shown[-2]
    assert not re.search(r"7,?7\d\d|\b93\b", "".join(shown))


def test_a_long_turn_can_be_read_in_full():
    game = facing(*["healing_sprite"] * 9, stage=5)
    for enemy in game.run.battle.enemies:
        enemy.health, enemy.max_health = 1000, 100_000
    screens = AtScreen("1", "1", "l", *["page_up"] * 6).play(game)
    assert "more happened" in screens[2]
    assert "Turn 2 begins" in screens[3]
    assert "You hit Healing Sprite" in screens[-1]


@pytest.mark.parametrize("slip", [["f", "f"], ["f", "enter"], ["f", "1"], ["y"], ["x", "0", ""]])
def test_a_slip_of_the_finger_costs_nothing(slip):
    game = facing("goblin")
    before = game.digest()
    AtScreen(*slip).play(game)
    AtLines([*slip, "1 1", "attack 2", "\x1b[2J"]).play(game)
    assert game.digest() == before


def test_a_refusal_gives_its_reason():
    assert "You are at full health." in AtScreen("h").play(facing("goblin"))[-1]


def test_defeat_names_the_killer():
    game = facing("giant", stage=9)
    game.run.battle.health = 1
    before, _, after = AtScreen("1", "1").play(game)
    assert "Lethal!" in before
    assert "Defeated by Giant." in after
    assert "The Keeper: " in after


def test_the_overlords_battle_advises_leaving_and_quitting_ends_it():
    game = facing("overlord", stage=11)
    assert HOPELESS in AtScreen("q").play(game)[0]
    assert game.state.report.end == "escaped"


def test_hints_are_given_once():
    first, second = AtScreen("1").play(facing("giant"))
    assert "Hint: choose an enemy's number" in first
    assert "Hint: when your actions run out" in second
    assert "Hint: choose" not in AtScreen().play(facing("giant"))[0]


@pytest.mark.parametrize("wait", [[0.5, "x"], [15]], ids=["skipped", "heard out"])
def test_a_boss_speaks_and_then_the_battle_begins(wait):
    game = at_home(stage=10, next_boss="angel")
    screens = AtScreen("b", "1", *wait).play(game)
    assert "◆ Angel ◆" in screens[1]
    assert "Incoming" in screens[-1]
    assert game.run.battle.actions == 2
