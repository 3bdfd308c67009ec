"""One sitting at a game: the way in for commands, and all that outlasts a single page."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.events import Spoke
from shardkeep.campaigns.keeper.game import KeeperGame, reveals_a_draw
from shardkeep.campaigns.keeper.text.narration import damage_summary
from shardkeep.engine.core.messages import Command, Event
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.session import Session
from shardkeep.storage.settings import read_settings, write_settings
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.log import Log
from shardkeep.terminal.pages.story import speech_page
from shardkeep.terminal.pages.widgets import text_page

LETTERS_PER_SECOND = 30
FRAME_SECONDS = 0.05
DEAF_SECONDS = 0.4  # a key pressed this soon was meant for the page before
CLOSING_SECONDS = 2.5


def play_speech(display: Display, speech: Spoke, is_still: bool) -> None:
    start, length = display.clock(), len(speech.text)
    while (elapsed := display.clock() - start) < length / LETTERS_PER_SECOND + CLOSING_SECONDS:
        letters = length if is_still else int(elapsed * LETTERS_PER_SECOND)
        if display.linger(speech_page(speech, letters), FRAME_SECONDS) and elapsed > DEAF_SECONDS:
            return


class TerminalContext:
    def __init__(self, display: Display, session: Session) -> None:
        assert isinstance(session.game, KeeperGame)
        self.display, self.session, self.game = display, session, session.game
        self.log = Log(display.spell)
        self.settings, notes = read_settings()
        for note in (*self.game.notes, *session.notes, *notes):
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
        return lesson in self.session.profile.lessons

    def attempt(self, command: Command) -> bool:
        """Apply a command and tell what happened, or else tell why the rules refuse it."""
        if reason := self.game.refusal_text(command):
            self.display.tell(reason)
            return False
        happened = self.session.apply(command)
        if reveals_a_draw(happened):
            self.session.save()
        self.report(happened)
        return True

    def apply_and_save(self, command: Command) -> list[Event]:
        """Apply a command that the rules allow, and tell nothing yet."""
        happened = self.session.apply(command)
        self.session.save()
        return happened

    def report(self, happened: list[Event]) -> None:
        self._narrate(happened)
        for unlock in self.session.take_unlocks():
            self.display.tell(f"Achievement earned: {unlock.name}. {unlock.task}")

    def _narrate(self, happened: list[Event]) -> None:
        match happened:
            case [events.Bought(name=name), *_]:
                self.display.tell(f"Bought: {name}.")
            case [events.TradeUndone(price=price, currency=currency)]:
                self.display.tell(f"Undone: you have your {price:,} {currency} back.")
            case _:
                self._narrate_battle(happened)

    def _narrate_battle(self, happened: list[Event]) -> None:
        self.log.record(happened, damage_summary(self.game.run))
        if self.display.is_plain:
            for line in self.log.news:
                self.display.tell(line.plain)
        else:
            for speech in (event for event in happened if isinstance(event, events.Spoke)):
                play_speech(self.display, speech, is_still=self.settings.reduced_motion)

    def quit(self) -> None:
        """Nobody leaves a game that could not be saved without being told."""
        keys = {"t": "Try again", "y": "Leave anyway", "escape": "Stay"}
        while problem := self.session.flush():
            lines = [problem, "If you leave now, you lose what you did since the last good save."]
            key = self.display.ask(text_page("Saving failed", lines, keys))
            if key == "escape":
                return
            if key == "y":
                break
        raise Leaving

    def _pass_time(self, seconds: float) -> None:
        self.session.pass_time(seconds)
        for notice in self.session.take_notices():
            self.display.tell(notice)
        problem = self.session.problem
        self.display.warn(problem and f"Saving failed: {problem}")
