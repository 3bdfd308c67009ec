"""The player's options, in a TOML file that a person may edit."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from shardkeep.engine.content.files import AUTHORED_FILE_LIMIT, convert, decode_text, read_bytes
from shardkeep.engine.content.toml_repair import RepairedToml, skip_broken_lines
from shardkeep.engine.errors import BadFile, unknown
from shardkeep.storage.backups import keep_damaged
from shardkeep.storage.disk import write_safely
from shardkeep.storage.folders import settings_folder
from shardkeep.storage.locks import Lock
from shardkeep.text import tr

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
UI_SCALES, GAME_SPEEDS = (75, 90, 100, 110, 125), (50, 75, 100, 125, 150, 200)  # the menu's steps
LOCK_WAIT_SECONDS = 1
Chosen = dict[str, dict[str, list[str]]]  # the names of keys, by a verb's owner and name


class Settings(msgspec.Struct):
    language: str = ""  # a code, or empty to follow the system
    effects_volume: Volume = 80
    music_volume: Volume = 60
    reduced_motion: bool = False
    hints: bool = True
    auto_equip: bool = False
    auto_drink: bool = False
    unaided_raids: bool = False
    battle_close_up: bool = True
    pause_on_low_health: bool = True
    pause_on_boss: bool = True
    timed_minigames: bool = True
    fast_battles: bool = False
    mods: list[str] = []  # those switched on, in order, by their folders' names
    full_screen: bool = False
    ui_scale: Annotated[int, msgspec.Meta(ge=UI_SCALES[0], le=UI_SCALES[-1])] = 100
    game_speed: Annotated[int, msgspec.Meta(ge=GAME_SPEEDS[0], le=GAME_SPEEDS[-1])] = 100
    pause_on_focus_loss: bool = True
    mouse_walks: bool = False
    bindings: Chosen = {}  # only those that differ from the defaults


def settings_path() -> Path:
    return settings_folder() / "settings.toml"


def read_settings() -> tuple[Settings, list[str]]:
    """The settings, with a note for each value that fell back to its default."""
    settings, path = Settings(), settings_path()
    try:
        _, values, broken_lines = _parse(_read(path), path)
    except BadFile as fault:
        return settings, [tr("{fault}. The default options are used.", fault=fault)]
    notes = [tr("{fault}. The line is skipped.", fault=fault) for fault in broken_lines]
    kinds = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    for name, value in values.items():
        if name not in kinds:
            notes.append(str(BadFile(path, unknown("option", name, kinds))))
            continue
        try:
            if name == "bindings":
                settings.bindings = _bindings(value, str(path), notes)
            elif name == "mods" and isinstance(value, str):  # one name without its list
                settings.mods = [value]
            else:
                setattr(settings, name, convert(_as_meant(value), kinds[name], str(path), name))
        except BadFile as fault:
            notes.append(tr("{fault}. Its default is used.", fault=fault))
    return settings, notes


def write_settings(settings: Settings, earlier: Settings | None = None) -> list[str]:
    """Store what differs from `earlier`, and return what the player should be told.

    `earlier` is what the caller last read or wrote, so that changes made since, by hand or in
    another window, stand. By default it is what the file holds now.
    """
    from shardkeep.storage.toml_edits import apply_changes  # slow to import

    path, notes = Path(os.path.realpath(settings_path())), []  # a link to the file stays a link
    with Lock(settings_path(), LOCK_WAIT_SECONDS):
        data, after = _read(path), msgspec.to_builtins(settings)
        before = msgspec.to_builtins(earlier or read_settings()[0])
        listing = apply_changes("", {}, msgspec.to_builtins(Settings()), str(path))
        try:
            text = apply_changes(_parse(data, path).text or listing, before, after, str(path))
        except BadFile as fault:
            notes.append(keep_damaged(path, fault))
            text = apply_changes("", {}, after, str(path))
        write_safely(path, text.encode(), keep_backup=False)
    return notes


def _read(path: Path) -> bytes:
    return read_bytes(path, AUTHORED_FILE_LIMIT) if os.path.lexists(path) else b""


def _parse(data: bytes, path: Path) -> RepairedToml:
    text = decode_text(data, str(path)).replace("\xa0", " ")  # as pasted from a web page
    return skip_broken_lines(text, str(path))


def _bindings(tables: Any, source: str, notes: list[str]) -> Chosen:
    """Read the bindings, skipping each bad one with a note. A single key needs no list."""
    chosen: Chosen = {}
    for owner, table in convert(tables, dict[str, Any], source, "bindings").items():
        if not isinstance(table, dict):
            advice = tr("a binding belongs in a table such as [bindings.loop]")
            misplaced = BadFile(source, advice, f"bindings.{owner}")
            notes.append(tr("{fault}. It is ignored.", fault=misplaced))
            continue
        for name, value in table.items():
            keys = value if isinstance(value, list) else [value]
            keys = [str(key) if type(key) is int and 0 <= key <= 9 else key for key in keys]
            try:
                names = convert(keys, list[str], source, f"bindings.{owner}.{name}")
            except BadFile as fault:
                notes.append(tr("{fault}. Its default is used.", fault=fault))
            else:
                chosen.setdefault(owner, {})[name] = names
    return chosen


def _as_meant(value: Any) -> Any:
    """Take "50" and 50.0 for 50, and "true" for true."""
    if isinstance(value, str):
        with suppress(msgspec.DecodeError, RecursionError):
            value = msgspec.json.decode(value.casefold())
    return int(value) if isinstance(value, float) and value.is_integer() else value
