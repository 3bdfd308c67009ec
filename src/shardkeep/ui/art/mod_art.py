"""The pictures that a game's mods bring, each opened when it is first needed."""

from collections.abc import Mapping
from xml.parsers.expat import ExpatError

from shardkeep.engine.content.media import PICTURES, SPRITES
from shardkeep.ui.art.cost_limit import CostLimit, Totals
from shardkeep.ui.art.drawing import Drawing, Recolour
from shardkeep.ui.art.exported import ExportedDrawing, PngDrawing
from shardkeep.ui.art.plain import PlainDrawing, is_plain
from shardkeep.ui.art.rig import MOST_JOINTS
from shardkeep.ui.art.svg_vetting import vet
from shardkeep.ui.decoding.refusal import Refused


class ModArt:
    def __init__(self, *mods: Mapping[str, bytes]) -> None:
        """Each mod's files are by path. A later mod's wins, whatever its suffix."""
        self.mods, self.totals = mods, Totals()
        self.lost_pictures: set[str] = set()  # the paths of drawings that link to a picture
        self._files = {path: data for files in mods for path, data in files.items()}
        paths = (path for files in mods for path in sorted(files) if path.endswith(PICTURES))
        self._paths = {path.rpartition(".")[0]: path for path in paths}
        self._opened: dict[tuple[str, Recolour], Drawing | ValueError] = {}

    def path(self, folder: str, name: str) -> str | None:
        return self._paths.get(f"{folder}/{name}")

    def open(self, path: str, recolour: Recolour = None) -> Drawing:
        """Raises `ValueError` with the cause, also if it was refused while being drawn."""
        if not (recolour and path.endswith(".svg") and recolour[0].encode() in self._files[path]):
            recolour = None
        if (path, recolour) not in self._opened:
            try:
                self._opened[path, recolour] = self._read(path, recolour)
            except ValueError as refusal:
                self._opened[path, recolour] = refusal
        found = self._opened[path, recolour]
        if isinstance(found, ValueError):
            raise found.with_traceback(None)
        if found.refusal:
            raise Refused(found.refusal)
        return found

    def picture(self, folder: str, name: str) -> ExportedDrawing | None:
        """A backdrop or a piece of terrain, if a mod has one that has not been refused."""
        try:
            found = self.open(path) if (path := self.path(folder, name)) else None
        except ValueError:
            return None
        return found if isinstance(found, ExportedDrawing) else None

    def _read(self, path: str, recolour: Recolour) -> Drawing:
        cost_limit = CostLimit(self.totals)
        if path.endswith(".png"):
            return PngDrawing(self._files[path], cost_limit)
        svg = self._files[path].decode()
        svg = svg.replace(*recolour) if recolour else svg
        try:
            root, has_lost_picture = vet(svg)
        except ExpatError as error:
            raise ValueError(str(error)) from error
        if has_lost_picture:
            self.lost_pictures.add(path)
        if sum("data-pivot" in group.attrib for group in root.iterfind(".//*")) > MOST_JOINTS:
            raise Refused("a sprite has at most {limit} pivots", limit=MOST_JOINTS)
        if path.rpartition("/")[0] == SPRITES and is_plain(root):
            return PlainDrawing(root, svg, cost_limit)
        return ExportedDrawing(root, svg.encode(), cost_limit)
