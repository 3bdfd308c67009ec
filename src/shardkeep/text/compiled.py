"""A language's usable entries as plain data, which is kept on disk: PO files are slow to parse."""

import gettext
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from shardkeep.engine.release import RELEASE
from shardkeep.engine.translation import Catalogue, Plural

if TYPE_CHECKING:
    from babel import Locale

NUMBER_PATTERN = "#,##0.##"
DIGEST_SIZE = sha256().digest_size


class Compiled(msgspec.Struct, frozen=True):
    code: str
    locale: str  # whose numbers and plurals it has
    plural_rule: str  # as a PO file's header has it
    messages: dict[tuple[str | None, str], str]
    plurals: dict[Plural, list[str]]

    def catalogue(self) -> Catalogue:
        write = lru_cache(1024)(partial(_written, self.locale))
        plural_form = gettext.c2py(self.plural_rule)
        return Catalogue(self.code, self.messages, self.plurals, plural_form, write)


class CacheFile:
    """A compiled language on disk. It begins with a digest, so a stale or bad one goes unused."""

    def __init__(self, folder: Path, code: str, sources: Iterable[bytes]) -> None:
        self._path = folder / "languages" / f"{code}.msgpack"
        self._origin = RELEASE.encode() + b"".join(sha256(it).digest() for it in sources)

    def read(self) -> Compiled | None:
        with suppress(OSError, msgspec.DecodeError):
            data = self._path.read_bytes()
            if data[:DIGEST_SIZE] == self._digest(body := data[DIGEST_SIZE:]):
                return msgspec.msgpack.decode(body, type=Compiled)
        return None

    def write(self, compiled: Compiled) -> None:
        body = msgspec.msgpack.encode(compiled)
        with suppress(OSError):  # then it is parsed again
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_bytes(self._digest(body) + body)

    def _digest(self, body: bytes) -> bytes:
        return sha256(self._origin + body).digest()


def _written(locale: str, value: float) -> str:
    from babel.numbers import format_decimal  # slow to import

    return format_decimal(value, NUMBER_PATTERN, _parsed(locale))


@cache
def _parsed(locale: str) -> "Locale":
    from babel import Locale

    return Locale.parse(locale)
