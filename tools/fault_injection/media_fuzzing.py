"""Trials of a mod's pictures, looks and sounds. Play must go on with whatever `check` refuses."""

from pathlib import Path
from random import Random

from fault_injection import sample_media
from fault_injection.corruption import IN_BYTES, corrupted_toml, mutated_bytes, mutated_markup
from fault_injection.sample_files import PACKAGE
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.space.layout import Layout, Plan
from shardkeep.engine.content.media import LOOKS
from shardkeep.engine.content.mods import Mod, read_mod
from shardkeep.engine.errors import BadFile
from shardkeep.ui.art.rig import Costume, Held
from shardkeep.ui.art.scenes import load_scene
from shardkeep.ui.art.sprites import Look, Sprites
from shardkeep.ui.media_checks import media_faults
from shardkeep.ui.play.frame_maker import FrameMaker
from shardkeep.ui.realms.scene.terrain.drawings import texture
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.sound.cues import Recording
from shardkeep.ui.sound.recordings import render_recording
from shardkeep.ui.toolkit.canvas import Canvas

SIZE = (320, 180)
GREYS = ("#000000", "#808080", "#ffffff")


def sprite(folder: Path, dice: Random) -> None:
    svg = dice.choice(sorted(PACKAGE.glob("sprites/*.svg"))).read_text("utf-8")
    _try_picture(folder, ".svg", _spoilt_svg(svg, dice), ["sprites"])


def exported(folder: Path, dice: Random) -> None:
    _try_picture(folder, ".svg", _spoilt_svg(sample_media.EXPORTED, dice))


def png(folder: Path, dice: Random) -> None:
    """Try a corrupt PNG. Half have sound checksums around a wrong size, depth or kind."""
    sides = [dice.choice((0, 1, 9, 9, 9, 700, 4096, 2**31)) for _ in range(2)]
    rows = b"".join(b"\0" + dice.randbytes(27) for _ in range(9))
    if dice.random() < 0.5:
        data = sample_media.png_of(*sides, rows, dice.choice((1, 8, 16)), dice.randrange(7))
    else:
        data = mutated_bytes(sample_media.png_of(9, 9, rows), dice)
    _try_picture(folder, ".png", data)


def looks(folder: Path, dice: Random) -> None:
    mud = sample_media.plain_png(dice.choice((1, 100, 400)), dice.choice((1, 100, 400)), "#604020")
    files = {LOOKS: corrupted_toml(sample_media.LOOKS, dice), "sprites/terrain/mud.png": mud}
    canvas = _canvas(mod := _written(folder, files))
    hub = dice.choice(list(realms_content().tables.hubs.values()))
    Ground(canvas, Layout([Plan(hub.tiles)]), dice.choice(("forest", "moon")), "bog").draw(
        canvas, (0, 0), 0
    )
    _refuse(folder, mod)


def sound(folder: Path, dice: Random) -> None:
    good, is_music = sample_media.tone(0.2), dice.random() < 0.5
    cut = dice.choice((44, 44, len(good)))  # mostly in its header
    data = mutated_bytes(good[:cut], dice) + good[cut:]
    mod = _written(folder, {f"{'music' if is_music else 'sounds'}/boss.wav": data})
    list(render_recording(Recording("boss", data), is_music))
    _refuse(folder, mod)


def _spoilt_svg(svg: str, dice: Random) -> bytes:
    if dice.random() < IN_BYTES:
        return mutated_bytes(svg.encode(), dice)
    return mutated_markup(svg, dice).encode()


def _try_picture(folder: Path, suffix: str, data: bytes, uses: list[str] | None = None) -> None:
    """Try a picture as a sprite, a backdrop and a floor."""
    uses = uses or ["sprites", "sprites/scenes", "sprites/terrain"]
    canvas = _canvas(mod := _written(folder, {f"{use}/wolf{suffix}": data for use in uses}))
    sprites = canvas.sprites
    maker = FrameMaker(sprites, Costume("wolf", holding=Held("wolf")), 64, has_shadow=True)
    maker.height()
    list(maker.compose(maker.clips["downfall"], 0.6, 0, is_calm=False, is_hurried=False))
    _ = maker.sketch() or maker.sketch()  # a large one takes two calls
    sprites.get("wolf", 64, Look(tilt=5, squash=9, tint="flash"))
    if len(uses) > 1:
        load_scene(sprites, "wolf", (64, 36))
        texture(canvas, "wolf", GREYS)
    _refuse(folder, mod)


def _written(folder: Path, files: dict[str, bytes]) -> Mod:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return read_mod(folder, "realms")


def _canvas(mod: Mod) -> Canvas:
    sprites = Sprites()
    sprites.use_mods([mod])
    return Canvas(SIZE, sprites)


def _refuse(folder: Path, mod: Mod) -> None:
    for remark in media_faults(mod.media_files()):
        if remark.is_fault:
            raise BadFile(folder / remark.path, remark.cause, remark.place)


TRIALS = (sprite, exported, png, looks, sound)
