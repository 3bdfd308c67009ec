"""Plays the mini-games, against a boss or for practice."""

import random
from collections.abc import Mapping

from shardkeep.campaigns.keeper.minigames.catalogue import PUZZLES, lesson, new_puzzle, puzzle_seed
from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle
from shardkeep.campaigns.keeper.narration import danger_text, incoming_text
from shardkeep.campaigns.keeper.sight import BattleSight
from shardkeep.campaigns.keeper.specs import MinigameName
from shardkeep.terminal.displays.page import ANY_KEY, BACK, Page
from shardkeep.terminal.pages.puzzle import practice_page, puzzle_page, ready_page
from shardkeep.terminal.sitting import Sitting
from shardkeep.terminal.speeches import DEAF_SECONDS

FRAME_SECONDS = 0.02
RESULT_SECONDS = 1.5
PRACTICE_SEEDS = 2**32


def defend(sitting: Sitting, name: MinigameName, sight: BattleSight) -> float | None:
    """The score, unless the player stepped out and must be asked again."""
    stakes = f"You have {sight.health:,} HP. Incoming: {incoming_text(sight)}."
    notes = [" ".join(filter(None, [stakes, danger_text(sight)]))]
    bout = _Bout(sitting, name, puzzle_seed(sitting.game), "Defend", {"q": "Quit"})
    if bout.play(notes) == "q":
        sitting.quit()
    return bout.puzzle.score


def practise(sitting: Sitting) -> None:
    names = {str(number): name for number, name in enumerate(PUZZLES, 1)}
    while (key := sitting.display.ask(practice_page(names, sitting.timing))) != "escape":
        if key == "m":
            sitting.switch_timing()
            continue
        while True:
            bout = _Bout(sitting, names[key], random.randrange(PRACTICE_SEEDS), "Practice", BACK)
            if bout.play([], always_explains=True) != "m":
                break


class _Bout:
    def __init__(
        self, sitting: Sitting, name: MinigameName, seed: int, why: str, exits: Mapping[str, str]
    ) -> None:
        self._sitting, self._display, self._exits = sitting, sitting.display, dict(exits)
        self._title, self._lesson = f"{why} · {name.title()}", lesson(name, sitting.is_timed)
        self.puzzle = new_puzzle(name, sitting.is_timed, sitting.game.run.tables.minigames, seed)

    def play(self, notes: list[str], always_explains: bool = False) -> str | None:
        """Returns the key that cut it short, if one did."""
        sitting, puzzle = self._sitting, self.puzzle
        is_new = not sitting.knows(self._lesson)
        notes = notes + [puzzle.how] * (is_new or always_explains)
        if way_out := self._play_timed(notes) if puzzle.is_timed else self._play_untimed(notes):
            return way_out
        if is_new:
            sitting.playthrough.learn(self._lesson)
        self._show_result()
        return None

    def _play_untimed(self, notes: list[str]) -> str | None:
        self._hold(self._page(notes))
        while self.puzzle.score is None:
            if (key := self._display.ask(self._page(notes))) in self._exits:
                return key
            self.puzzle.answer(key)
        return None

    def _play_timed(self, notes: list[str]) -> str | None:
        display, puzzle = self._display, self.puzzle
        keys = {"space": "Start", "m": "Play untimed"} | self._exits
        if (start := display.ask(ready_page(self._title, notes, keys))) != "space":
            if start == "m":
                self._sitting.switch_timing()
            return start
        then = display.clock()
        while puzzle.score is None:
            page = puzzle_page(self._title, puzzle, [], _answers(puzzle))
            display.show(page)
            if key := display.poll(page, FRAME_SECONDS):
                puzzle.answer(key)  # before time moves on, so it counts against what was seen
            now = display.clock()
            puzzle.pass_time(now - then)
            then = now
        return None

    def _show_result(self) -> None:
        page = puzzle_page(self._title, self.puzzle, [], {ANY_KEY: "Go on"})
        if self._display.is_plain:
            self._display.tell("\n".join(page.words))
        else:
            self._hold(page)
            self._display.linger(page, RESULT_SECONDS)

    def _page(self, notes: list[str]) -> Page:
        return puzzle_page(self._title, self.puzzle, notes, _answers(self.puzzle) | self._exits)

    def _hold(self, page: Page) -> None:
        """Let a key that was meant for the page before go by."""
        until = self._display.clock() + DEAF_SECONDS
        while not self._display.is_plain and (left := until - self._display.clock()) > 0:
            self._display.linger(page, left)


def _answers(puzzle: Puzzle) -> dict[str, str]:
    return {answer.key: answer.label for answer in puzzle.scene().answers}
