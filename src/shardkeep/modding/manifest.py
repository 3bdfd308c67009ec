"""Reads mod.toml, which names and describes a mod."""

from pathlib import Path

from shardkeep.engine.content.files import read_text
from shardkeep.engine.content.loading import Entry
from shardkeep.engine.content.mods import FORMAT, MANIFEST
from shardkeep.engine.content.toml_repair import parse_past_errors
from shardkeep.engine.content.validation import FIELD_LIKENESS, UNREADABLE, salvage
from shardkeep.engine.errors import BadFile, NewerFile, nearest, unknown
from shardkeep.engine.user_text import clipped
from shardkeep.modding.findings import Findings

LONGEST_NAME = 80  # letters that are shown


class Manifest(Entry, frozen=True):
    format: int = FORMAT
    name: str = ""
    description: str = ""


def read_manifest(folder: Path, findings: Findings) -> None:
    """Add the mod's name, description and faults to `findings`. A newer format raises."""
    file, known = folder / MANIFEST, Manifest.__struct_fields__
    try:
        data, faults = parse_past_errors(read_text(file) if file.exists() else "", str(file))
    except BadFile as fault:
        data, faults = None, [fault]
    data = data or {}
    for key in [key for key in data if not nearest(key, known, FIELD_LIKENESS)]:
        findings.note(file, f"{unknown('field', key, known, FIELD_LIKENESS)}. It is skipped")
        del data[key]
    manifest = salvage(
        data, Manifest, "", lambda place, cause: faults.append(BadFile(file, cause, place))
    )
    if manifest.format > FORMAT:
        raise NewerFile(file, "this mod needs a newer release of Shardkeep", "format")
    findings.faults += faults
    findings.name = clipped(_one_line(manifest.name), LONGEST_NAME) or findings.name
    findings.description = _one_line(manifest.description)


def _one_line(text: str) -> str:
    return " ".join(text.replace(UNREADABLE, "").split())
