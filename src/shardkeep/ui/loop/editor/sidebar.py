"""The sidebar: its tabs, and its pages for a world's name and map, options (L36) and loot (L39)."""

from collections.abc import Callable
from functools import partial
from random import Random

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.state import Item
from shardkeep.campaigns.loop.worlds.editing import map_edits, value_edits
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.reader import LARGEST_SIDE, LONGEST_DESCRIPTION, LONGEST_NAME
from shardkeep.campaigns.loop.worlds.world import STEPS
from shardkeep.text import decimal_mark, in_context, number, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.editor_state import PARTS, Caption, EditorState, editor_captions
from shardkeep.ui.loop.editor.goal_page import GoalPage
from shardkeep.ui.loop.editor.layout import Rows, across, split
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control, Line, Tip
from shardkeep.ui.toolkit.fields import Field

TITLES = {
    "world": tr_later("World"),
    "goal": tr_later("Goal"),
    "rules": tr_later("Rules"),
    "loot": tr_later("Loot"),
}

SIDES = {"width": tr_later("Width"), "height": tr_later("Height")}
LANDSCAPE_NAMES = {  # as a title, and in the page's heading
    "meadow": (tr_later("Meadow"), tr_later("Landscape: meadow")),
    "autumn": (tr_later("Autumn"), tr_later("Landscape: autumn")),
    "marsh": (tr_later("Marsh"), tr_later("Landscape: marsh")),
    "desert": (tr_later("Desert"), tr_later("Landscape: desert")),
    "snow": (tr_later("Snow"), tr_later("Landscape: snow")),
    "ashlands": (tr_later("Ashlands"), tr_later("Landscape: ashlands")),
    "dungeon": (tr_later("Dungeon"), tr_later("Landscape: dungeon")),
    "forest": (tr_later("Forest"), tr_later("Landscape: forest")),
    "fantasy": (tr_later("Fantasy"), tr_later("Landscape: fantasy")),
}
GLYPHS = {"LEFT": chrome.BACK, "UP": chrome.UP, "DOWN": chrome.DOWN, "RIGHT": chrome.PLAY}
FIELD = (100, 116)  # its width: tight, and usual
BOSSES_NEEDED = tr_later("The goal needs the bosses. Change it under Goal.")


class Sidebar:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._pages: dict[str, Callable[[EditorState, FRect], None]] = {
            "world": draw_world_page,
            "goal": GoalPage(),
            "rules": draw_rules_page,
            "loot": draw_loot_page,
        }

    def draw(self, canvas: Canvas, box: FRect) -> None:
        widgets.strip(canvas, box)
        tabs = FRect(box.left + 18, box.top + 8, box.w - 30, 42)
        ui, names = self._state.ui, list(self._pages)
        labels, shown = [tr(TITLES[name]) for name in names], names.index(self._state.page)
        # The shoulder buttons pick tools here, so the tabs must not show them as their own.
        controls = [f"tab:{name}" for name in names]
        row = tabs.inflate(4, 0)
        widgets.tabs(ui, row, labels, shown, self._turn_to, names=controls, has_keys=False)
        for name, step, key in (
            ("previous_tab", -1, pygame.K_PAGEUP),
            ("next_tab", 1, pygame.K_PAGEDOWN),
        ):
            ui.controls.shortcut(name, partial(self._flip_to, (shown + step) % len(names)), key)
        page = FRect(tabs.left + 2, tabs.bottom + 2, tabs.w - 4, box.bottom - tabs.bottom - 12)
        self._pages[self._state.page](self._state, page)

    def _turn_to(self, index: int) -> None:
        self._state.page = list(self._pages)[index]

    def _flip_to(self, index: int) -> None:
        self._turn_to(index)
        self._state.ui.speaker.play("click")
        self._state.ui.focus.move_to(f"tab:{self._state.page}")


def draw_rules_page(state: EditorState, box: FRect) -> None:
    rows = Rows(state.ui.canvas, box)
    rows.heading(tr("How this world plays"))
    for option, caption in editor_captions().rules.items():
        _draw_option(state, rows, option, caption)
    note = tr("Faint numbers are the standard rules. Empty a box to return to them.")
    state.ui.canvas.paragraph(note, rows.take(38, 48).midleft, box.w, 14, palette.MUTED, "midleft")
    refusal = None if state.draft.rules else tr("Nothing is changed, here or under Loot.")
    reset = partial(state.edit, lambda draft: draft.but(rules={}))
    place = rows.take(36, 42)
    widgets.button(state.ui, "standard_rules", place, tr("Standard rules"), reset, refusal=refusal)


def draw_loot_page(state: EditorState, box: FRect) -> None:
    rows, content = Rows(state.ui.canvas, box), state.content
    rows.heading(tr("Rewards"))
    for option, caption in editor_captions().loot.items():
        _draw_option(state, rows, option, caption)
    rows.heading(tr("Bonus XP for each kill"))
    for kind, enemy in content.enemies.items():
        value = str(state.draft.rules.get("bonus_xp", {}).get(kind, ""))
        commit = partial(
            _set, state, value_edits.with_bonus, tr("Bonus XP, {enemy}", enemy=enemy.name), kind
        )
        place = rows.labelled(enemy.name, across(state.ui.canvas, *FIELD))
        state.fields.draw(Field(f"bonus_xp:{kind}", place, value, commit, placeholder="0"))
    rows.heading(tr("Rare finds"))
    for kind, item in content.items.items():
        if item.rare:
            toggle = partial(state.edit, value_edits.with_rare_toggled, kind)
            label = tr("{item} (always drops)", item=item.name) if item.rare.always else item.name
            tip = rows.aside(partial(_item_tip, state, kind, item.rare.always))
            place = rows.labelled(label, rows.height)
            _draw_checkbox(
                state, f"rare:{kind}", place, kind in state.draft.rare_items, toggle, tip
            )


def _draw_option(state: EditorState, rows: Rows, option: str, caption: Caption) -> None:
    default, name = getattr(state.content.rules.options, option), f"option:{option}"
    tip = rows.aside(widgets.plain_tip(caption.label, caption.text))
    commit = partial(_set, state, value_edits.with_option, caption.label, option)
    if isinstance(default, bool):
        refusal = tr(BOSSES_NEEDED) if option == "bosses" and _needs_bosses(state.draft) else None
        is_on = bool(refusal) or state.draft.rules.get(option, default)
        place = rows.labelled(caption.label, rows.height)
        _draw_checkbox(state, name, place, is_on, partial(commit, not is_on), tip, refusal)
    else:
        value, standard = (
            str(state.draft.rules.get(option, "")).replace(".", decimal_mark()),
            tr(in_context("no limit", "none")) if default is None else number(default),
        )
        place = rows.labelled(caption.label, across(state.ui.canvas, *FIELD))
        state.fields.draw(Field(name, place, value, commit, placeholder=standard, tip=tip))


def _needs_bosses(draft: Draft) -> bool:
    """A goal that asks for the bosses brings them, whatever the option says (L37)."""
    return draft.goal is not None and any(leaf.goal == "bosses" for leaf in draft.goal.leaves())


def _set(
    state: EditorState, change: Callable[..., Draft], label: str, key: str, value: object
) -> None:
    state.edit(change, key, value, state.content, box=label)


def _draw_checkbox(
    state: EditorState,
    name: str,
    box: FRect,
    is_on: bool,
    flip: Action,
    tip: Callable[[], Tip],
    refusal: str | None = None,
) -> None:
    is_hovered = state.ui.controls.add(Control(name, box, flip, refusal=refusal, tip=tip))
    state.ui.canvas.box(
        chrome.slot, box, palette.GOLD if is_hovered and not refusal else palette.EDGE
    )
    if is_on:
        state.ui.canvas.sprite("check", box.center, box.h - 2, opacity=0.6 if refusal else 1)


def _item_tip(state: EditorState, kind: str, always_drops: bool) -> Tip:
    note = tr("It drops whether or not it is ticked. Other games may heed the tick.")
    notes = [Line(note, palette.FAINT)] if always_drops else []
    return tooltips.item_tip(state.run, Item(0, kind), *notes)


def draw_world_page(state: EditorState, box: FRect) -> None:
    rows = Rows(state.ui.canvas, box)
    for key, heights, longest in (
        ("name", (36, 36), LONGEST_NAME),
        ("description", (75, 96), LONGEST_DESCRIPTION),
    ):
        rows.heading(tr(PARTS[key].label))
        commit = partial(_set_text, state, key)
        hint = tr("Shown when a world is chosen") if key == "description" else ""
        state.fields.draw(
            Field(key, rows.take(*heights), getattr(state.draft, key), commit, longest, hint)
        )
    rows.heading(tr(LANDSCAPE_NAMES[state.draft.landscape][1]))
    for name, place in zip(landscapes(), split(rows.take(42, 54), len(landscapes())), strict=True):
        _draw_landscape(state, name, place)
    rows.heading(tr("Map"))
    for side, title in SIDES.items():
        _draw_side(state, side, rows.labelled(tr(title), 176))
    for way, place in zip(
        GLYPHS, split(rows.labelled(tr("Shift everything"), 176), 4), strict=True
    ):
        shift = partial(state.edit, map_edits.shifted, STEPS[way])
        widgets.button(state.ui, f"shift:{way.lower()}", place, "", shift, glyph=GLYPHS[way])
    rows.heading(tr("Road"))
    label = tr("Clockwise") if state.draft.is_clockwise else tr("Anticlockwise")
    reverse = partial(state.edit, lambda draft: draft.but(is_clockwise=not draft.is_clockwise))
    tip = widgets.plain_tip("", tr("Send the hero round the other way."))
    widgets.button(
        state.ui, "reverse", rows.labelled(tr("The hero walks"), 176), label, reverse, tip=tip
    )
    left, right = split(rows.take(36, 42), 2)
    roll = partial(state.edit, _with_random_road)
    tip = widgets.plain_tip("", tr("Replace all that is on the map with a winding road."))
    widgets.button(state.ui, "random_road", left, tr("Random road"), roll, tip=tip)
    widgets.button(
        state.ui, "clear", right, tr("Clear the map"), partial(state.edit, map_edits.cleared)
    )


def _set_text(state: EditorState, key: str, text: str) -> None:
    state.edit(value_edits.with_text, key, text, state.content, box=tr(PARTS[key].label))


def _with_random_road(draft: Draft) -> Draft:
    return map_edits.with_random_road(draft, Random().getrandbits(32))


def _draw_landscape(state: EditorState, name: str, box: FRect) -> None:
    canvas, look = state.ui.canvas, landscapes()[name]
    choose, tip = (
        partial(_set_text, state, "landscape", name),
        widgets.plain_tip(tr(LANDSCAPE_NAMES[name][0])),
    )
    is_hovered = state.ui.controls.add(Control(f"landscape:{name}", box, choose, tip=tip))
    canvas.box(chrome.plate, box, look.ground[0])
    canvas.sprite(look.trees[0], box.center, min(42, box.h - 6, box.w + 4))
    is_chosen = name == state.draft.landscape
    edge = palette.GOLD if is_chosen else palette.WHITE if is_hovered else palette.INK
    canvas.box(chrome.outline, box.inflate(2, 2), edge, 0, 4 if is_chosen else 2.5)


def _draw_side(state: EditorState, side: str, box: FRect) -> None:
    def resized(draft: Draft, text: str) -> Draft:
        sides = {"width": draft.width, "height": draft.height}
        return map_edits.resized(draft, **sides | {side: int(text) if text.isdecimal() else 0})

    def step(by: int) -> None:
        state.edit(resized, str(getattr(state.draft, side) + by))

    less, more = box.move_to(w=41), box.move_to(w=41).move(box.w - 41, 0)
    widgets.button(state.ui, f"{side}:less", less, "−", partial(step, -1))
    widgets.button(state.ui, f"{side}:more", more, "+", partial(step, 1))
    tip = widgets.plain_tip("", tr("In cells, up to {most}.", most=LARGEST_SIDE))
    value, commit = str(getattr(state.draft, side)), partial(state.edit, resized)
    state.fields.draw(Field(side, box.inflate(-90, 0), value, commit, 4, tip=tip))
