"""The bar above the map: the cycle and the goal, then pause, the speeds, the menu and the zoom."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules import goals
from shardkeep.campaigns.loop.run import Bounds, Run
from shardkeep.campaigns.loop.text import descriptions
from shardkeep.campaigns.loop.worlds.world import Goal
from shardkeep.text import Plural, in_context, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.palette import FAINT, GOOD, INK
from shardkeep.ui.loop.context import LoopContext
from shardkeep.ui.loop.input.game_clock import SPEEDS, GameClock
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Key, Line, Tip

NARROWEST_METER, WIDEST_METER = 100, 520
DIGIT = 8  # its width on a meter
JOINT_WIDTHS = {"AND": 36, "OR": 24, "(": 9, ")": 11}
JOINT_WORDS = {"AND": tr_later("and"), "OR": tr_later("or")}
METER_LABELS: dict[str, str | Plural] = {
    "experience": tr_later("{have} / {count} XP"),
    "gold": tr_later("{have} / {count} gold"),
    "cycles": Plural("{have} / {count} cycle", "{have} / {count} cycles"),
    "bosses": Plural("{have} / {count} boss", "{have} / {count} bosses"),
    "AND": Plural("{have} / {count} goal", "{have} / {count} goals"),
    "OR": Plural("{have} / {count} goal", "{have} / {count} goals"),
}
MOST_GOAL_LINES = 18
BUTTON = 44
SPEED_BAR_WIDTH = BUTTON * (len(SPEEDS) + 2) + 24
SWORD = "M4 4 H22 L74 60 L84 52 L92 60 L84 74 L98 88 L88 98 L74 84 L60 92 L52 84 L60 74 L4 22 Z"
SET_BY_VIEWER = tr_later("The replay's bar sets the pace.")


def draw_speed_bar(context: LoopContext, clock: GameClock, box: FRect, open_menu: Action) -> None:
    ui = context.ui
    ui.canvas.box(chrome.panel, box, palette.TRIM, False)
    widgets.explain(ui, "pace", box, lambda: None)
    place = FRect(box.left + 12, box.top + 9, BUTTON, 36)
    draw_speeds(context, clock, place)
    # In the shop, Esc leaves the shop.
    back = None if context.run.state.shop and not context.bot else pygame.K_ESCAPE
    place, tip = (
        place.move(BUTTON * (len(SPEEDS) + 1), 0),
        partial(_key_tip, context, tr("Menu"), back),
    )
    widgets.button(
        ui,
        "menu",
        place,
        "",
        open_menu,
        key=pygame.K_ESCAPE,
        shows_key=False,
        tip=tip,
        glyph=chrome.MENU,
    )


def draw_speeds(context: LoopContext, clock: GameClock, place: FRect) -> None:
    """Pause is at `place`, and the speeds follow it in a row."""
    ui, is_paused, first = context.ui, clock.pause is not None, place.right
    button = partial(widgets.button, ui, shows_key=False)
    refusal = tr(SET_BY_VIEWER) if clock.is_set_by_viewer else None
    key, glyph = context.verb("pause"), chrome.PLAY if is_paused else chrome.PAUSE
    colour = palette.OCHRE if is_paused else palette.BUTTON
    tip = partial(
        _key_tip,
        context,
        tr(in_context("let time run on", "Play")) if is_paused else tr("Pause"),
        key,
    )
    button(
        "pause",
        place,
        "",
        clock.toggle_pause,
        colour,
        key=key,
        refusal=refusal,
        tip=tip,
        glyph=glyph,
    )
    for speed in SPEEDS:
        place, label, key = place.move(place.w, 0), f"{speed}×", context.verb(f"speed_{speed}")
        colour = palette.OCHRE if clock.speed == speed else palette.BUTTON
        choose, tip = (
            partial(clock.set_speed, speed),
            partial(_key_tip, context, tr("Speed {speed}×", speed=speed), key),
        )
        button(f"speed:{speed}", place, label, choose, colour, key=key, refusal=refusal, tip=tip)
        if clock.speed == speed:
            mark = widgets.square((place.centerx, place.bottom + 1), 13)
            ui.canvas.shape(chrome.glyph, mark, chrome.DOWN, palette.WHITE)
    context.shortcut("slower", partial(clock.shift, -1))
    context.shortcut("faster", partial(clock.shift, 1))
    if ui.prompts.device == "pad":
        context.show_prompt("slower", (first + 16, place.bottom + 14))
        context.show_prompt("faster", (place.right + 16, place.bottom + 14))


def draw_zoom(context: LoopContext, top_right: Point, is_close: bool, zoom: Action) -> None:
    box = FRect(0, 0, BUTTON, 40).move_to(topright=top_right)
    key = None if context.can_undo_build else context.verb("zoom")
    label, about = ("−", tr("The whole map")) if is_close else ("+", tr("Follow the hero closely"))
    tip = partial(_key_tip, context, about, key)
    widgets.button(context.ui, "zoom", box, label, zoom, key=key, shows_key=False, tip=tip)
    if key:
        context.show_prompt("zoom", (box.left - 2, box.centery + 2))


def draw_close_up_switch(
    context: LoopContext, top_right: Point, size: Point = (BUTTON, 40)
) -> None:
    ui, box = context.ui, FRect((0, 0), size).move_to(topright=top_right)
    is_on, key = ui.settings.battle_close_up, context.verb("close_up")
    about = (
        tr("Show battles on the map only") if is_on else tr("Show battles close up, at 1× and 2×")
    )
    flip, tip = (
        partial(ui.choose, "battle_close_up", not is_on),
        partial(_key_tip, context, about, key),
    )
    colour = palette.OCHRE if is_on else palette.BUTTON
    widgets.button(
        ui, "battle_close_up", box, "", flip, colour, key=key, shows_key=False, tip=tip, glyph=SWORD
    )
    if not is_on:
        ui.canvas.shape(
            chrome.glyph, widgets.square(box.move(12, 8).center, 14), chrome.CROSS, palette.PINK
        )


def _key_tip(context: LoopContext, label: str, key: Key | None) -> Tip:
    name = context.ui.prompts.name(key) if key else ""
    return Tip("", [Line(f"{label} ({name})" if name else label)])


def draw_goal_bar(context: LoopContext, box: FRect) -> None:
    canvas, run = context.ui.canvas, context.run
    canvas.box(chrome.panel, box)
    widgets.explain(context.ui, "goal", box, partial(_goal_tip, run))
    y = box.centery - 2
    cycle = tr("Cycle {cycle}", cycle=run.state.cycles + 1)
    canvas.heading(cycle, (box.left + 18, y), 25, anchor="midleft", fit=112)
    x, right = box.left + 136, box.right - 18
    if run.bounds and run.world.goal is None:
        canvas.heading(_task(run.bounds), (x, y), 22, palette.WHITE, "midleft", fit=right - x)
        return
    if run.world.goal is None:
        canvas.sprite("experience", (x + 16, y), 32)
        score = tr("Score {xp}", xp=context.shown("experience", run.hero.experience))
        x = canvas.heading(score, (x + 36, y), 22, palette.WHITE, "midleft").right + 18
        best = context.session.profile.results("loop", context.game.setup.world_id)
        if best and right - x > 170:
            canvas.text(
                descriptions.best_result(best, False), (x, y), 16, palette.MUTED, fit=right - x
            )
        return
    parts = _parts(run.world.goal, _depth_that_fits(run.world.goal, right - x))
    if _meter_width(parts, right - x) > 2 * NARROWEST_METER:
        x = canvas.text(tr("Goal"), (x, y), 16).right + 6
    width = min(WIDEST_METER, _meter_width(parts, right - x))
    for part in parts:
        if isinstance(part, Goal):
            _draw_meter(context, canvas, part, FRect(x, y - 12, width, 24))
            x += width
        else:
            joint = tr(JOINT_WORDS[part]) if part in JOINT_WORDS else part
            canvas.text(
                joint,
                (x + JOINT_WIDTHS[part] / 2 + 1, y),
                15,
                anchor="center",
                fit=JOINT_WIDTHS[part] + 2 if part in JOINT_WORDS else 0,
            )
            x += JOINT_WIDTHS[part]


def _meter_width(parts: list[Goal | str], room: float) -> float:
    joints = [JOINT_WIDTHS[part] for part in parts if isinstance(part, str)]
    return (room - sum(joints)) / (len(parts) - len(joints))


def _depth_that_fits(goal: Goal, room: float) -> int:
    """How many levels of a goal tree can be spelt out. Deeper groups get one meter each."""
    for depth in (3, 2, 1):
        if _meter_width(_parts(goal, depth), room) >= NARROWEST_METER:
            return depth
    return 0


def _parts(goal: Goal, depth: int, within: str | None = None) -> list[Goal | str]:
    if len(goal.subgoals) == 1:
        return _parts(goal.subgoals[0], depth, within)
    if not (goal.subgoals and depth):
        return [goal]
    parts: list[Goal | str] = []
    for subgoal in goal.subgoals:
        parts += [goal.goal, *_parts(subgoal, depth - 1, goal.goal)]
    return parts[1:] if within in (None, goal.goal) else ["(", *parts[1:], ")"]


def _draw_meter(context: LoopContext, canvas: Canvas, goal: Goal, box: FRect) -> None:
    have, need = goals.progress(context.run, goal)
    have = context.shown(goal.goal, have)
    is_met = have >= need
    canvas.sprite(
        descriptions.GOAL_ICONS.get(goal.goal, "scroll"), (box.left + 15, box.centery), 30
    )
    track = FRect(box.left + 31, box.top, box.w - 31, box.h)
    label = f"{descriptions.short_number(have)}/{descriptions.short_number(need)}"
    if track.w > 150:
        label = tr(METER_LABELS[goal.goal], have=have, count=need)
    elif len(label) * DIGIT > track.w:
        label = tr("Done") if is_met else f"{have * 100 // need}%"
    widgets.bar(canvas, track, 1 if is_met else have / need, palette.LEAF, label)
    if is_met:
        canvas.sprite("check", (box.left + 22, box.centery + 7), 22)


def _task(bounds: Bounds) -> str:
    """What an encounter asks for, if it counts no cycles."""
    return tr("Win the battle") if bounds.is_one_battle else tr("Stay alive")


def _goal_tip(run: Run) -> Tip:
    if run.bounds and run.world.goal is None:
        return Tip(tr("Goal"), [Line(_task(run.bounds))])
    if run.world.goal is None:
        return Tip(tr("No goal"), [Line(tr("This road never ends. Your score is your XP."))])
    lines = list(_goal_lines(run, run.world.goal, 0))
    if len(lines) > MOST_GOAL_LINES:
        lines[MOST_GOAL_LINES:] = [
            Line(tr("and {count} more", count=len(lines) - MOST_GOAL_LINES), FAINT)
        ]
    for kind in run.bosses:
        spec = run.content.enemies[kind]
        if spec.boss and kind not in run.state.bosses:
            lines.append(Line(descriptions.boss_arrival(spec.name, spec.boss), FAINT))
    return Tip(tr("To win"), lines)


def _goal_lines(run: Run, goal: Goal, depth: int) -> Iterator[Line]:
    have, need = goals.progress(run, goal)
    indent, colour = "   " * min(depth, 6), GOOD if have >= need else INK
    if goal.is_group:
        yield Line(indent + (tr("All of:") if goal.goal == "AND" else tr("Any of:")), colour)
        for subgoal in goal.subgoals:
            yield from _goal_lines(run, subgoal, depth + 1)
    else:
        sentence = descriptions.goal_sentence(goal)
        if have >= need:
            yield Line(indent + tr("{goal}: done", goal=sentence), colour)
        else:
            yield Line(indent + tr("{goal}: {have} so far", goal=sentence, have=have), colour)
