"""Plays the mini-games, against a boss or for practice."""

import random

from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.minigames import catalogue
from shardkeep.campaigns.keeper.minigames.puzzle import Puzzle
from shardkeep.campaigns.keeper.text.names import MINIGAME_NAMES
from shardkeep.campaigns.keeper.text.narration import danger_text, stakes_text
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.engine.core.messages import Event
from shardkeep.terminal.context import DEAF_SECONDS, TerminalContext
from shardkeep.terminal.displays.display import Leaving
from shardkeep.terminal.displays.page import ANY_KEY, Page, back_key
from shardkeep.terminal.pages.minigame import practice_page, puzzle_page, ready_page
from shardkeep.terminal.pages.widgets import text_page
from shardkeep.text import tr, tr_later
from shardkeep.text.punctuation import paragraph

FRAME_SECONDS = 0.02
RESULT_SECONDS = 1.5
PRACTICE_SEEDS = 2**32
NO_CLOCK = tr_later(
    "You left a timed mini-game unfinished, and plain mode has no clock. Score it as it stands, "
    "or quit and finish it in the window or the full-screen terminal."
)


def defend(context: TerminalContext, name: MinigameName, view: BattleView) -> None:
    """Play the battle's mini-game from where it was left, until it is scored or interrupted."""

    notes = [paragraph([stakes_text(view), danger_text(view)])]
    puzzle = catalogue.waiting_puzzle(context.game, context.is_timed)
    if _Attempt(context, name, puzzle, is_practice=False).play(notes) == "q":
        context.quit()


def practise(context: TerminalContext) -> None:
    names = {str(number): name for number, name in enumerate(catalogue.PUZZLES, 1)}
    while (key := context.display.ask(practice_page(names, context.timing))) != "escape":
        if key == "m":
            context.switch_timing()
            continue
        while True:
            rules, seed = context.game.run.tables.minigames, random.randrange(PRACTICE_SEEDS)
            puzzle = catalogue.new_puzzle(names[key], context.is_timed, rules, seed)
            if _Attempt(context, names[key], puzzle, is_practice=True).play([]) != "m":
                break


class _Attempt:
    def __init__(
        self, context: TerminalContext, name: MinigameName, puzzle: Puzzle, is_practice: bool
    ) -> None:
        self._context, self._display, self.puzzle = context, context.display, puzzle
        self._is_practice, self._exits = (
            is_practice,
            back_key() if is_practice else {"q": tr("Quit")},
        )
        title = tr_later("Practice · {game}") if is_practice else tr_later("Defend · {game}")
        self._title = tr(title, game=tr(MINIGAME_NAMES[name]))
        self._lesson = catalogue.lesson(name, puzzle.is_timed)
        self._has_begun = not is_practice and context.game.run.battle.puzzle is not None

    def play(self, notes: list[str]) -> str | None:
        """Returns the key that cut it short, if one did."""
        context, puzzle = self._context, self.puzzle
        is_new = not context.knows(self._lesson)
        if is_new or self._is_practice:
            notes = [*notes, tr(puzzle.how)]
        if way_out := self._play_timed(notes) if puzzle.is_timed else self._play_untimed(notes):
            return way_out
        happened = self._defend()  # before the result shows, as the player may leave during it
        if is_new:
            context.session.learn(self._lesson)
        self._show_result()
        if happened:
            context.report(happened)
        return None

    def _defend(self) -> list[Event]:
        assert self.puzzle.score is not None
        return [] if self._is_practice else self._context.session.apply(Defend(self.puzzle.score))

    def _keep(self) -> None:
        """Record the answers and the clock, so that leaving now neither loses them nor retries."""
        if not self._is_practice and self.puzzle.score is None:
            self._context.session.apply(catalogue.keep_command(self.puzzle))

    def _play_untimed(self, notes: list[str]) -> str | None:
        self._hold(self._page(notes))
        while self.puzzle.score is None:
            if (key := self._display.ask(self._page(notes))) in self._exits:
                return key
            self.puzzle.answer(key)
            self._keep()
        return None

    def _play_timed(self, notes: list[str]) -> str | None:
        if self._display.is_plain:
            return self._score_as_it_stands()
        keys = (
            {"space": tr("Resume")}
            if self._has_begun
            else {"space": tr("Start"), "m": tr("Play untimed")}
        )
        page = ready_page(self._title, notes, keys | self._exits, self._has_begun)
        if (start := self._display.ask(page)) == "m":
            self._context.switch_timing()
        if start != "space":
            return start
        self._keep()
        try:
            self._run_clock()
        except Leaving:
            self._keep()
            raise
        return None

    def _run_clock(self) -> None:
        display, puzzle = self._display, self.puzzle
        then, kept_at = display.clock(), puzzle.time
        while puzzle.score is None:
            page = puzzle_page(self._title, puzzle, [], _answers(puzzle))
            display.show(page)
            if key := display.poll(page, FRAME_SECONDS):
                puzzle.answer(key)  # before time moves on, so it counts against what was seen
            now = display.clock()
            puzzle.pass_time(now - then)
            then = now
            if key or puzzle.time - kept_at >= catalogue.KEEP_SECONDS:
                kept_at = puzzle.time
                self._keep()

    def _score_as_it_stands(self) -> str | None:
        page = text_page(self._title, [tr(NO_CLOCK)], {"s": tr("Score it")} | self._exits)
        if (key := self._display.ask(page)) in self._exits:
            return key
        self.puzzle.give_up()
        return None

    def _show_result(self) -> None:
        page = puzzle_page(self._title, self.puzzle, [], {ANY_KEY: tr("Go on")})
        if self._display.is_plain:
            self._display.tell("\n".join(page.words))
        else:
            self._hold(page)
            self._display.linger(page, RESULT_SECONDS)

    def _page(self, notes: list[str]) -> Page:
        return puzzle_page(self._title, self.puzzle, notes, _answers(self.puzzle) | self._exits)

    def _hold(self, page: Page) -> None:
        """Wait a moment, ignoring any key that was meant for the page before."""
        until = self._display.clock() + DEAF_SECONDS
        while not self._display.is_plain and (left := until - self._display.clock()) > 0:
            self._display.linger(page, left)


def _answers(puzzle: Puzzle) -> dict[str, str]:
    return {answer.key: tr(answer.label) for answer in puzzle.scene().answers}
