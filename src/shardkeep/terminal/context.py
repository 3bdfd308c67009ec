"""What the terminal's pages share: the way in for commands, the log, and the speeches."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.text.names import name_of
from shardkeep.campaigns.keeper.text.narration import Speech, damage_summary, speech_of
from shardkeep.engine.core.messages import Command, Event
from shardkeep.engine.errors import BadFile
from shardkeep.playthrough.session import Session
from shardkeep.storage.settings import read_settings, write_settings
from shardkeep.terminal.displays.display import Display, Leaving
from shardkeep.terminal.log import Log
from shardkeep.terminal.pages.story import speech_page
from shardkeep.terminal.pages.widgets import text_page
from shardkeep.text import Plural, tr

REFUNDS = {
    "coins": Plural(
        "Undone: you have your {count} coin back.", "Undone: you have your {count} coins back."
    ),
    "tokens": Plural(
        "Undone: you have your {count} token back.", "Undone: you have your {count} tokens back."
    ),
}
LETTERS_PER_SECOND = 30
FRAME_SECONDS = 0.05
DEAF_SECONDS = 0.4  # a key pressed this soon was meant for the page before
CLOSING_SECONDS = 2.5


def play_speech(display: Display, speech: Speech, is_still: bool) -> None:
    start, length = display.clock(), len(speech.text)
    while (elapsed := display.clock() - start) < length / LETTERS_PER_SECOND + CLOSING_SECONDS:
        letters = length if is_still else int(elapsed * LETTERS_PER_SECOND)
        if display.linger(speech_page(speech, letters), FRAME_SECONDS) and elapsed > DEAF_SECONDS:
            return


class TerminalContext:
    def __init__(self, display: Display, session: Session) -> None:
        assert isinstance(session.game, KeeperGame)
        self.display, self.session, self.game = display, session, session.game
        self.log = Log(self.game.run.content, display.spell)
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
        return None if self.display.is_plain else tr("Timed") if self.is_timed else tr("Untimed")

    def switch_timing(self) -> None:
        is_timed = not self.settings.timed_minigames
        self.settings, _ = read_settings()  # a window may have changed other options meanwhile
        self.settings.timed_minigames = is_timed
        try:
            for note in write_settings(self.settings):
                self.display.tell(note)
        except BadFile as fault:
            self.display.tell(tr("This option lasts only until you quit: {fault}", fault=fault))

    def knows(self, lesson: str) -> bool:
        return lesson in self.session.profile.lessons

    def attempt(self, command: Command) -> bool:
        """Apply a command and tell what happened, or else tell why the rules refuse it."""
        if reason := self.game.refusal_text(command):
            self.display.tell(reason)
            return False
        self.report(self.session.apply(command))
        return True

    def report(self, happened: list[Event]) -> None:
        self._narrate(happened)
        for unlock in self.session.take_unlocks():
            self.display.tell(
                tr("Achievement earned: {name}. {task}", name=unlock.name, task=unlock.task)
            )

    def _narrate(self, happened: list[Event]) -> None:
        match happened:
            case [events.Bought(who=ware), *_]:
                self.display.tell(tr("Bought: {name}.", name=name_of(self.game.run.tables, ware)))
            case [events.TradeUndone(price=price, currency=currency)]:
                self.display.tell(tr(REFUNDS[currency], count=price))
            case _:
                self._narrate_battle(happened)

    def _narrate_battle(self, happened: list[Event]) -> None:
        self.log.record(happened, damage_summary(self.game.run))
        if self.display.is_plain:
            for line in self.log.news:
                self.display.tell(line.plain)
        else:
            for speech in (event for event in happened if isinstance(event, events.Spoke)):
                play_speech(
                    self.display,
                    speech_of(self.game.run.tables, speech),
                    is_still=self.settings.reduced_motion,
                )

    def quit(self) -> None:
        """Save and leave. If saving fails, ask the player first."""
        keys = {"t": tr("Try again"), "y": tr("Leave anyway"), "escape": tr("Stay")}
        while problem := self.session.flush():
            lines = [
                problem,
                tr("If you leave now, you lose what you did since the last good save."),
            ]
            key = self.display.ask(text_page(tr("Saving failed"), lines, keys))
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
        self.display.warn(problem and tr("Saving failed: {problem}", problem=problem))
