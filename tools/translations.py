"""Keep the catalogues in step with the source, and translate them in batches of plain lines."""

import argparse
import re
import sys
from pathlib import Path

from babel.messages import Catalog, Message
from translating import batches, po_files
from translating.po_files import CODES, entries

from shardkeep.text.catalogues import forms_of, is_translated


def update(arguments: argparse.Namespace) -> list[str]:
    """Extract the messages anew. A message that has changed loses its translation."""
    for code in arguments.codes or CODES:
        _store(po_files.refreshed(po_files.read(code), code), code)
    return []


def missing(arguments: argparse.Namespace) -> list[str]:
    """List the messages that have no translation."""
    found = [it for it in _selected(arguments) if not is_translated(it)]
    print(*batches.listing(_page(found, arguments), with_translations=False), sep="\n")
    return []


def show(arguments: argparse.Namespace) -> list[str]:
    """List the messages that have a translation, with it."""
    found = list(filter(is_translated, _selected(arguments)))
    print(*batches.listing(_page(found, arguments), with_translations=True), sep="\n")
    return []


def merge(arguments: argparse.Namespace) -> list[str]:
    """Take in a file of lines, each a tag and its translation."""
    catalogue = po_files.read(arguments.code)
    faults = list(batches.merge(arguments.batch.read_text("utf-8"), catalogue, arguments.code))
    _store(catalogue, arguments.code)
    return faults


def check(arguments: argparse.Namespace) -> list[str]:
    """List what is stale, and each translation whose arguments are not its message's."""
    catalogues = {code: po_files.read(code) for code in arguments.codes or CODES}
    return [
        f"{code}: {fault}"
        for code, catalogue in catalogues.items()
        for fault in (*po_files.staleness(catalogue), *po_files.mismatches(catalogue, code))
    ]


def template(arguments: argparse.Namespace) -> list[str]:
    """Write every message, untranslated, for a mod that brings a new language."""
    empty = po_files.refreshed(Catalog(), arguments.code)
    po_files.write(empty, arguments.code, arguments.file)
    return []


def _store(catalogue: Catalog, code: str) -> None:
    po_files.write(catalogue, code, po_files.path_of(code))
    done, total = sum(map(is_translated, entries(catalogue))), len(entries(catalogue))
    print(f"{code}: {done} of {total} translated")


def _selected(arguments: argparse.Namespace) -> list[Message]:
    return [
        message
        for message in entries(po_files.read(arguments.code))
        if any(re.search(arguments.files, file) for file, _ in message.locations)
        if re.search(arguments.words, "\n".join(forms_of(message.id) + forms_of(message.string)))
    ]


def _page(messages: list[Message], arguments: argparse.Namespace) -> list[Message]:
    return messages[arguments.skip :][: arguments.most]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=batches.__doc__)
    commands = parser.add_subparsers(required=True)
    parsers = {}
    for run in (update, missing, show, merge, check, template):
        parsers[run] = commands.add_parser(run.__name__, help=run.__doc__)
        parsers[run].set_defaults(run=run)
    for run in (update, check):
        parsers[run].add_argument("codes", nargs="*", metavar="CODE", help="all, by default")
    for run in (missing, show, merge):
        parsers[run].add_argument("code", choices=CODES)
    for run in (missing, show):
        parsers[run].add_argument("--files", default="", metavar="REGEX", help="of their paths")
        parsers[run].add_argument("--words", default="", metavar="REGEX", help="in either language")
        parsers[run].add_argument("--skip", type=int, default=0, metavar="COUNT")
        parsers[run].add_argument("--most", type=int, metavar="COUNT")
    parsers[merge].add_argument("batch", type=Path)
    parsers[template].add_argument("code")
    parsers[template].add_argument("file", type=Path)
    arguments = parser.parse_args()
    if faults := arguments.run(arguments):
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
