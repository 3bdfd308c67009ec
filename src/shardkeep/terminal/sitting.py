"""One sitting at a game: the way in for commands, and all that outlasts a single page."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.engine.errors import BadFile
from shardkeep.engine.messages import Command, Event
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.settings import read_settings, write_settings
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.log import Log
from shardkeep.terminal.pages.parts import text_page
from shardkeep.terminal.speeches import deliver


class Sitting:
    def __init__(self, display: Display, playthrough: Playthrough) -> None:
        assert isinstance(playthrough.game, KeeperGame)
        self.display, self.playthrough, self.game = display, playthrough, playthrough.game
        self.log = Log(display.spell)
        self.settings, notes = read_settings()
        for note in (*self.game.notes, *playthrough.notes, *notes):
            display.tell(note)
        display.on_wait = self._pass_time

    @property
    def is_timed(self) -> bool:
        return self.settings.timed_minigames and not self.display.is_plain

    @property
    def timing(self) -> str | None:
        """The mini-game setting in a word, where there is a choice."""
        return None if self.display.is_plain else "Timed" if self.is_timed else "Untimed"

    def switch_timing(self) -> None:
        is_timed = not self.settings.timed_minigames
        self.settings, _ = read_settings()  # a window may have changed other options meanwhile
        self.settings.timed_minigames = is_timed
        try:
            for note in write_settings(self.settings):
                self.display.tell(note)
        except BadFile as fault:
            self.display.tell(f"This option lasts only until you quit: {fault}")

    def knows(self, lesson: str) -> bool:
        return lesson in self.playthrough.profile.lessons

    def attempt(self, command: Command) -> bool:
        """Apply a command and tell what happened, or else tell why the rules refuse it."""
        if reason := self.game.refusal(command):
            self.display.tell(reason)
            return False
        was_in_battle = self.game.state.battle is not None
        self._narrate(self.playthrough.apply(command), was_in_battle)
        for unlock in self.playthrough.take_unlocks():
            self.display.tell(f"Achievement earned: {unlock.name}. {unlock.task}")
        return True

    def _narrate(self, happened: list[Event], was_in_battle: bool) -> None:
        if not (was_in_battle or self.game.state.battle):
            for purchase in (event for event in happened if isinstance(event, events.Bought)):
                self.display.tell(f"Bought: {purchase.name}.")
            return
        self.log.record(happened)
        if self.display.is_plain:
            for line in self.log.news:
                self.display.tell(line.plain)
        else:
            for speech in (event for event in happened if isinstance(event, events.Spoke)):
                deliver(self.display, speech, is_still=self.settings.reduced_motion)

    def quit(self) -> None:
        """Nobody leaves a game that could not be saved without being told."""
        keys = {"t": "Try again", "y": "Leave anyway", "escape": "Stay"}
        while problem := self.playthrough.flush():
            lines = [problem, "If you leave now, you lose what you did since the last good save."]
            key = self.display.ask(text_page("Saving failed", lines, keys))
            if key == "escape":
                return
            if key == "y":
                break
        raise Leaving

    def _pass_time(self, seconds: float) -> None:
        self.playthrough.pass_time(seconds)
        for notice in self.playthrough.take_notices():
            self.display.tell(notice)
        problem = self.playthrough.problem
        self.display.warn(problem and f"Saving failed: {problem}")
