"""Reads JSON values the way people write them, and says where each one stands."""

import math
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, NoReturn

from shardkeep.campaigns.loop.content.schema import Named
from shardkeep.engine.content.loading import LARGEST
from shardkeep.engine.errors import BadFile
from shardkeep.text import in_english, tr

MOST_NOTES = 100
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def plain(name: str) -> str:
    """A name without case, spaces or punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


@in_english
def spellings(entries: Mapping[str, Named]) -> dict[str, str]:
    """The id that each accepted spelling means."""
    return {
        plain(spelling): kind
        for kind, entry in entries.items()
        for spelling in (kind, entry.name, *entry.aliases)
    }


class Node:
    """One value of a JSON document. `notes` is shared by the whole document."""

    def __init__(self, value: Any, source: str, notes: list[str], place: str = "") -> None:
        self.value, self.source, self.notes, self.place = value, source, notes, place
        self._asked_for: set[str] = set()

    def refuse(self, cause: str) -> NoReturn:
        raise BadFile(self.source, cause, self.place)

    def note(self, remark: str) -> None:
        if self.takes_notes:
            self.notes.append(f"{self.place}: {remark}" if self.place else remark)
        elif len(self.notes) == MOST_NOTES:
            self.notes.append(tr("there is more like this, which is not listed"))

    @property
    def takes_notes(self) -> bool:
        return len(self.notes) < MOST_NOTES

    def get(self, *names: str) -> "Node | None":
        """The member with one of these names, unless it is absent or null."""
        return next(self.get_all(*names), None)

    def get_all(self, *names: str) -> Iterator["Node"]:
        wanted = [plain(name) for name in names]
        self._asked_for.update(wanted)
        found = [self._member(key) for key in self._keys() if plain(key) in wanted]
        return (node for node in found if node.value is not None)

    def require(self, name: str) -> "Node":
        return self.get(name) or self.refuse(tr("{name} is missing", name=repr(name)))

    def members(self) -> Iterator[tuple[str, "Node"]]:
        return ((key, self._member(key)) for key in self._keys())

    def note_unknown_keys(self, *ignored: str) -> None:
        """Note each member that `get` was never asked for."""
        self._asked_for.update(ignored)
        for key, node in self.members():
            if plain(key) not in self._asked_for:
                node.note(tr("unknown key, skipped"))

    def elements(self) -> Iterator["Node"]:
        if not isinstance(self.value, list):
            self.refuse(tr("expected a list in [ ], found {value}", value=self.shown()))
        return (self._child(value, f"{self.place}[{i}]") for i, value in enumerate(self.value))

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.refuse(tr("expected text in quotes, found {value}", value=self.shown()))
        return _printable(self.value)

    def number(self) -> int | float:
        """A number, perhaps in quotes. Whole values come back as integers."""
        try:
            number = math.nan if isinstance(self.value, bool) else float(self.value)
        except (TypeError, ValueError):
            number = math.nan
        except OverflowError:
            number = math.inf
        if math.isnan(number):
            self.refuse(tr("expected a number, found {value}", value=self.shown()))
        if abs(number) > LARGEST * LARGEST:
            self.refuse(tr("{value} is too large", value=self.shown()))
        return int(number) if number.is_integer() else number

    def whole_number(self) -> int:
        number = self.number()
        if not isinstance(number, int):
            self.refuse(tr("expected a whole number, found {value}", value=self.shown()))
        return number

    def word(self) -> str:
        """A single value in lower case, whether or not it was in quotes."""
        return "" if isinstance(self.value, dict | list) else str(self.value).strip().casefold()

    def flag(self) -> bool:
        truth = _TRUTHS.get(self.word())
        if truth is None:
            self.refuse(tr("expected true or false, found {value}", value=self.shown()))
        return truth

    def shown(self) -> str:
        if isinstance(self.value, dict | list):
            return tr("an object") if isinstance(self.value, dict) else tr("a list")
        return "null" if self.value is None else f"{self.value!r:.40}"

    def _keys(self) -> list[str]:
        if not isinstance(self.value, dict):
            self.refuse(tr("expected an object in {{ }}, found {value}", value=self.shown()))
        return list(self.value)

    def _member(self, key: str) -> "Node":
        return self._child(self.value[key], f"{self.place}.{_printable(key):.40}".lstrip("."))

    def _child(self, value: Any, place: str) -> "Node":
        return Node(value, self.source, self.notes, place)


def _printable(text: str) -> str:
    """One line that any font, terminal and encoder can take."""
    composed = unicodedata.normalize("NFC", text)  # macOS stores accents apart from their letters
    return " ".join("".join(c if c.isprintable() else " " for c in composed).split())
