"""An offer as cards: a row over the dimmed scene, or a column beside the map."""

from pygame import FRect, Vector2

from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.offers.open_offer import OpenOffer, draw_keywords, draw_speech
from shardkeep.ui.toolkit.canvas import Canvas

UPRIGHT, WIDE, LOW = (280, 390), (470, 380), (312, 204)  # the largest of each shape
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
    count = len(shown.captions)
    pitch = min(width + GAP, (row.w + GAP) // max(1, count))
    card = FRect(row.centerx - (pitch * count - GAP) / 2, row.top, pitch - GAP, height)
    _deal(canvas, shown, [card.move(n * pitch, 0) for n in range(count)], Vector2(0, 1))
    if (index := shown.pointed_at) is not None:
        box = FRect(room.left, row.bottom + 16, room.w, 0)
        box.h = room.bottom - box.top - (foot - KEYWORDS)
        draw_keywords(canvas, shown.keywords(shown.captions[index]), box)
    shown.draw_way_out(FRect(0, 0, 220, BUTTON).move_to(midbottom=room.midbottom))


def draw_column(canvas: Canvas, shown: OpenOffer, room: FRect) -> FRect:
    """Draw the cards down the right, clear of the map. Returns what they cover."""
    count = max(1, len(shown.captions))
    pitch = min(LOW[1], room.h // count)
    column = FRect(room.right - LOW[0], room.top, LOW[0], pitch * count)
    boxes = [FRect(column.left, column.top + n * pitch, LOW[0], pitch - 4) for n in range(count)]
    _deal(canvas, shown, boxes, Vector2(1, 0))
    return column


def _deal(canvas: Canvas, shown: OpenOffer, boxes: list[FRect], way: Vector2) -> None:
    """Draw the cards sliding in from one side. One that is pointed at leans the other way."""
    ui = shown.context.ui
    for place, ((index, words), box) in enumerate(zip(shown.captions.items(), boxes, strict=False)):
        arrival = min(1, (shown.age - place * DEAL_EVERY) / DEAL_SECONDS)
        is_pointed_at = shown.declare(index, box)
        if arrival <= 0:
            continue
        drawn = box
        if not ui.settings.reduced_motion:
            lift = LIFT if is_pointed_at and not ui.focus.at else 0
            drawn = box.move(way * (DEAL_FROM * (1 - arrival) ** 3 - lift))
        if is_pointed_at:
            canvas.box(chrome.plate, drawn.inflate(8, 8), palette.WHITE, 0.95, 20)
        face = shown.face(canvas, words, box.size, shown.captions.values())
        canvas.put(face, drawn.center, opacity=arrival)
        shown.show_key(index, (drawn.right - 27, drawn.top + 29))
