"""Opens a mod's pictures and sounds, and says what is wrong with them. It needs no display."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from shardkeep.engine.content.media import LOOKS, MUSIC, PICTURES, SPRITES, TERRAIN
from shardkeep.engine.errors import BadFile, nearest, shown, suggesting
from shardkeep.modding.sprite_checks import Remark
from shardkeep.text import tr
from shardkeep.ui.art import sprites, terrain_looks
from shardkeep.ui.art.mod_art import ModArt
from shardkeep.ui.art.mod_looks import drawings_in, props_in, read_looks
from shardkeep.ui.art.sprite_checks import picture_faults
from shardkeep.ui.decoding.decoder import TooCostly
from shardkeep.ui.decoding.refusal import cause_of
from shardkeep.ui.sound.recipes import effects, scores
from shardkeep.ui.sound.recordings import DECODING_SECONDS, EFFECT_BYTES, decode, is_effect

# Of processor time, so that many slow files cannot add up to a hang.
SECONDS, SECONDS_A_FILE = 8, 0.02


def media_faults(files: Mapping[str, bytes], *, draws: bool = True) -> Iterator[Remark]:
    """Faults in a mod's media. Without `draws` it only reads the pictures, which is quick."""
    art, sounds = ModArt(files), _SoundCheck()
    for count, (path, data) in enumerate(files.items()):
        allowed = SECONDS + SECONDS_A_FILE * count
        if art.totals.seconds > allowed:
            yield Remark(
                path, tr("the pictures before this one take too long to draw; simplify them")
            )
            return
        if sounds.seconds > allowed:
            yield Remark(path, tr("the sounds before this one take too long to open; shorten them"))
            return
        if path == LOOKS:
            yield from _look_faults(data, art)
        elif path.endswith(PICTURES):
            yield from picture_faults(art, path, draws=draws)
        elif draws:
            yield from sounds.faults(path, data)


def _look_faults(data: bytes, art: ModArt) -> Iterator[Remark]:
    try:
        found = read_looks(data, terrain_looks.looks())
    except BadFile as fault:
        yield Remark(LOOKS, fault.cause, fault.place)
        return
    for place, look in found.items():
        wanted = [(TERRAIN, terrain_looks.FOLDER, name) for name in drawings_in(look)]
        wanted += [
            (SPRITES, sprites.FOLDER, name) for name in props_in(look) - {*terrain_looks.props()}
        ]
        missing = (
            tr("{name} is not in {folder}, so a stand-in shows", name=shown(name), folder=within)
            for within, folder, name in sorted(wanted)
            if not (art.path(within, name) or sprites.own_file(folder, name).is_file())
        )
        yield from (Remark(LOOKS, cause, place, is_fault=False) for cause in missing)


class _SoundCheck:
    def __init__(self) -> None:
        self.seconds, self._effect_bytes = 0.0, 0

    def faults(self, path: str, data: bytes) -> Iterator[Remark]:
        name, is_music = PurePosixPath(path).stem, path.startswith(f"{MUSIC}/")
        if not is_music and self._effect_bytes > EFFECT_BYTES:
            return  # which has been reported
        try:
            pcm, seconds = decode(data, is_music)
        except (OSError, ValueError) as error:
            self.seconds += DECODING_SECONDS if isinstance(error, TooCostly) else 0
            yield Remark(path, tr("it cannot be played ({cause})", cause=cause_of(error)))
            return
        self.seconds += seconds
        self._effect_bytes += 0 if is_music else pcm.nbytes
        if not is_music and self._effect_bytes > EFFECT_BYTES:
            yield Remark(path, tr("a mod's sounds may last five minutes in all"))
        meant = nearest(name, scores() if is_music else effects())
        if not (is_music or is_effect(name)):
            yield Remark(
                path,
                suggesting(tr("nothing plays this sound"), meant and repr(meant)),
                is_fault=False,
            )
        elif is_music and meant and not f"{name}_".startswith(f"{meant}_"):
            cause = tr("it plays only in a place of this name")
            yield Remark(path, suggesting(cause, repr(meant)), is_fault=False)
