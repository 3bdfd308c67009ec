"""The page for a world's name, landscape, size and road."""

from functools import partial
from random import Random

from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing import map_edits, value_edits
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.reader import LARGEST_SIDE, LONGEST_DESCRIPTION, LONGEST_NAME
from shardkeep.campaigns.loop.worlds.world import STEPS
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.editor_state import Desk
from shardkeep.ui.loop.editor.pages.rows import Rows, split
from shardkeep.ui.loop.scene.landscape import landscapes
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.fields import Field

GLYPHS = {"LEFT": chrome.BACK, "UP": chrome.UP, "DOWN": chrome.DOWN, "RIGHT": chrome.PLAY}


def draw_world_page(desk: Desk, box: FRect) -> None:
    rows = Rows(desk.ui.canvas, box)
    for key, heights, longest in (
        ("name", (36, 36), LONGEST_NAME),
        ("description", (75, 96), LONGEST_DESCRIPTION),
    ):
        rows.heading(key.title())
        commit = partial(_set_text, desk, key)
        hint = "Shown when a world is chosen" * (key == "description")
        desk.fields.draw(
            Field(key, rows.take(*heights), getattr(desk.draft, key), commit, longest, hint)
        )
    rows.heading(f"Landscape: {desk.draft.landscape}")
    for name, place in zip(landscapes(), split(rows.take(42, 54), len(landscapes())), strict=True):
        _draw_landscape(desk, name, place)
    rows.heading("Map")
    for side in ("width", "height"):
        _draw_side(desk, side, rows.labelled(side.title(), 176))
    for way, place in zip(GLYPHS, split(rows.labelled("Shift everything", 176), 4), strict=True):
        shift = partial(desk.edit, map_edits.shifted, STEPS[way])
        widgets.button(desk.ui, f"shift:{way.lower()}", place, "", shift, glyph=GLYPHS[way])
    rows.heading("Road")
    label = "Clockwise" if desk.draft.is_clockwise else "Anticlockwise"
    reverse = partial(desk.edit, lambda draft: draft.but(is_clockwise=not draft.is_clockwise))
    tip = widgets.plain_tip("", "Send the hero round the other way.")
    widgets.button(
        desk.ui, "reverse", rows.labelled("The hero walks", 176), label, reverse, tip=tip
    )
    left, right = split(rows.take(36, 42), 2)
    roll = partial(desk.edit, _with_random_road)
    tip = widgets.plain_tip("", "Replace all that is on the map with a winding road.")
    widgets.button(desk.ui, "random_road", left, "Random road", roll, tip=tip)
    widgets.button(desk.ui, "clear", right, "Clear the map", partial(desk.edit, map_edits.cleared))


def _set_text(desk: Desk, key: str, text: str) -> None:
    desk.edit(value_edits.with_text, key, text, desk.content, box=key.title())


def _with_random_road(draft: Draft) -> Draft:
    return map_edits.with_random_road(draft, Random().getrandbits(32))


def _draw_landscape(desk: Desk, name: str, box: FRect) -> None:
    canvas, look = desk.ui.canvas, landscapes()[name]
    choose, tip = partial(_set_text, desk, "landscape", name), widgets.plain_tip(name.title())
    is_hovered = desk.ui.controls.add(Control(f"landscape:{name}", box, choose, tip=tip))
    canvas.box(chrome.plate, box, look.ground[0])
    canvas.sprite(look.trees[0], box.center, min(42, box.h - 6))
    is_chosen = name == desk.draft.landscape
    edge = palette.GOLD if is_chosen else palette.WHITE if is_hovered else palette.INK
    canvas.box(chrome.outline, box.inflate(2, 2), edge, 0, 4 if is_chosen else 2.5)


def _draw_side(desk: Desk, side: str, box: FRect) -> None:
    def resized(draft: Draft, text: str) -> Draft:
        sides = {"width": draft.width, "height": draft.height}
        return map_edits.resized(draft, **sides | {side: int(text) if text.isdecimal() else 0})

    def step(by: int) -> None:
        desk.edit(resized, str(getattr(desk.draft, side) + by))

    less, more = box.move_to(w=41), box.move_to(w=41).move(box.w - 41, 0)
    widgets.button(desk.ui, f"{side}:less", less, "−", partial(step, -1))
    widgets.button(desk.ui, f"{side}:more", more, "+", partial(step, 1))
    tip = widgets.plain_tip("", f"In cells, up to {LARGEST_SIDE}.")
    value, commit = str(getattr(desk.draft, side)), partial(desk.edit, resized)
    desk.fields.draw(Field(side, box.inflate(-90, 0), value, commit, 4, tip=tip))
