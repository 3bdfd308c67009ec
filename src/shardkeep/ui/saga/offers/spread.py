"""An offer as a row of cards: upright over the dimmed scene, or low at the foot of the map."""

from pygame import FRect

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.offers.open_offer import OpenOffer, draw_keywords, draw_speech
from shardkeep.ui.toolkit.canvas import Canvas

UPRIGHT, WIDE, LOW = (280, 390), (470, 380), (300, 196)  # the largest of each shape
GAP, LIFT = 18, 8
SPEECH, KEYWORDS, BUTTON = 66, 66, 46  # heights
DEAL_EVERY, DEAL_SECONDS, DEAL_FROM = 0.09, 0.3, 70


def draw_spread(canvas: Canvas, shown: OpenOffer, room: FRect) -> None:
    is_boss = shown.offer.occasion == "boss"
    head = SPEECH if shown.speech else 0
    foot = KEYWORDS + (BUTTON if len(shown.captions) < len(shown.offer.options) else 0)
    width, tallest = WIDE if is_boss else UPRIGHT
    height = min(tallest, room.h - head - foot - 30)
    top = room.top + LIFT + 4 + (room.h - head - foot - 30 - height) / 3
    if shown.speech:
        left = room.centerx - 380
        canvas.sprite("keeper", (left, top + 24), 72)
        draw_speech(canvas, shown.speech, (left + 48, top + 26), 760, 16)
    row = FRect(room.left, top + head, room.w, height)
    _draw_cards(canvas, shown, row, width)
    if (index := shown.pointed_at) is not None:
        box = FRect(room.left, row.bottom + 16, room.w, 0)
        box.h = room.bottom - box.top - (foot - KEYWORDS)
        draw_keywords(canvas, shown.captions[index], box)
    shown.draw_way_out(FRect(0, 0, 220, BUTTON).move_to(midbottom=room.midbottom))


def draw_low_spread(canvas: Canvas, shown: OpenOffer, room: FRect) -> FRect:
    """Returns the row that it takes."""
    row = FRect(room.left, room.bottom - LOW[1] - 8, room.w, LOW[1])
    return _draw_cards(canvas, shown, row, LOW[0])


def _draw_cards(canvas: Canvas, shown: OpenOffer, row: FRect, widest: float) -> FRect:
    """They are dealt one after another."""
    ui, count = shown.context.ui, len(shown.captions)
    pitch = min(widest + GAP, (row.w + GAP) // max(1, count))
    row = row.move_to(w=pitch * count - GAP).move_to(centerx=row.centerx)
    for place, (index, words) in enumerate(shown.captions.items()):
        box = FRect(row.left + place * pitch, row.top, pitch - GAP, row.h)
        arrival = min(1, (shown.age - place * DEAL_EVERY) / DEAL_SECONDS)
        is_pointed_at = shown.declare(index, box)
        if arrival <= 0:
            continue
        drawn = box.copy()
        if not ui.settings.reduced_motion:
            is_lifted = is_pointed_at and not ui.focus.at
            drawn.y += DEAL_FROM * (1 - arrival) ** 3 - (LIFT if is_lifted else 0)
        if is_pointed_at:
            canvas.box(chrome.plate, drawn.inflate(8, 8), palette.WHITE, 0.95, 20)
        canvas.put(
            shown.face(canvas, words, box.size, shown.captions.values()),
            drawn.center,
            opacity=arrival,
        )
        shown.show_key(index, (drawn.centerx, drawn.bottom - 1))
    return row
