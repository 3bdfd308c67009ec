"""Drawings shaped as people's tools export them pass the limits on sprites."""

from random import Random

import pytest

from shardkeep.ui.art.sprite_checks import sprite_faults


def curves(count, zoom=1):
    random = Random(count)
    points = (" ".join(str(zoom * random.randint(10, 90)) for _ in range(6)) for _ in range(count))
    return f"M {50 * zoom} {50 * zoom} C {' '.join(points)} Z"


def svg(body, prologue=""):
    return f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def path(d, more="", kind="part"):
    return f'<path class="{kind}" fill="#aa3344" {more} d="{d}"/>'


PIXEL = '<rect class="flat" x="{}" y="{}" width="0.8" height="0.8" fill="#3e8914"/>'
HEADER = '<!DOCTYPE svg [<!ENTITY ns_ai "http://example.com/ai/"><!ENTITY st0 "opacity:1;">]>'
EXPORTS = {
    "pixel art": svg("".join(PIXEL.format(n % 128 * 0.75, n // 128 * 0.75) for n in range(16_384))),
    "entities for namespaces and styles": svg(path(curves(6), 'style="&st0;"'), HEADER),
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
def test_an_exported_drawing_is_a_good_sprite(name):
    assert sprite_faults(EXPORTS[name]) == []
