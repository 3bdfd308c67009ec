"""The editor's bars: its commands and tools above the map, and the draft's problems beneath."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.worlds.editing.history import ERASER, ROAD
from shardkeep.campaigns.loop.worlds.editing.problems import Problem
from shardkeep.campaigns.loop.worlds.world import CASTLE_KIND, Cell
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.loop.editor.editor_state import MOVE_TOOL, EditorState, editor_captions
from shardkeep.ui.loop.editor.layout import across, down
from shardkeep.ui.loop.editor.open_save import OpenSave
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import CTRL, SHIFT, Action, Control, Key, Line, Tip

KEYS: dict[str, tuple[Key, ...]] = {
    "back": (pygame.K_ESCAPE,),
    "new": (CTRL | pygame.K_n,),
    "undo": (CTRL | pygame.K_z, "loop.undo"),
    "redo": (CTRL | pygame.K_y, CTRL | SHIFT | pygame.K_z, "loop.redo"),
    "try_it": (pygame.K_t,),
    "save": (CTRL | pygame.K_s,),
}
COLOURS = {"try_it": palette.LEAF, "save": palette.BLUE}
SIZES = (16, 15, 14)  # of the words: the first at which they fit the band

GAP, WIDEST, PADDING = 5, 99, 4
NAME_SIZE, LARGEST_SPRITE = 14, 54
TOOL_KEYS = {ROAD: pygame.K_r, ERASER: pygame.K_e, MOVE_TOOL: pygame.K_m, CASTLE_KIND: pygame.K_c}
SPRITES = {ROAD: "tool_road", ERASER: "tool_eraser", MOVE_TOOL: "tool_move"}


class ProblemBar:
    def __init__(self, state: EditorState, show: Callable[[Cell], None]) -> None:
        self._state, self._show = state, show
        self._visits = 0  # to the marked cells

    def draw(self, canvas: Canvas, band: FRect) -> None:
        box, (icon, edge, text) = band.inflate(-8, -2).move(0, 2), self._summary()
        canvas.fill(band, palette.PANEL)
        canvas.box(chrome.parchment, box, edge)
        canvas.sprite(icon, (box.left + 30, box.centery - 2), 34)
        left, right = box.left + 56, self._draw_buttons(FRect(box.right - 94, box.top + 8, 84, 38))
        for size in SIZES:
            words = canvas.wrapped(text, right - left - 8, size, palette.INK)
            if canvas.measure(words)[1] <= box.h - 8:
                break
        canvas.put(words, (left, box.centery - 1), "midleft")

    def _summary(self) -> tuple[str, str, str]:
        """An icon, a colour and the words."""
        state, world = self._state, self._state.diagnosis.world
        if not state.shown_problem:
            assert world
            road = tr_count("{count} cell", "{count} cells", len(world.road))
            built = tr_count("{count} building", "{count} buildings", len(world.buildings))
            text = tr("Ready to play: {cells} of road, {buildings}.", cells=road, buildings=built)
            return "check", palette.LEAF, text
        if not state.draft.road:
            return "tool_road", palette.TRIM, state.why_not_ready or ""
        return "warning", palette.OCHRE if world else palette.RED, state.shown_problem.text

    def _draw_buttons(self, place: FRect) -> float:
        """Draw the buttons from the right. Returns where they end."""
        ui, shown_problem, problems = (
            self._state.ui,
            self._state.shown_problem,
            self._state.problems,
        )
        if shown_problem and shown_problem.cells:
            tip = widgets.plain_tip("", tr("Go to each flagged cell in turn."))
            widgets.button(
                ui, "show", place, tr("Show"), partial(self._visit, shown_problem), tip=tip
            )
            place = place.move(-88, 0)
        if len(problems) > 1:
            label = f"{self._state.problem_index % len(problems) + 1} / {len(problems)}"
            tip = widgets.plain_tip(tr("Problems"), *(problem.text for problem in problems[:8]))
            widgets.button(ui, "next_problem", place, label, self._next, tip=tip)
            place = place.move(-88, 0)
        return place.right

    def _next(self) -> None:
        self._state.problem_index += 1

    def _visit(self, problem: Problem) -> None:
        self._show(problem.cells[self._visits % len(problem.cells)])
        self._visits += 1


def draw_top_bar(
    state: EditorState, bar: FRect, files: OpenSave, leave: Action, try_it: Action
) -> None:
    canvas, history = state.ui.canvas, state.history
    canvas.fill(bar, palette.PANEL)
    widgets.strip(canvas, FRect(0, bar.bottom - 6, bar.w, 6))

    def button(name: str, left: float, width: float, act: Action, refusal: str | None) -> None:
        caption, box = editor_captions().commands[name], FRect(left, 5, width, 46)
        colour, tip = COLOURS.get(name, palette.BUTTON), partial(caption.tip, state.ui)
        widgets.button(state.ui, name, box, caption.label, act, colour, refusal=refusal, tip=tip)
        # A chord may end some typing first, which can give Undo something to do.
        keys_refusal = None if name in ("undo", "redo") else refusal
        state.ui.controls.add(Control(f"{name}:keys", FRect(), act, KEYS[name], keys_refusal))

    narrow, usual, wide = (across(canvas, *widths) for widths in ((76, 84), (84, 92), (96, 165)))
    side = bar.right - 2 * wide - 34  # on a canvas of the usual width, the sidebar's edge
    undo = side - 2 * usual - 10
    button("back", 8, usual, leave, None)
    button("new", usual + 12, narrow, files.open_blank, None)
    button("undo", undo, usual, state.undo, None if history.can_undo else tr("Nothing to undo."))
    redo = undo + usual + 4
    button("redo", redo, usual, state.redo, None if history.can_redo else tr("Nothing to redo."))
    button("try_it", side + 18, wide, try_it, state.why_not_ready)
    button("save", side + 22 + wide, wide, files.save, state.why_not_ready)
    left = usual + narrow + 24
    title = FRect(left, 0, undo - 12 - left, bar.h)
    canvas.heading(state.draft.name, (title.centerx, 19), 22, fit=title.w)
    canvas.text(_status(files), (title.centerx, 42), 14, palette.MUTED, "center", title.w)


def _status(files: OpenSave) -> str:
    if files.is_changed:
        return tr("Unsaved changes")
    return tr("Saved as {file}", file=files.origin.file) if files.origin else tr("Not saved yet")


def draw_toolbox(state: EditorState, canvas: Canvas, box: FRect, to_map: Action) -> None:
    widgets.strip(canvas, box)
    keys = TOOL_KEYS | {
        kind: pygame.K_1 + index for index, kind in enumerate(state.content.buildings)
    }
    needs = [_least_width(canvas, _name(state, tool)) for tool in keys]
    widths = _column_widths(box.w - 12 - GAP * len(keys), needs)
    x = left = box.centerx - (sum(widths) + GAP * (len(keys) - 1)) / 2
    sprite = min(LARGEST_SPRITE, min(widths) - 14, box.h - 64)
    for (tool, key), width in zip(keys.items(), widths, strict=True):
        _draw_tool(state, tool, key, FRect(x, box.top + 12, width, box.h - 18), sprite, to_map)
        x += width + GAP
    tools, ends = list(keys), {"previous_tool": (-1, left + 38), "next_tool": (1, box.right - 10)}
    for name, (step, right) in ends.items():
        tool, verb = tools[(tools.index(state.tool) + step) % len(tools)], f"loop.{name}"
        state.ui.controls.shortcut(name, partial(_pick, state, tool, to_map), verb)
        if state.ui.prompts.device == "pad":
            widgets.prompt(state.ui, verb, (right, box.top + 14))


def _name(state: EditorState, tool: str) -> str:
    return (
        editor_captions().tools[tool].label
        if tool in TOOL_KEYS
        else state.content.buildings[tool].name
    )


def _least_width(canvas: Canvas, name: str) -> float:
    """The width of a name's longest word, as each has a line to itself."""
    words = (canvas.lettering(word, NAME_SIZE, palette.TEXT) for word in name.split())
    return max(canvas.measure(word)[0] for word in words) + 2 * PADDING


def _column_widths(room: float, needs: list[float]) -> list[float]:
    """Equal widths, but those that need more have it at the others' cost."""
    rest = sorted(needs)
    while len(rest) > 1 and rest[-1] > room / len(rest):
        room -= rest.pop()
    return [max(need, min(WIDEST, room / len(rest))) for need in needs]


def _draw_tool(
    state: EditorState, tool: str, key: int, box: FRect, sprite: float, to_map: Action
) -> None:
    canvas = state.ui.canvas
    control = Control(f"tool:{tool}", box, partial(_pick, state, tool, to_map), (key,))
    control.tip = partial(_tip, state, tool)
    is_hovered, is_held = state.ui.controls.add(control), state.tool == tool
    canvas.box(chrome.slot, box, palette.MUTED if is_hovered else palette.EDGE)
    if is_held:
        canvas.box(chrome.outline, box.inflate(2, 2), palette.GOLD, 0.22, 3.5)
    look = Look(tilt=-6 if is_hovered and not is_held else 0)
    centre = (box.centerx + across(canvas, 1, 4), box.bottom - 37 - sprite / 2)
    canvas.sprite(SPRITES.get(tool, tool), centre, sprite, look)
    colour = palette.GOLD if is_held else palette.TEXT
    words = _name(state, tool).replace(" ", "\n")
    canvas.paragraph(words, (box.centerx, box.bottom - 21), box.w, NAME_SIZE, colour, "center")
    if letter := state.ui.prompts.name(key):
        canvas.heading(letter, (box.left + 11, box.top + down(canvas, 12, 14)), 14, palette.MUTED)


def _pick(state: EditorState, tool: str, to_map: Action) -> None:
    state.tool = tool
    to_map()
    state.ui.speaker.play("pick_up")


def _tip(state: EditorState, tool: str) -> Tip:
    if caption := editor_captions().tools.get(tool):
        return caption.tip(state.ui, caption.label)
    return tooltips.card_tip(
        state.run, tool, Line(state.ui.prompts.spell(editor_captions().building), palette.FAINT)
    )
