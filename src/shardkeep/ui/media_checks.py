"""Opens a mod's pictures and sounds, and says what is wrong with them. It needs no display."""

from collections.abc import Iterator, Mapping

from shardkeep.engine.content.media import split_media
from shardkeep.modding.sprite_checks import Remark
from shardkeep.ui.art.sprite_checks import sprite_faults


def media_faults(files: Mapping[str, bytes], *, draws: bool = True) -> Iterator[Remark]:
    for name, svg in split_media(dict(files))[0].items():
        for place, cause in sprite_faults(svg, draws=draws):
            yield Remark(f"sprites/{name}.svg", cause, place)
