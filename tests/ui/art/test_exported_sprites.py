"""Drawings as people's tools export them are drawn as a browser draws them, fitted to the frame."""

import base64
from random import Random

import pygame
import pytest

from shardkeep.engine.content.mods import read_mod
from shardkeep.ui.art.rig import Costume, read_rig
from shardkeep.ui.art.shading import MARGIN, SPAN, bounds
from shardkeep.ui.art.sprites import FOLDER, MISSING, Look, Sprites
from shardkeep.ui.media_checks import media_faults
from tests.engine.folders import folder_with
from tests.ui.art.pictures import (
    as_files,
    colour_at,
    drawn,
    pixels,
    png,
    sprite_faults,
    sprites_with,
    svg,
)

RED, BLUE, TAN, WHITE = "#ff0000", "#0000ff", "#c8a064", "#ffffff"
SLAB = f'<rect class="part" fill="{TAN}" x="10" y="10" width="80" height="80"/>'
SPOT = 'x="40" y="40" width="20" height="20"'
STRIPES = png([RED, BLUE], [RED, BLUE])
EMBEDDED = f"data:image/png;base64,{base64.encodebytes(png([RED])).decode()}"
FADE = (
    f'<linearGradient id="stops"><stop offset=".4" style="stop-color:{RED}"/>'
    f'<stop offset=".6" stop-color="{BLUE}"/></linearGradient>'
    '<linearGradient id="fade" xlink:href="#stops"/>'
)
INKSCAPE = (
    'xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" '
    'sodipodi:docname="pear.svg" width="30mm" height="30mm" viewBox="0 0 30 30"'
)

# Each drawing, and the colours at some points of the frame.
DRAWINGS = {
    "no classes": (svg(f'<rect fill="red" {SPOT}/>'), {(50, 50): RED, (38, 50): None}),
    "millimetres and a moved layer": (
        svg(
            '<sodipodi:namedview/><g transform="translate(0,-200)">'
            '<rect style="fill:blue" y="200" width="15" height="30"/></g>',
            INKSCAPE,
        ),
        {(1, 1): BLUE, (48, 98): BLUE, (52, 50): None},
    ),
    "a large page and a style sheet": (
        svg(
            '<style>.st1{fill:#00f}</style><path class="st1" d="M400 0H800V800H400Z"/>',
            'viewBox="0 0 800 800"',
        ),
        {(98, 98): BLUE, (48, 50): None},
    ),
    "a size and no viewBox": (
        svg(f'<path class="part" fill="{TAN}" d="M2 2H22V22H2Z"/>', 'width="24" height="24"'),
        {(70, 70): TAN},
    ),
    "a size in points": (
        svg('<rect fill="red" width="20" height="40"/>', 'width="30pt" height="30pt"'),
        {(48, 98): RED, (52, 50): None},
    ),
    "a wide page, with a shape that runs off it": (
        svg('<rect fill="red" y="-99" width="40" height="200"/>', 'viewBox="0 0 40 20"'),
        {(1, 26): RED, (50, 23): None, (50, 77): None},
    ),
    "an icon with a class called line": (
        svg(
            '<path class="line" d="M6 6H18"/><path d="M6 18H18"/>',
            'viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2"',
        ),
        {(50, 25): "#000000", (23, 25): None, (50, 50): None},
    ),
    "a description": (svg(f"<desc>A slab</desc>{SLAB}"), {(50, 50): TAN}),
    "a part in rgb()": (svg(SLAB.replace(TAN, "rgb(200,160,100)")), {(50, 50): TAN}),
    "a width in px": (
        svg(f'{SLAB}<path class="line" stroke="{BLUE}" stroke-width="6px" d="M30 50H70"/>'),
        {(50, 51): BLUE, (50, 55): TAN},
    ),
    "a style over a fill": (svg(SLAB.replace("/>", ' style="fill:#00f"/>')), {(50, 50): BLUE}),
    "a hidden layer": (
        svg(f'{SLAB}<g style="display:none"><rect class="part" fill="red" {SPOT}/></g>'),
        {(50, 50): TAN, (40, 50): TAN},
    ),
    "an inherited fill": (
        svg(f'{SLAB}<g fill="{WHITE}"><rect class="flat" {SPOT}/></g>'),
        {(50, 50): WHITE},
    ),
    "a house class in a style sheet": (
        svg(f'<style>.flat{{fill:white}}</style>{SLAB}<rect class="flat" {SPOT}/>'),
        {(50, 50): WHITE},
    ),
    "use": (
        svg(f'{SLAB}<rect id="a" fill="red" {SPOT}/><use class="flat" xlink:href="#a" x="-25"/>'),
        {(50, 50): RED, (25, 50): RED, (37, 50): TAN},
    ),
    "a clip": (
        svg(
            f'<clipPath id="c"><rect {SPOT}/></clipPath>{SLAB}'
            '<g clip-path="url(#c)"><rect class="flat" fill="red" width="99" height="99"/></g>'
        ),
        {(50, 50): RED, (30, 50): TAN, (2, 2): None},
    ),
    "a gradient": (
        svg(f'<defs>{FADE}</defs>{SLAB}<rect class="flat" fill="url(#fade)" {SPOT}/>'),
        {(42, 50): RED, (58, 50): BLUE},
    ),
    "a part with a gradient": (
        svg(FADE + SLAB.replace(TAN, "url(#fade)")),
        {(30, 50): RED, (65, 50): BLUE},
    ),
    "an embedded picture": (svg(f'<image {SPOT} xlink:href="{EMBEDDED}"/>'), {(50, 50): RED}),
    "text": (
        svg(
            '<text x="50" y="90" font-family="Arial" font-size="110" text-anchor="middle">I</text>'
        ),
        {(50, 50): "#000000"},
    ),
    "a wide-gamut colour after its fallback": (
        svg(f'<rect fill="blue" style="fill:blue;fill:color(display-p3 1 0 0);" {SPOT}/>'),
        {(50, 50): RED},
    ),
    "a part in a colour without commas": (
        svg(SLAB.replace(TAN, "rgb(200 160 100 / 100%)")),
        {(50, 50): TAN},
    ),
    "stops in newer colours": (
        svg(
            FADE.replace(RED, "oklch(62.8% 0.2577 29.23)").replace(BLUE, "hwb(240 0% 0%)")
            + '<rect fill="url(#fade)" width="100" height="100"/>'
        ),
        {(30, 50): RED, (65, 50): BLUE},
    ),
    "variables, inherited and overridden": (
        svg(
            "<style>:root{--ink:red;--c:var(--ink)} .cold{--c:#00f} rect{fill:var(--c)}</style>"
            f'<rect width="20" height="20"/><g class="cold"><rect {SPOT}/></g>'
            '<circle fill="var(--unset, white)" cx="80" cy="80" r="9"/>'
        ),
        {(10, 10): RED, (50, 50): BLUE, (80, 80): WHITE},
    ),
    "colours for a light and a dark page": (
        svg(
            "<style>@media (prefers-color-scheme: dark){rect{fill:white!important}}</style>"
            f'<rect style="color:light-dark(red, blue);fill:currentcolor" {SPOT}/>'
        ),
        {(50, 50): RED},
    ),
    "an important rule over a style": (
        svg(f'<style>rect:not(.a){{fill:red!important}}</style><rect style="fill:blue" {SPOT}/>'),
        {(50, 50): RED},
    ),
    "a PNG": (STRIPES, {(0, 0): RED, (49, 50): RED, (50, 50): BLUE, (99, 99): BLUE}),
}


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_passes_the_check_and_shows_as_its_editor_shows_it(name, tmp_path):
    drawing, expected = DRAWINGS[name]
    files = read_mod(folder_with(tmp_path, as_files(drawing)), "loop").media_files()
    assert list(media_faults(files)) == []
    picture = sprites_with(files).get("slug", 112).subsurface(6, 6, 100, 100)
    assert {point: colour_at(picture, *point) for point in expected} == expected


def test_an_exported_part_gets_the_outline_shadow_and_light_of_a_plain_one():
    plain, exported = (
        drawn(svg(SLAB)),
        drawn(svg(SLAB.replace(f'fill="{TAN}', f'style="fill:{TAN}'))),
    )
    outline, edge, light, middle, shadow = points = [(8, 50), (9, 50), (11, 50), (50, 50), (85, 50)]
    assert len({colour_at(plain, *at) for at in (outline, edge, light, middle, shadow)}) == 5
    for point in points:
        assert tuple(exported.get_at(point)) == pytest.approx(tuple(plain.get_at(point)), abs=3)


@pytest.mark.parametrize("name", ["hero", "slug", "vampire", "sword"])
def test_a_copy_of_a_built_in_drawing_is_drawn_to_the_same_pixels(name):
    copy = sprites_with(as_files((FOLDER / f"{name}.svg").read_text("utf-8")))
    look = Look(wearing=("helmet",))
    assert pixels(copy.get("slug", 90, look)) == pixels(Sprites().get(name, 90, look))


@pytest.mark.parametrize("size", [41, 150])
def test_pixel_art_gains_no_colours_when_it_is_enlarged(size):
    board = png(*[[(RED, BLUE)[(x + y) % 2] for x in range(16)] for y in range(16)])
    picture = sprites_with(as_files(board)).get("slug", size)
    inside = picture.subsurface(picture.get_bounding_rect(255))
    assert inside.width > 0.85 * size
    found = {colour_at(inside, x, y) for x in range(inside.width) for y in range(inside.height)}
    assert found == {RED, BLUE}


def test_a_painting_is_smoothed_when_it_is_shrunk():
    lines = png(*[["#000000", WHITE] * 400] * 800)
    assert 100 < drawn(lines).get_at((50, 50)).r < 156


def test_a_wide_creature_stands_on_the_ground():
    sprites = sprites_with(as_files(png([RED] * 4)))
    [layer] = read_rig(Costume("slug"), sprites.drawing).layers
    assert bounds(layer.shapes, SPAN).bottom - MARGIN == pytest.approx(100, abs=8)


def test_a_pivot_is_in_the_units_of_its_page():
    arm = '<g id="arm" data-pivot="300 100"><rect width="40" height="40"/></g>'
    sprites = sprites_with(as_files(svg(arm, 'viewBox="0 0 400 400"')))
    [layer] = read_rig(Costume("slug"), sprites.drawing).layers
    assert layer.joints[-1] == ("arm", 75 + 25j)


def test_a_later_mod_wins_whatever_the_suffix():
    ball, stripes = as_files(svg(SLAB)), as_files(STRIPES)
    assert colour_at(sprites_with(ball, stripes).get("slug", 112), 30, 56) == RED
    assert colour_at(sprites_with(ball, stripes, ball).get("slug", 112), 30, 56) == TAN


@pytest.mark.parametrize(
    "element",
    [
        '<image width="99" height="99" href="{}"/>',
        '<image width="99" height="99" xlink:href="file://{}"/>',
        '<image xmlns:l="http://www.w3.org/1999/xlink" width="99" height="99" l:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><circle filter="url(#f)" r="99"/>',
        '<image width="99" height="99" href="data:image/svg+xml;base64,{inner}"/>',
    ],
)
def test_a_drawing_never_shows_another_file(element, tmp_path):
    (private := tmp_path / "private.png").write_bytes(png([RED]))
    inner = svg(f'<image width="99" height="99" href="{private}"/>').encode()
    drawing = svg(SLAB + element.format(private, inner=base64.b64encode(inner).decode()))
    assert colour_at(drawn(drawing), 50, 50) == TAN
    [note] = media_faults(as_files(drawing))
    assert ("embed it" in note.cause, note.is_fault) == (True, False)


def test_an_entity_cannot_name_a_file(tmp_path):
    (private := tmp_path / "private.txt").write_text(SLAB)
    drawing = svg("&it;", prologue=f'<!DOCTYPE svg [<!ENTITY it SYSTEM "{private}">]>')
    [(_, cause)] = sprite_faults(drawing)
    assert "entities" in cause


def test_a_sprites_name_cannot_be_a_path(tmp_path):
    (tmp_path / "private.svg").write_text(svg(SLAB))
    assert pixels(Sprites().get(str(tmp_path / "private"), 40)) == pixels(
        Sprites().get(MISSING, 40)
    )


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        (STRIPES[:40], "damaged"),
        (b"\xff\xd8\xff\xe0 a JPEG, renamed", "not a PNG"),
        ("<html/>", "not an SVG"),
        ("<svg><g></svg>", "broken SVG"),
    ],
    ids=range(4),
)
def test_a_spoilt_picture_is_a_fault_and_play_draws_the_stand_in(drawing, words):
    [(_, cause)] = sprite_faults(drawing)
    assert words in cause
    sprites = sprites_with(as_files(drawing))
    assert pixels(sprites.get("slug", 40)) == pixels(sprites.get(MISSING, 40))


def curves(count, zoom=1):
    random = Random(count)
    points = (" ".join(str(zoom * random.randint(10, 90)) for _ in range(6)) for _ in range(count))
    return f"M {50 * zoom} {50 * zoom} C {' '.join(points)} Z"


def path(d, more="", kind="part"):
    return f'<path class="{kind}" fill="#aa3344" {more} d="{d}"/>'


PIXEL = '<rect class="flat" x="{}" y="{}" width="0.8" height="0.8" fill="#3e8914"/>'
HEADER = '<!DOCTYPE svg [<!ENTITY ns_ai "http://example.com/ai/"><!ENTITY st0 "opacity:1;">]>'
EXPORTS = {
    "pixel art": svg("".join(PIXEL.format(n % 128 * 0.75, n // 128 * 0.75) for n in range(16_384))),
    "entities for namespaces and styles": svg(path(curves(6), 'style="&st0;"'), prologue=HEADER),
    "digits in a reference": svg(path(curves(40), 'mask="url(#path-1_1234_5678901234)"') * 4),
    "digits in a name": svg(path(curves(6), 'data-name="Vector 3e841"')),
    "a large tracing, shrunk": svg(
        f'<g transform="scale(0.01)">{path(curves(60, 100), kind="flat") * 40}</g>'
    ),
    "a long dashed line": svg(
        path(curves(300), 'stroke="#000000" stroke-width="1" stroke-dasharray="0.5 0.5"', "line")
    ),
}


@pytest.mark.parametrize("name", EXPORTS)
@pytest.mark.slow
def test_a_detailed_drawing_is_within_the_limits(name):
    assert sprite_faults(EXPORTS[name]) == []


@pytest.mark.parametrize(
    ("css", "named"),
    [
        ("rect{fill:color-mix(in srgb, blue, white)}", "fill: color-mix("),
        ("rect{fill:var(--unset)}", "fill: var(--unset)"),
        ("rect{--a:var(--b);--b:var(--a);fill:var(--a)}", "fill: var(--a)"),
        ("rect{fill:bleu}", "fill: bleu"),
        ("rect{opacity:calc(1 / 2)}", "opacity: calc("),
        ("@media screen{rect{fill:blue}}", "@media screen"),
        ("use{--c:blue} rect{fill:var(--c, red)}", "--c on <use>"),
    ],
)
def test_a_style_that_cannot_be_drawn_is_noted_and_the_earlier_one_holds(css, named):
    drawing = svg(f'<style>{css}</style><rect id="a" fill="red" {SPOT}/><use href="#a"/>')
    [remark] = media_faults(as_files(drawing))
    assert (named in remark.cause, remark.is_fault) == (True, False)
    assert colour_at(drawn(drawing), 50, 50) == RED


def test_variables_that_double_without_end_are_refused():
    css = "".join(f"--v{n + 1}:var(--v{n}) var(--v{n});" for n in range(40))
    [(_, cause)] = sprite_faults(svg(f'<rect style="--v0:1;{css}" {SPOT}/>'))
    assert "too much time or memory" in cause
