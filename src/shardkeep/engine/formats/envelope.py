"""The wrapping of every stored file: its kind, a format version and a checksum."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, Generic, TypeVar

import msgspec

from shardkeep.engine.content.files import MEGABYTE, convert, decode_text, parse_json
from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.release import RELEASE
from shardkeep.engine.translation import english_or, in_context, tr

T = TypeVar("T")
Migration = Callable[[Any], Any]

MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)  # from migrating bad data
STORED_FILE_LIMIT = 16 * MEGABYTE
KIND_NAMES: dict[str, str] = {
    "save": in_context("a kind of file", "save"),
    "replay": in_context("a kind of file", "replay"),
    "profile": in_context("a kind of file", "profile"),
    "draft": in_context("a kind of file", "draft"),
}


class _Header(msgspec.Struct):
    shardkeep: str  # the kind of file
    format: int


class _Envelope(_Header):
    release: str
    checksum: str
    body: msgspec.Raw


class Format(Generic[T]):
    """One kind of stored file.

    `migrations[n]` turns the plain JSON body of format n + 1 into that of format n + 2, so adding
    a migration is what raises the version.
    """

    def __init__(self, kind: str, body: type[T], migrations: Sequence[Migration] = ()) -> None:
        self.kind, self._body, self._migrations = kind, body, migrations
        self.version = len(migrations) + 1

    def seal(self, body: T) -> bytes:
        data = msgspec.json.encode(body)
        envelope = _Envelope(self.kind, self.version, RELEASE, _checksum(data), msgspec.Raw(data))
        return msgspec.json.encode(envelope)

    def unseal(self, data: bytes, source: str) -> T:
        if len(data) > STORED_FILE_LIMIT:
            raise BadFile(
                source,
                tr(
                    "a {kind} is at most {limit} MB",
                    kind=kind_name(self.kind),
                    limit=STORED_FILE_LIMIT // MEGABYTE,
                ),
            )
        text = decode_text(data, source)
        document = parse_json(text, source)
        if kind_of(document) != self.kind:
            raise BadFile(source, tr("this is not a Shardkeep {kind}", kind=kind_name(self.kind)))
        version = convert(document, _Header, source).format
        self._check_version(version, source)
        self._verify(text, document, source)
        return self.upgrade(document["body"], version, source)

    def upgrade(self, body: Any, version: int, source: str) -> T:
        """Bring the plain JSON body of any released format up to date."""
        self._check_version(version, source)
        try:
            for migrate in self._migrations[version - 1 :]:
                body = migrate(body)
        except MISSHAPEN:
            raise BadFile(
                source,
                tr(
                    "this is not a {kind} of format {version}",
                    kind=kind_name(self.kind),
                    version=str(version),
                ),
            ) from None
        return convert(body, self._body, source, "body")

    def _check_version(self, version: int, source: str) -> None:
        if version > self.version:
            cause = tr(
                "this {kind} is from a newer release; update Shardkeep to open it",
                kind=kind_name(self.kind),
            )
            raise NewerFile(source, cause, tr("format {version}", version=str(version)))
        if version < 1:
            raise BadFile(
                source, tr("there is no format {version}", version=str(version)), "format"
            )

    def _verify(self, text: str, document: Any, source: str) -> None:
        """Check the checksum. An editor may change white space and escapes, but nothing else."""
        try:
            envelope = msgspec.json.decode(text, type=_Envelope)
            compact = msgspec.json.format(envelope.body, indent=-1)
            respelt = msgspec.json.encode(document["body"])
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            damaged = tr("the {kind} is damaged", kind=kind_name(self.kind))
            raise BadFile(source, english_or(f"{damaged} ({error})", damaged)) from None
        if envelope.checksum not in (_checksum(compact), _checksum(respelt)):
            cause = tr(
                "the {kind} is damaged or was edited: its contents do not match",
                kind=kind_name(self.kind),
            )
            raise BadFile(source, cause, "checksum")


def _checksum(body: bytes) -> str:
    return sha256(body).hexdigest()


def kind_name(kind: str) -> str:
    return tr(KIND_NAMES.get(kind, kind))


def kind_of(document: Any) -> str | None:
    """Which kind of stored file a parsed JSON document is, if it is one."""
    kind = document.get("shardkeep") if isinstance(document, dict) else None
    return kind if isinstance(kind, str) else None
