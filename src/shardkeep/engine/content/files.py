"""Reads the text files that people write, however their editor saved them."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from shardkeep.engine.errors import BadFile, not_known, place_in_file, system_reason
from shardkeep.engine.translation import english_or, tr, tr_later

if TYPE_CHECKING:
    from json import JSONDecodeError

T = TypeVar("T")

MEGABYTE = 1024 * 1024
AUTHORED_FILE_LIMIT = 4 * MEGABYTE  # worlds, mod files and settings
LONGEST_QUOTE = 200  # letters of a file's own text, in a message
OUT_OF_MEMORY = tr_later("there is not enough memory to read it")
DEEPEST, MOST_ENTRIES = 64, 50_000
MOST_DOTS = 200_000  # each in a key may open a table, for which tomllib takes a kilobyte
MOST_PARTS = 300  # of one key; so many that no row of a map, in a text, can pass for such a key
MALFORMED = tr_later("something is missing or out of place")  # for a parser's own English
WRONG_KIND = tr_later("this is not read, because it is not a {kind} file")
TOO_DEEP = tr_later("the TOML is nested too deeply")

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?)"""
_NEXT = rf"[ \t]*+\.[ \t]*+{_PART}"
_KEY = rf"{_PART}(?:{_NEXT}){{0,{MOST_PARTS}}}+(?P<excess>{_NEXT})?(?P<end>[ \t]*+[=\]])?"


def check_keys(text: str, source: str) -> None:
    """Refuse long keys before parsing: tomllib's cost grows with the square of their length."""
    lines = (line for line in text.split("\n") if line.count(".") > MOST_PARTS)
    if any(key["excess"] for line in lines for key in re.finditer(_KEY, line)):
        raise BadFile(source, tr(TOO_DEEP))
    if text.count(".") > MOST_DOTS:
        if sum(key[0].count(".") for key in re.finditer(_KEY, text) if key["end"]) > MOST_DOTS:
            raise BadFile(
                source, tr("the keys of a file have at most {limit} dots in all", limit=MOST_DOTS)
            )


def check_tables(value: Any, source: str, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise BadFile(source, tr(TOO_DEEP))
    if isinstance(value, dict) and len(value) > MOST_ENTRIES:
        raise BadFile(source, tr("a table has at most {limit} entries", limit=MOST_ENTRIES))
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, dict | list):
            check_tables(part, source, depth + 1)


def unreadable(path: Path, error: OSError) -> BadFile:
    return BadFile(path, tr("cannot be read ({reason})", reason=system_reason(error)))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise BadFile(path, tr("this is a folder, not a file"))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise BadFile(path, tr("there is no such file")) from None
    except OSError as error:
        raise unreadable(path, error) from None
    except ValueError:
        raise BadFile(path, tr("this is not a possible file name")) from None
    if len(data) > limit:
        raise BadFile(
            path, tr("the file is larger than the limit of {limit} MB", limit=limit // MEGABYTE)
        )
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path, AUTHORED_FILE_LIMIT), str(path))


def decode_text(data: bytes, source: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    if data.isascii() and b"\0" not in data:
        return _with_plain_newlines(data.decode())
    from json import detect_encoding

    from charset_normalizer import from_bytes  # slow to import, and most files are ASCII

    # With no sample of letters to judge, it takes Unicode whenever that decodes. Judging them,
    # it would misread some short files, even in valid UTF-8.
    encodings = [detect_encoding(data).removesuffix("-sig"), "cp1252"]
    found = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    if found is None or (found.encoding != "utf_8" and "\0" in str(found)):
        raise BadFile(source, tr("this is not a text file"))
    return _with_plain_newlines(str(found))


def _with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def visible_files(folder: Path, pattern: str) -> list[Path]:
    """The files and folders that match the pattern and are not hidden, in order."""
    return without_hidden(folder.glob(pattern))


def without_hidden(paths: Iterable[Path]) -> list[Path]:
    """Sort the paths and drop the hidden ones, which macOS and editors put beside real files."""
    return sorted(path for path in paths if not path.name.startswith("."))


def is_litter(name: str) -> bool:
    """Whether a file or folder is hidden, or is one that Windows or macOS adds."""
    return name.startswith(".") or name.casefold() in _SYSTEM_FILES


def without_litter(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if not is_litter(path.name))


def parse_json(text: str, source: str) -> Any:
    import json  # off the start-up path

    if not text.strip():
        raise BadFile(source, tr("the file is empty"))
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        cause = tr("broken JSON ({fault})", fault=_json_fault(error))
        raise BadFile(source, cause, place_in_file(error.lineno, error.colno)) from None
    except RecursionError:
        raise BadFile(source, tr("the JSON is nested too deeply")) from None
    except MemoryError:
        raise BadFile(source, tr(OUT_OF_MEMORY)) from None
    except ValueError:
        raise BadFile(source, tr("the JSON holds an impossibly long number")) from None


def _json_fault(error: "JSONDecodeError") -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not after:
        return tr("the file ends too early")
    if before.endswith(",") and after[0] in "]}":
        return tr("a comma before the closing {bracket}", bracket=after[0])
    if after.startswith(("//", "/*", "#")):
        return tr("JSON allows no comments")
    if after.startswith("```"):
        return tr("remove the ``` lines around it")
    detail = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return english_or(detail, tr(MALFORMED))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    check_keys(text, source)
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if "\xa0" in text:  # text pasted from a web page has these for spaces
            return parse_toml(text.replace("\xa0", " "), source)
        detail, _, at = str(error).removesuffix(")").rpartition(" (at ")
        fault = english_or(detail, _summary(detail) or tr(MALFORMED))
        numbers = [int(digits) for digits in re.findall(r"\d+", at)]
        place = place_in_file(*numbers) if numbers else tr("end of document")
        raise BadFile(source, tr("broken TOML ({fault})", fault=fault), place) from None
    except (RecursionError, ValueError):
        raise BadFile(
            source, tr("the TOML is nested too deeply, or a number is too long")
        ) from None
    except MemoryError:
        raise BadFile(source, tr(OUT_OF_MEMORY)) from None
    check_tables(tables, source)
    return tables


def convert(data: Any, kind: type[T], source: str, place: str = "") -> T:
    """Validate plain data as a `kind`, naming the field at fault."""
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        field = re.sub(r"`key` in |`|\$|\[\.\.\.\]", "", path)
        detail = cause[0].lower() + cause[1:].replace("`", "")
        cause = english_or(
            detail, _summary(cause) or tr("a value here is missing, or is not allowed")
        )
        place = f"{place}{field}".lstrip(".")
        raise BadFile(source, cause[:LONGEST_QUOTE], place[:LONGEST_QUOTE]) from None
    except UnicodeError:
        raise BadFile(source, tr("some text is not valid Unicode"), place) from None


def _summary(detail: str) -> str | None:
    """The commonest complaints of tomllib and msgspec, in words that are translated."""
    if detail.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return tr("this is written twice")
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", detail):
        return not_known("field", unknown[1])
    if missing := re.fullmatch("Object missing required field `(.*)`", detail):
        return tr("{name} is missing", name=repr(missing[1]))
    return None


def read_table(path: Path, kind: type[T]) -> T:
    """Read one of the game's own TOML files, which are UTF-8, as a `kind`."""
    return convert(parse_toml(path.read_text("utf-8"), str(path)), kind, str(path))
