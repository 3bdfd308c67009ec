"""Good pictures, sounds and looks, for the fuzzer to corrupt and for the tests."""

import io
import math
import struct
import wave
import zlib

EXPORTED = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  width="40mm" height="30mm" viewBox="0 0 400 300">
  <style>.seed { fill: navy }</style>
  <linearGradient id="ripe">
    <stop stop-color="gold"/><stop offset="1" stop-color="red"/>
  </linearGradient>
  <clipPath id="top"><rect width="400" height="200"/></clipPath>
  <filter id="soft"><feGaussianBlur stdDeviation="4"/></filter>
  <ellipse class="part" style="fill:url(#ripe)" cx="200" cy="170" rx="150" ry="120"/>
  <g id="head" data-pivot="200 90" clip-path="url(#top)" transform="matrix(1 0 0 1 0 9)">
    <circle id="seed" class="seed" cx="160" cy="120" r="20" filter="url(#soft)"/>
    <use xlink:href="#seed" x="80"/>
    <path class="limb" stroke="green" stroke-width="12px" d="M200 60V10"/>
  </g>
  <text x="170" y="240" font-size="60">Ha</text>
</svg>"""
LOOKS = """[forest_1]
floor.drawing = "mud"
scatter = ["mud", "pebbles"]
pillars = ["totem"]
lighting = { middle = "#ffffff", rim = "#ffffff", glare = 0 }

[moon_1]
like = "dungeon_1"
path = { drawing = "mud", edge = "trail", tones = ["#000000", "#808080", "#ffffff"] }
pit = { density = 0.2, decals = ["mist"], cliff = { drawing = "mud" } }
masonry = { spacing = 3, face = { drawing = "mud" }, cap = { drawing = "mud" } }
motes = { drawing = "mud", density = 0.05 }
"""


def png_of(width: int, height: int, rows: bytes, depth: int = 8, kind: int = 2) -> bytes:
    """Each row begins with its filter's byte. By default a pixel is three bytes."""
    head = struct.pack(">IIBB3x", width, height, depth, kind)
    chunks = (b"IHDR" + head, b"IDAT" + zlib.compress(rows, 1), b"IEND")
    framed = ((len(it) - 4).to_bytes(4) + it + zlib.crc32(it).to_bytes(4) for it in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def plain_png(width: int, height: int, colour: str) -> bytes:
    return png_of(width, height, (b"\0" + bytes.fromhex(colour[1:]) * width) * height)


def tone(seconds: float, rate: int = 8000, level: float = 1) -> bytes:
    """A WAV file of a steady note."""
    turn = bytes(128 + round(127 * level * math.sin(step * math.tau / 20)) for step in range(20))
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 1, rate, 0, "NONE", ""))
        writer.writeframes(turn * round(seconds * rate / len(turn)))
    return file.getvalue()
