"""The player's options, in a TOML file that a person may edit."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from shardkeep.engine.errors import BadFile, unknown
from shardkeep.engine.files import convert, read_text
from shardkeep.storage.disk import set_aside, write_safely
from shardkeep.storage.folders import settings_folder
from shardkeep.storage.mending import Mended, mend_toml

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Settings(msgspec.Struct):
    effects_volume: Volume = 80
    music_volume: Volume = 60
    reduced_motion: bool = False
    hints: bool = True
    auto_equip: bool = False
    pause_on_low_health: bool = True
    pause_on_boss: bool = True
    timed_minigames: bool = True
    fast_battles: bool = False
    mods: list[str] = []  # those switched on, in order, by their folders' names


def settings_path() -> Path:
    return settings_folder() / "settings.toml"


def read_settings() -> tuple[Settings, list[str]]:
    """The settings, with a note for each value that fell back to its default."""
    settings, path = Settings(), settings_path()
    try:
        _, values, notes = _read(path)
    except BadFile as fault:
        return settings, [f"{fault}. The default options are used."]
    kinds = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    for name, value in values.items():
        if name not in kinds:
            notes.append(f"{path}: {unknown('option', name, kinds)}")
            continue
        try:
            setattr(settings, name, convert(_as_meant(value), kinds[name], str(path), name))
        except BadFile as fault:
            notes.append(f"{fault}. Its default is used.")
    return settings, notes


def write_settings(settings: Settings) -> None:
    """Update the file, keeping its comments and any keys that this release does not know."""
    import tomlkit  # slow to import, and only writing needs it

    path = Path(os.path.realpath(settings_path()))  # a link to the file stays a link
    try:
        document = tomlkit.parse(_read(path).text)
    except (BadFile, ValueError, tomlkit.exceptions.TOMLKitError):
        set_aside(path)
        document = tomlkit.document()
    document.update(msgspec.structs.asdict(settings))
    write_safely(path, tomlkit.dumps(document).encode(), keep_backup=False)


def _read(path: Path) -> Mended:
    text = read_text(path) if os.path.lexists(path) else ""
    return mend_toml(text.replace("\xa0", " "), str(path))  # text pasted from a web page has these


def _as_meant(value: Any) -> Any:
    """Take "50" and 50.0 for 50, and "true" for true."""
    if isinstance(value, str):
        with suppress(msgspec.DecodeError, RecursionError):
            value = msgspec.json.decode(value.casefold())
    return int(value) if isinstance(value, float) and value.is_integer() else value
