"""The page for the goal: a tree of groups and leaves, read back in words (L33)."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.loop.worlds.editing import value_edits
from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.campaigns.loop.worlds.editing.value_edits import (
    Branch,
    next_kind,
    outline,
    replaced,
    with_group,
    with_leaf,
)
from shardkeep.campaigns.loop.worlds.world import Goal
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.editor.editor_state import EditorState
from shardkeep.ui.loop.editor.layout import GAP, ROW, across, split
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.fields import Field

SENTENCE_HEIGHT, MOST_INDENTS = 132, 4
LONGEST_SENTENCE, INDENT = (130, 150), (8, 14)  # tight, and usual
LABELS = {
    "AND": tr_later("All of"),
    "OR": tr_later("Any of"),
    "cycles": tr_later("Cycles"),
    "experience": tr_later("XP"),
    "gold": tr_later("Gold"),
    "bosses": tr_later("Bosses"),
}
GROUP_COLOURS = {"AND": palette.BLUE, "OR": palette.PINE}


class GoalPage:
    def __init__(self) -> None:
        self._first = 0  # the top row in sight

    def __call__(self, state: EditorState, box: FRect) -> None:
        goal, pitch = state.draft.goal, ROW + GAP
        _draw_sentence(state, FRect(box.left, box.top + 6, box.w, SENTENCE_HEIGHT))
        tree = FRect(
            box.left, box.top + SENTENCE_HEIGHT + 14, box.w, box.h - SENTENCE_HEIGHT - 14 - pitch
        )
        parts, room = list(outline(goal)) if goal else [], int(tree.h // pitch)
        self._first = max(0, min(self._first, len(parts) - room))
        scroll = partial(self._scroll, state)
        state.ui.controls.add(
            Control("goal_tree", tree, scroll=lambda notches: scroll(-round(notches)))
        )
        for index, (branch, part) in enumerate(parts[self._first :][:room]):
            _draw_part(state, branch, part, FRect(tree.left, tree.top + index * pitch, tree.w, ROW))
        if not (goal and goal.is_group):
            _draw_adders(
                state, (), goal, FRect(tree.left, tree.top + len(parts) * pitch + 4, tree.w, 42)
            )
        elif len(parts) > room:
            up, middle, down = split(FRect(box.left, box.bottom - ROW, box.w, ROW), 3)
            span = tr(
                "{first}–{last} of {total}",
                first=self._first + 1,
                last=self._first + room,
                total=len(parts),
            )
            state.ui.canvas.text(span, middle.center, 15, palette.MUTED, "center", middle.w)
            widgets.button(state.ui, "goals_up", up, "", partial(scroll, -3), glyph=chrome.UP)
            widgets.button(state.ui, "goals_down", down, "", partial(scroll, 3), glyph=chrome.DOWN)

    def _scroll(self, state: EditorState, rows: int) -> None:
        state.fields.finish()
        self._first += rows


def _draw_sentence(state: EditorState, box: FRect) -> None:
    canvas, goal = state.ui.canvas, state.draft.goal
    canvas.box(chrome.parchment, box)
    title = canvas.lettering(tr("To win") if goal else tr("Endless"), 18, palette.WINE, "heading")
    canvas.put(title, (box.left + 16, box.top + 12), "topleft")
    longest = across(canvas, *LONGEST_SENTENCE)
    sentence = descriptions.goal_sentence(goal, longest)
    canvas.paragraph(sentence, (box.left + 16, box.top + 36), box.w - 32, 15, palette.INK)
    if len(descriptions.goal_phrase(goal)) > longest:
        widgets.explain(
            state.ui,
            "goal_sentence",
            box,
            widgets.plain_tip(tr("To win"), descriptions.goal_sentence(goal, 900)),
        )


def _draw_part(state: EditorState, branch: Branch, part: Goal, row: FRect) -> None:
    ui, depth, name = state.ui, min(len(branch), MOST_INDENTS), _name(branch)
    indent = across(ui.canvas, *INDENT)
    for level in range(depth):
        ui.canvas.fill(
            FRect(row.left + (indent - 4) / 2 + level * indent, row.top - GAP, 3, ROW + GAP),
            palette.TRIM,
        )
    if len(branch) > MOST_INDENTS:
        middle = (row.left + depth * indent / 2 - 2, row.centery)
        ui.canvas.heading(str(len(branch)), middle, 16, palette.CREAM)
    kind = FRect(row.left + depth * indent, row.top, 78 if part.is_group else 116, ROW)
    cross = row.move_to(w=ROW).move(row.w - ROW, 0)
    rest = FRect(kind.right + GAP, row.top, cross.left - kind.right - 2 * GAP, ROW)
    about = tr("Swap all for any.") if part.is_group else tr("Change to the next kind of goal.")
    widgets.button(
        ui,
        f"{name}:kind",
        kind,
        tr(LABELS[part.goal]),
        partial(_change, state, branch, next_kind),
        GROUP_COLOURS.get(part.goal, palette.BUTTON),
        icon=descriptions.GOAL_ICONS.get(part.goal),
        tip=widgets.plain_tip("", about),
    )
    remove, tip = (
        partial(_change, state, branch, lambda _: None),
        widgets.plain_tip("", tr("Remove")),
    )
    widgets.button(
        ui, f"{name}:remove", cross, "", remove, palette.WINE, glyph=chrome.CROSS, tip=tip
    )
    if part.is_group:
        _draw_adders(state, branch, part, rest)
    elif part.goal == "bosses":
        ui.canvas.text(tr("all slain"), (rest.left + 10, rest.centery), 16, palette.MUTED)
    else:
        commit = partial(_set_quantity, state, branch, tr(LABELS[part.goal]))
        state.fields.draw(Field(f"{name}:quantity", rest, str(part.quantity), commit))


def _draw_adders(state: EditorState, branch: Branch, part: Goal | None, box: FRect) -> None:
    name, (left, right) = _name(branch), split(box, 2)
    add = partial(_change, state, branch, with_leaf)
    tip = widgets.plain_tip("", tr("Add cycles, XP, gold or the bosses."))
    widgets.button(state.ui, f"{name}:add", left if part else box, tr("+Goal"), add, tip=tip)
    if part:
        add = partial(_change, state, branch, with_group)
        tip = widgets.plain_tip("", tr("Add a group, which needs all of its goals or any one."))
        widgets.button(state.ui, f"{name}:nest", right, tr("+Group"), add, tip=tip)


def _name(branch: Branch) -> str:
    return ".".join(map(str, ("goal", *branch)))


def _set_quantity(state: EditorState, branch: Branch, label: str, text: str) -> None:
    _change(state, branch, lambda leaf: value_edits.with_quantity(leaf, text, state.content), label)


def _change(
    state: EditorState, branch: Branch, change: Callable[..., Goal | None], box: str = ""
) -> None:
    def edit(draft: Draft) -> Draft:
        part = dict(outline(draft.goal))[branch] if draft.goal else None
        goal = replaced(draft.goal, branch, change(part))
        return value_edits.with_goal(draft, goal, state.content)

    state.edit(edit, box=box)
