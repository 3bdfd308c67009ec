"""The strip above the map: the cycle, the goal's progress, and the pace buttons."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules import goals
from shardkeep.campaigns.loop.worlds.world import Goal
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop import tips, words
from shardkeep.ui.loop.pace import SPEEDS, Pace
from shardkeep.ui.loop.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action

HEIGHT, BUTTON = 56, 44
MOST_METERS, WIDEST_METER = 4, 520
JOINT_WIDTHS = {"and": 36, "or": 24, "(": 9, ")": 11}


def draw_top_bar(table: Table, pace: Pace, area: FRect, open_menu: Action) -> None:
    buttons = FRect(0, 5, BUTTON * 6 + 24, HEIGHT).move_to(right=area.right - 8)
    _draw_goal(table, FRect(8, 5, buttons.left - 14, HEIGHT))
    _draw_buttons(table, pace, buttons, open_menu)


def _draw_goal(table: Table, box: FRect) -> None:
    canvas, run = table.ui.canvas, table.run
    canvas.box(chrome.panel, box)
    widgets.explain(table.ui, "goal", box, partial(tips.goal_tip, run))
    y = box.centery - 2
    cycle = f"Cycle {run.state.cycles + 1}"
    canvas.heading(cycle, (box.left + 18, y), 25, anchor="midleft", fit=112)
    x, right = box.left + 136, box.right - 18
    if run.world.goal is None:
        canvas.sprite("experience", (x + 16, y), 32)
        score = f"Score {table.shown('experience', run.hero.experience):,}"
        x = canvas.heading(score, (x + 36, y), 22, palette.WHITE, "midleft").right + 18
        best = table.playthrough.profile.results("loop", table.game.setup.world_id)
        if best:
            canvas.text(words.best_result(best, False), (x, y), 16, palette.MUTED, fit=right - x)
        return
    parts = _parts(run.world.goal, _depth_that_fits(run.world.goal))
    meters = sum(isinstance(part, Goal) for part in parts)
    if meters < 3:
        x = canvas.text("Goal", (x, y), 16).right + 6
    joints = sum(JOINT_WIDTHS[part] for part in parts if isinstance(part, str))
    width = min(WIDEST_METER, (right - x - joints) / meters)
    for part in parts:
        if isinstance(part, Goal):
            _draw_meter(table, canvas, part, FRect(x, y - 12, width, 24))
            x += width
        else:
            canvas.text(part, (x + JOINT_WIDTHS[part] / 2 + 1, y), 15, anchor="center")
            x += JOINT_WIDTHS[part]


def _depth_that_fits(goal: Goal) -> int:
    """How many levels of a goal tree can be spelt out. Deeper groups get one meter each."""
    for depth in (3, 2, 1):
        if sum(isinstance(part, Goal) for part in _parts(goal, depth)) <= MOST_METERS:
            return depth
    return 0


def _parts(goal: Goal, depth: int, within: str | None = None) -> list[Goal | str]:
    if len(goal.subgoals) == 1:
        return _parts(goal.subgoals[0], depth, within)
    if not (goal.subgoals and depth):
        return [goal]
    parts: list[Goal | str] = []
    for subgoal in goal.subgoals:
        parts += [goal.goal.lower(), *_parts(subgoal, depth - 1, goal.goal)]
    return parts[1:] if within in (None, goal.goal) else ["(", *parts[1:], ")"]


def _draw_meter(table: Table, canvas: Canvas, goal: Goal, box: FRect) -> None:
    have, need = goals.progress(table.run, goal)
    have = table.shown(goal.goal, have)
    is_met = have >= need
    canvas.sprite(words.GOAL_ICONS.get(goal.goal, "scroll"), (box.left + 15, box.centery), 30)
    track = FRect(box.left + 31, box.top, box.w - 31, box.h)
    label = f"{words.short_number(have)}/{words.short_number(need)}"
    if track.w > 150:
        unit = {"experience": "XP", "AND": "goals", "OR": "goal"}.get(goal.goal, goal.goal)
        label = f"{have:,} / {need:,} {unit}"
    widgets.bar(canvas, track, 1 if is_met else have / need, palette.LEAF, label)
    if is_met:
        canvas.sprite("check", (box.left + 22, box.centery + 7), 22)


def _draw_buttons(table: Table, pace: Pace, box: FRect, open_menu: Action) -> None:
    ui = table.ui
    ui.canvas.box(chrome.panel, box, palette.TRIM, False)
    widgets.explain(ui, "pace", box, lambda: None)

    def button(index: int, name: str, label: str, action: Action, key: int, is_on: bool) -> None:
        place = FRect(box.left + 12 + index * BUTTON, box.top + 9, BUTTON, 36)
        glyph = {"pause": chrome.PLAY if is_on else chrome.PAUSE, "menu": chrome.MENU}.get(name)
        colour = palette.OCHRE if is_on else palette.BUTTON
        tip = widgets.plain_tip("", f"{label} (key: {widgets.key_name(key)})")
        text = label.removeprefix("Speed ")
        refusal = "The replay's bar sets the pace." if pace.is_set and name != "menu" else None
        widgets.button(
            ui,
            name,
            place,
            text,
            action,
            colour,
            key=key,
            shows_key=False,
            refusal=refusal,
            tip=tip,
            glyph=glyph,
        )

    is_paused = pace.pause_reason is not None
    button(
        0, "pause", "Play" if is_paused else "Pause", pace.toggle_pause, pygame.K_SPACE, is_paused
    )
    for index, speed in enumerate(SPEEDS):
        choose, is_on = partial(pace.set_speed, speed), pace.speed == speed
        button(1 + index, f"speed:{speed}", f"Speed {speed}×", choose, pygame.K_1 + index, is_on)
    button(5, "menu", "Menu", open_menu, pygame.K_ESCAPE, False)
