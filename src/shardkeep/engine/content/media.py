"""A mod's pictures and sounds, which the engine carries in saves and never opens."""

import re
from pathlib import Path

from shardkeep.engine.content.files import AUTHORED_FILE_LIMIT, read_bytes, read_text, visible_files

SPRITES, SCENES, TERRAIN = "sprites", "sprites/scenes", "sprites/terrain"
SOUNDS, MUSIC = "sounds", "music"
LOOKS = f"{TERRAIN}/looks.toml"
PICTURES, AUDIO = (".svg", ".png"), (".ogg", ".wav", ".mp3", ".flac")
SUFFIXES = {SPRITES: PICTURES, SCENES: PICTURES, TERRAIN: PICTURES, SOUNDS: AUDIO, MUSIC: AUDIO}

# What an editor adds to a drawing. None of it is drawn, and it may name the author and folders.
_EDITOR_NOTES = r"""(?sx) <!--.*?(?:-->|\Z)
    | <(metadata|title)\b[^<>]*(?<!/)>.*?(?:</\1\s*>|\Z)
    | \s(?:inkscape|sodipodi):[\w-]+=(?:"[^"<]*"|'[^'<]*')
    | \s(?:xlink:)?href=(?!.(?:\#|data:))(?:"[^"<]*"|'[^'<]*')"""
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_NOTES = (b"tEXt", b"zTXt", b"iTXt", b"eXIf", b"tIME")
_CHUNK_FRAME = 12  # bytes: its length, its kind and its checksum


def is_media(path: str) -> bool:
    """Whether the game reads the file at this path within a mod."""
    folder, _, name = path.rpartition("/")
    return path == LOOKS or Path(name).suffix.lower() in SUFFIXES.get(folder, ())


def media_files(mod: Path) -> dict[str, Path]:
    """Each picture and sound, by its path within the mod, with its suffix in lower case."""
    return {
        f"{folder}/{file.stem}{file.suffix.lower()}": file
        for folder in SUFFIXES
        for file in visible_files(mod, f"{folder}/*")
        if is_media(f"{folder}/{file.name}")
    }


def read_media(file: Path) -> bytes:
    """A file's bytes, with text converted to UTF-8 and a picture's editor notes removed."""
    match file.suffix.lower():
        case ".svg":
            return re.sub(_EDITOR_NOTES, "", read_text(file)).encode()
        case ".toml":
            return read_text(file).encode()
        case _:
            data = read_bytes(file, AUTHORED_FILE_LIMIT)
            return _without_notes(data) if data.startswith(_PNG) else data


def split_media(files: dict[str, bytes]) -> tuple[dict[str, str], dict[str, bytes]]:
    """A mod's `sprites` and its `media`. Saves have always held SVG sprites as text, by name."""
    sprites, media = {}, {}
    for path, data in files.items():
        if sprite := re.fullmatch(rf"{SPRITES}/([^/]+)\.svg", path):
            sprites[sprite[1]] = data.decode()
        else:
            media[path] = data
    return sprites, media


def _without_notes(png: bytes) -> bytes:
    kept, start = [_PNG], len(_PNG)
    while start < len(png):
        end = start + _CHUNK_FRAME + int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] not in _PNG_NOTES:
            kept.append(png[start:end])
        start = end
    return b"".join(kept)
