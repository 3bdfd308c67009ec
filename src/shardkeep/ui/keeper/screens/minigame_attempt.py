"""One try at a mini-game: its explanation, its clock, and what becomes of its score."""

from typing import Literal

from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.minigames import catalogue
from shardkeep.campaigns.keeper.minigames.catalogue import at_level, attackers_level
from shardkeep.ui.keeper.context import KeeperContext

Phase = Literal["explaining", "playing", "paused", "resuming", "scored"]
RESUME_SECONDS = 1.0  # to get a hand back on the keys
COUNTED_IN = ("lanes",)  # its first wave leaves no time to find the hero
COUNT_FROM, COUNT_SECONDS = 3, 0.6


class Attempt:
    def __init__(
        self, context: KeeperContext, name: MinigameName, seed: int, practised: int | None
    ) -> None:
        """With a level to be `practised`, or else the battle's puzzle as the player left it."""
        is_practice = practised is not None
        self.level = attackers_level(context.game.run) if practised is None else practised
        self._context, self._ui, self._is_practice = context, context.ui, is_practice
        self._name, self.seed = name, seed
        is_timed = self._ui.settings.timed_minigames
        if is_practice:
            rules = at_level(context.tables.minigames, self.level)
            self.puzzle = catalogue.new_puzzle(name, is_timed, rules, seed)
        else:
            self.puzzle = catalogue.waiting_puzzle(context.game, is_timed)
        is_timed, self._kept_at = self.puzzle.is_timed, self.puzzle.time
        self._lesson = catalogue.lesson(name, is_timed)
        self._is_new = not context.session.knows(self._lesson)
        self._is_counted_in = is_timed and name in COUNTED_IN
        self.phase: Phase = "explaining" if is_timed or self._is_new else "playing"
        self.age = 0.0  # of the phase, in real seconds
        # To this puzzle, timed or untimed as it is:
        self.is_committed = not is_practice and context.game.run.battle.puzzle is not None
        if self.is_committed:
            self.phase = "paused" if is_timed else "playing"

    @property
    def given(self) -> list[str]:
        """The answers so far."""
        return [answer.key for answer in self.puzzle.given]

    @property
    def is_on_the_clock(self) -> bool:
        return self.puzzle.is_timed and self.phase in ("playing", "paused", "resuming")

    @property
    def countdown(self) -> int | None:
        is_counting = self._is_counted_in and self.phase == "resuming"
        return max(1, COUNT_FROM - int(self.age / COUNT_SECONDS)) if is_counting else None

    @property
    def held(self) -> str | None:
        """A tile picked as part of an answer. It has revealed nothing, so it may be taken back."""
        keys = {tile.key for row in self.puzzle.scene().rows for tile in row.tiles}
        is_open = self.phase == "playing" and self.given and self.given[-1] in keys
        return self.given[-1] if is_open else None

    def update(self, seconds: float) -> None:
        count = self.countdown
        self.age += seconds
        if self.phase == "resuming":
            if self.countdown != count:
                self._ui.speaker.play("tick")
            if self.age >= (COUNT_FROM * COUNT_SECONDS if count else RESUME_SECONDS):
                self._enter("playing")
        elif self.phase == "playing":
            self.puzzle.pass_time(seconds * self._ui.settings.game_speed / 100)
            self._submit_score()
            if self.puzzle.time - self._kept_at >= catalogue.KEEP_SECONDS:
                self.keep()

    def start(self) -> None:
        if self.phase == "paused":
            self._enter("resuming")
        elif self._context.input_guard.press():
            self._enter("resuming" if self._is_counted_in else "playing")
            self.is_committed = self.puzzle.is_timed
            self.keep()
            if self._is_new:
                self._context.session.learn(self._lesson)

    def pause(self) -> None:
        if self.is_on_the_clock:
            self._enter("paused")
            self.keep()

    def keep(self) -> None:
        """Record the answers and the clock, so that leaving now neither loses them nor retries."""
        if self.is_committed and not self._is_practice and self.puzzle.score is None:
            self._kept_at = self.puzzle.time
            self._context.apply(catalogue.keep_command(self.puzzle))

    def give(self, key: str) -> None:
        if (
            self.phase == "playing"
            and self._context.input_guard.press()
            and self.puzzle.answer(key)
        ):
            self.is_committed = True
            self._ui.speaker.play("tick")
            self._submit_score()
            self.keep()

    def take_back(self) -> None:
        """The same puzzle, without the last answer."""
        old = self.puzzle
        self.puzzle = catalogue.new_puzzle(self._name, old.is_timed, old.rules, self.seed)
        self.puzzle.repeat(old.given[:-1])
        self.keep()
        self._ui.speaker.play("tick")

    def _submit_score(self) -> None:
        """Submit the score at once, so that quitting neither loses it nor buys a retry."""
        if (score := self.puzzle.score) is not None:
            self._enter("scored")
            if not self._is_practice:
                self._context.apply(Defend(score))

    def _enter(self, phase: Phase) -> None:
        self.phase, self.age = phase, 0
