"""Opens a mod's pictures and sounds, and says what is wrong with them. It needs no display."""

from collections.abc import Iterator, Mapping

from shardkeep.engine.content.media import PICTURES
from shardkeep.modding.sprite_checks import Remark
from shardkeep.text import tr
from shardkeep.ui.art.mod_art import ModArt
from shardkeep.ui.art.sprite_checks import picture_faults

SECONDS, SECONDS_A_FILE = 8, 0.02  # of drawing, so that many slow pictures cannot add up to a hang


def media_faults(files: Mapping[str, bytes], *, draws: bool = True) -> Iterator[Remark]:
    """Without `draws` it only reads the files, which is quick."""
    art = ModArt(files)
    for count, path in enumerate(path for path in files if path.endswith(PICTURES)):
        if art.totals.seconds > SECONDS + SECONDS_A_FILE * count:
            yield Remark(
                path, tr("the pictures before this one take too long to draw; simplify them")
            )
            return
        yield from picture_faults(art, path, draws=draws)
