"""Writes a new mod, from the starter or the example that ship with the game."""

from pathlib import Path

import tomlkit

from shardkeep.campaigns import CAMPAIGNS, folder_of
from shardkeep.engine.content.files import visible_files
from shardkeep.engine.content.mods import MANIFEST, storable
from shardkeep.engine.errors import BadFile
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.schemas import write_schemas
from shardkeep.storage.disk import create, writing

STARTER = Path(__file__).with_name("starter")


def built_in_tables() -> list[Path]:
    """The folder of each campaign's own tables, which a modder copies from."""
    return [folder_of(name) / "content" for name in CAMPAIGNS]


def write_mod(folder: Path, *, is_example: bool = False) -> list[Path]:
    """Write a mod into a new or empty folder, with its schemas, and return its own files."""
    template = EXAMPLE if is_example else STARTER
    files = sorted(file.relative_to(template) for file in template.rglob("*.*"))
    with writing(folder):
        if folder.is_file() or visible_files(folder, "*"):
            raise BadFile(folder, "this exists already; choose a new or empty folder")
        for file in files:
            text = (template / file).read_text("utf-8")
            if file.name == MANIFEST and not is_example:
                text = _named_after(folder, text)
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            create(folder / file, text.encode())
    write_schemas(folder)
    return [folder / file for file in files]


def _named_after(folder: Path, manifest: str) -> str:
    document, words = tomlkit.parse(manifest), storable(folder.resolve().name).replace("_", " ")
    document["name"] = words[:1].upper() + words[1:]
    return tomlkit.dumps(document)
