"""What has happened since the last battle began."""

from collections.abc import Callable, Sequence

from rich.text import Text

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.narration import narrate
from shardkeep.engine.core.messages import Event


class Log:
    def __init__(self, spell: Callable[[str], str]) -> None:
        self._spell = spell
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
            sentences = _sentences(event)
            if isinstance(event, events.BattleEnded) and damage_summary:
                sentences.append(damage_summary)
            self.lines += [Text(self._spell(sentence), _style(event)) for sentence in sentences]


def _sentences(event: Event) -> list[str]:
    match event:
        case events.Spoke():
            return [f"{event.name}:", *(f"  {line}" for line in event.text.splitlines())]
        case events.TurnStarted():
            return [f"Turn {event.turn} begins."]
    return list(filter(None, [narrate(event)]))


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
