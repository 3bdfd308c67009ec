"""What has happened since the last battle began."""

from collections.abc import Callable, Sequence

from rich.text import Text

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.narration import narrate, speech_of
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.text.punctuation import labelled


class Log:
    def __init__(self, content: Content, spell: Callable[[str], str]) -> None:
        self._content, self._spell = content, spell
        self.lines: list[Text] = []
        self.news_from = 0

    @property
    def news(self) -> list[Text]:
        """The lines of the latest command."""
        return self.lines[self.news_from :]

    def record(self, happened: Sequence[Event], damage_summary: str | None) -> None:
        self.news_from = len(self.lines)
        for event in happened:
            if isinstance(event, events.BattleStarted):
                self.lines, self.news_from = [], 0
            sentences = _sentences(self._content, event)
            if isinstance(event, events.BattleEnded) and damage_summary:
                sentences.append(damage_summary)
            self.lines += [Text(self._spell(sentence), _style(event)) for sentence in sentences]


def _sentences(content: Content, event: Event) -> list[str]:
    match event:
        case events.Spoke():
            speech = speech_of(content.tables, event)
            return [
                labelled(speech.name, "").rstrip(),
                *(f"  {line}" for line in speech.text.splitlines()),
            ]
        case events.TurnStarted():
            return [tr("Turn {turn} begins.", turn=event.turn)]
    return list(filter(None, [narrate(content, event)]))


def _style(event: Event) -> str:
    match event:
        case events.Damaged() if event.target == HERO:
            return "red"
        case events.Healed() if event.target == HERO:
            return "green"
        case events.Gained():
            return "yellow"
        case events.Died() | events.BattleEnded() | events.Defended():
            return "bold"
        case events.Spoke():
            return "italic magenta"
        case events.TurnStarted():
            return "dim"
    return ""
