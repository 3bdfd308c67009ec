"""The panels down the map's right: the day or the dusk, a building's particulars, and the hand."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from shardkeep.saga.commands import OpenGate, SoundHorn
from shardkeep.saga.rules import arrivals, night, siting
from shardkeep.saga.state import Option
from shardkeep.saga.text import captions
from shardkeep.saga.text.captions import Caption
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop.hud.hand import draw_card
from shardkeep.ui.loop.hud.item_animations import take_focus
from shardkeep.ui.loop.hud.top_bar import draw_close_up_switch, draw_speeds
from shardkeep.ui.loop.input.game_clock import SPEEDS
from shardkeep.ui.saga.hud.tooltips import TONES, caption_tip
from shardkeep.ui.saga.scene.road.context import COLUMN, RoadClock, RoadContext
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Line, Tip

PAD, FACE, CARD = 13, 38, (100, 116)
FACES_ABREAST, LOWEST_CARD = 5, 84
TALLEST_DAY = 306  # the day's panel with two rows of faces, which give way to a full hand
NOTE_ICON, TEXT, RAIDS, TICKET = 28, 14, 28, 22
NEXT_LAP = "next_lap"  # the name of its control


def column_area(context: RoadContext, canvas: Canvas) -> FRect:
    free = context.outer.free_area(canvas)
    return FRect(free.right - COLUMN, free.top + 2, COLUMN - 4, free.h - 6)


def draw_day(context: RoadContext, clock: RoadClock, column: FRect) -> FRect:
    """The pace, the lap, the next card, and what the next lap brings. Returns what it covers."""
    ui, canvas, run = context.ui, context.ui.canvas, context.saga
    coming = Counter(arrival.kind for arrival in arrivals.next_lap(run))
    rows = -(-len(coming) // FACES_ABREAST)
    if column.h - LOWEST_CARD * ((len(run.road.hero.hand) + 1) // 2) < TALLEST_DAY:
        rows = min(1, rows)
    menace = next((it for it in (run.act.brute, run.act.intruder) if it and it in coming), None)
    below = 22 + FACE * rows + (20 if menace else 0)
    drop = 18 if ui.prompts.device == "pad" else 0  # for the triggers' prompts
    height = 176 if run.is_finale else 124 + RAIDS
    panel = column.move_to(h=drop + height + (below + 4 if coming else 0))
    canvas.box(chrome.panel, panel, palette.TRIM, False)
    widgets.explain(ui, "day", panel, lambda: None)
    ui.controls.pass_over("day")
    inner = panel.inflate(-2 * PAD, 0)
    draw_speeds(context, clock, FRect(inner.left, inner.top + 11, inner.w / (len(SPEEDS) + 1), 34))
    draw_close_up_switch(context, (inner.right, inner.top + drop + 49), (inner.w / 5, 34))
    y, rules = inner.top + drop + 66, run.rules.day
    title = partial(
        canvas.heading, at=(inner.left + 4, y), size=20, anchor="midleft", fit=inner.w - 44
    )
    if run.is_finale:
        count = len(run.state.road.all_enemies())
        title(tr_count("{count} relic left", "{count} relics left", count))
        about = tr(
            "They fight you briefly, and run on. The Keeper gains any that reaches the Castle."
        )
        canvas.paragraph(about, (inner.left + 4, y + 20), inner.w - 4, 15)
        return panel
    title(tr("Lap {lap} of {laps}", lap=min(run.state.lap + 1, rules.laps), laps=rules.laps))
    meter = FRect(inner.left, y + 19, inner.w, 24)
    share = 1 if run.state.offers else run.state.meter / rules.meter
    widgets.bar(canvas, meter, share, palette.BLUE, tr("Next card"))
    about = tr("Time fills it, and each kill fills it faster. Then you choose one of three cards.")
    widgets.explain(ui, "meter", meter, widgets.plain_tip(tr("Next card"), about))
    raids = FRect(inner.left, meter.bottom + 3, inner.w, RAIDS)
    _draw_raids_needed(context, raids)
    if coming:
        row = FRect(inner.left, raids.bottom, inner.w, below)
        words = tr_count(
            "Next lap: {count} creature", "Next lap: {count} creatures", coming.total()
        )
        canvas.text(words, (row.centerx, row.top + 11), 15, palette.TEXT, "center", row.w)
        if menace:
            words = tr("Beware: {creature}", creature=run.tables.creatures[menace].name)
            canvas.text(words, (row.centerx, row.bottom - 8), 15, palette.WOUND, "center", row.w)
        for index in range(rows):
            faces = list(coming.items())[index::rows]
            _draw_faces(canvas, faces, (row.centerx, row.top + 40 + FACE * index), row.w)
        widgets.explain(ui, NEXT_LAP, row, partial(_next_lap_tip, context, coming))
    return panel


def _draw_raids_needed(context: RoadContext, row: FRect) -> None:
    """A socket for each of the dusk's raids, filled by a lair. Any more are counted in red."""
    canvas, run = context.ui.canvas, context.saga
    count, needed = siting.raids_to_come(run), siting.raids_needed(run)
    right, is_short = row.right, needed > count
    if is_short:
        at = (right, row.centery)
        right = canvas.heading(f"+{needed - count}", at, 17, palette.WOUND, "midright").left
    for place in reversed(range(count)):
        box = FRect(0, 0, TICKET, TICKET).move_to(midright=(right, row.centery))
        canvas.shape(chrome.disc, box, palette.RED if place < needed else palette.PIT, 1, 2)
        if place < needed:
            canvas.sprite("skull", box.center, TICKET - 4)
        right = box.left
    words = tr_count("{count} raid at dusk", "{count} raids at dusk", count)
    colour = palette.WOUND if is_short else palette.TEXT
    canvas.text(words, row.move(2, 0).midleft, 15, colour, "midleft", right - row.left - 4)
    widgets.explain(context.ui, "raids", row, partial(_raids_tip, context))


def _raids_tip(context: RoadContext) -> Tip:
    note = captions.raid_limit_note(context.saga)
    lines = [Line(note.text, TONES[note.tone]), Line(tr(captions.LEFT_LAIRS))]
    return Tip(tr("Dusk"), lines, column_area(context, context.ui.canvas).left)


def _next_lap_tip(context: RoadContext, coming: Counter[str]) -> Tip:
    lines = []
    for kind, count in coming.items():
        creature = context.saga.tables.creatures[kind]
        lines.append(Line(f"{creature.name} ×{count}"))
        if creature.text:
            lines.append(Line(describe(creature), palette.FAINT))
    return Tip(tr("Next lap"), lines, column_area(context, context.ui.canvas).left)


def _draw_faces(canvas: Canvas, faces: Sequence[tuple[str, int]], at: Point, room: float) -> None:
    pitch = min(FACE + 4, (room - FACE) / max(1, len(faces) - 1))
    places = [at[0] + (index - (len(faces) - 1) / 2) * pitch for index in range(len(faces))]
    for (kind, _), x in zip(faces, places, strict=True):
        canvas.sprite(kind, (x, at[1]), FACE)
    for (_, count), x in zip(faces, places, strict=True):
        if count > 1:
            canvas.heading(str(count), (x + 10, at[1] + 12), 15, palette.WHITE)


def draw_dusk(context: RoadContext, column: FRect) -> FRect:
    """The raids that are left, and who will stand at the Gate on each side."""
    ui, canvas, run = context.ui, context.ui.canvas, context.saga
    assert run.state.boss
    foes, helpers = (
        [run.state.boss, *(it.kind for it in night.escort(run))],
        night.gate_helpers(run),
    )
    ours = Counter([*("soldier" for _ in run.state.road.soldiers), *(it.kind for it in helpers)])
    left, limit = run.state.raids_left, None
    if 0 < left < (needed := siting.raids_needed(run)):
        words = tr("Your lairs need {needed}. Choose which to leave.", needed=needed)
        limit = canvas.wrapped(words, column.w - 2 * PAD, 15, palette.CREAM, True)
    drop = canvas.measure(limit)[1] + 6 if limit else 0
    panel = column.move_to(h=drop + (232 if ours else 170))
    canvas.box(chrome.panel, panel, palette.TRIM, False)
    widgets.explain(ui, "gate_party", panel, partial(_gate_tip, context))
    ui.controls.pass_over("gate_party")
    inner = panel.inflate(-2 * PAD, 0)
    words = tr_count("{count} raid left", "{count} raids left", left)
    if not (left and run.lairs()):
        words = tr("Night is falling")
    canvas.heading(words, (inner.centerx, inner.top + 26), 20, fit=inner.w)
    if limit:
        canvas.put(limit, (inner.centerx, inner.top + 41), "midtop")
    rows = [(tr("Against you at the Gate"), palette.WOUND, [(kind, 1) for kind in foes])]
    if ours:
        rows.append((tr("With you"), palette.LIME, list(ours.items())))
    for index, (label, colour, faces) in enumerate(rows):
        y = inner.top + drop + 52 + 62 * index
        canvas.text(label, (inner.centerx, y), 15, colour, "center", inner.w)
        _draw_faces(canvas, faces, (inner.centerx, y + 30), inner.w)
    widgets.button(
        ui,
        "open_gate",
        FRect(inner.left, inner.bottom - 60, inner.w, 46),
        tr("Open the Gate"),
        partial(context.attempt, OpenGate()),
        palette.BUTTON if left and run.lairs() else palette.OCHRE,
        key=context.verb("open_gate"),
        shows_key=ui.prompts.device != "mouse",
        tip=partial(_gate_tip, context),
    )
    return panel


def _gate_tip(context: RoadContext) -> Tip:
    run, creatures = context.saga, context.saga.tables.creatures
    assert run.state.boss
    lines = [Line(creatures[run.state.boss].name)]
    for chief in night.escort(run):
        creature = creatures[chief.kind]
        words = tr("{chief} ({health} health)", chief=creature.name, health=chief.max_health)
        lines += [Line(words, palette.BAD), Line(describe(creature), palette.FAINT)]
    if run.lairs():
        lines.append(Line(tr("If chiefs come, you also pick one of their trophies."), palette.GOOD))
        lines.append(
            Line(tr("Each lair that you spare sends its chief, and rises a tier at dawn."))
        )
    lines = [line for line in lines if line.text]
    return Tip(tr("At the Gate"), lines, column_area(context, context.ui.canvas).left)


def card_caption(context: RoadContext, kind: str) -> Caption:
    return captions.caption(context.saga, "card", Option("card", kind))


def draw_hand(context: RoadContext, room: FRect) -> list[FRect]:
    """Two abreast at the foot, and lower if there are many. Returns where they are."""
    ui, hand, boxes = context.ui, context.run.hero.hand, []
    rows = max(1, (len(hand) + 1) // 2)
    height = min(CARD[1], max(LOWEST_CARD, room.h // rows))
    pitch = min(height, (room.h - height) / max(1, rows - 1))
    first = FRect(room.left + 3, room.bottom - height - pitch * (rows - 1), CARD[0], height)
    for index, card in enumerate(hand):
        box = first.move((CARD[0] + 6) * (index % 2), pitch * (index // 2))
        boxes.append(draw_card(context, card, box, index, partial(_card_tip, context, card.kind)))
    if hand:
        names = [f"card:{index}" for index in range(len(hand))]
        context.shortcut("cards", partial(take_focus, context, names, names[0]))
        context.show_prompt("cards", (first.left - 2, room.bottom - 16))
    elif ui.focus.is_on and context.saga.state.phase == "day":  # a pad has no key for the horn
        ui.canvas.box(chrome.slot, first)
        ui.canvas.sprite("war_horn", first.move(0, -12).center, 56)
        at = (first.centerx, first.bottom - 18)
        ui.canvas.text(tr("Horn"), at, 15, palette.MUTED, "center", first.w - 12)
        ui.controls.add(Control("card:0", first, partial(context.attempt, SoundHorn())))
    return boxes


def _card_tip(context: RoadContext, kind: str) -> Tip:
    tip = caption_tip(card_caption(context, kind))
    lines = [line for line in tip.lines if line.text]
    return Tip(tip.title, lines, column_area(context, context.ui.canvas).left)


def draw_particulars(context: RoadContext, words: Caption, column: FRect, panel: FRect) -> FRect:
    """A caption on parchment, below the panel if it fits, or else over it. Returns where it is."""
    canvas, foot = context.ui.canvas, 40 if context.held else 12
    rows = [("", words.tag, palette.FAINT), ("", words.text, palette.INK)]
    rows += [(note.icon, note.text, TONES[note.tone]) for note in words.notes]
    spare = column.right - context.map_area(canvas).right
    for width in (spare, spare + 70, spare + 170):  # it covers the map only if it must
        room = width - 2 * PAD
        blocks = [
            (icon, canvas.wrapped(text, room - (NOTE_ICON if icon else 0), TEXT, colour))
            for icon, text, colour in rows
            if text
        ]
        heights = [max(NOTE_ICON if icon else 0, canvas.measure(it)[1]) + 3 for icon, it in blocks]
        box = FRect(column.right - width, panel.bottom + 2, width, 40 + sum(heights) + foot)
        if box.h <= column.h:
            break
    if context.held or box.bottom > column.bottom:  # time waits, and the hand matters more
        box = box.move_to(top=column.top, h=max(box.h, panel.h))
    canvas.box(chrome.parchment, box)
    left, y = box.left + PAD, box.top + 40
    title = canvas.lettering(words.title, 20, palette.INK, "heading", fit=room)
    canvas.put(title, (left, box.top + 24), "midleft")
    for (icon, picture), height in zip(blocks, heights, strict=True):
        if icon:
            canvas.sprite(icon, (left + NOTE_ICON / 2 - 4, y + height / 2), NOTE_ICON)
        canvas.put(picture, (left + (NOTE_ICON if icon else 0), y + height / 2), "midleft")
        y += height
    if context.held:
        widgets.explain(context.ui, "particulars", box, lambda: None)  # it covers the day's panel
        key = widgets.prompt(context.ui, pygame.K_ESCAPE, (box.right - PAD, box.bottom - 25))
        canvas.text(
            tr("Keep for later"), (key.left - 6, key.centery), TEXT, palette.FAINT, "midright"
        )
    return box
