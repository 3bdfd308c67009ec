"""An offer of many things, in a row before someone: the trader, the Keeper, or a ninth relic."""

from functools import partial

from pygame import FRect

from shardkeep.saga.commands import Pick
from shardkeep.saga.rules.offers import held_relic
from shardkeep.saga.state import Option
from shardkeep.saga.text.captions import Caption, caption
from shardkeep.text import number, tr, tr_later
from shardkeep.text.punctuation import paragraph
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.saga.hud.relic_rail import draw_relic, medallion
from shardkeep.ui.saga.offers.card_face import ARROW
from shardkeep.ui.saga.offers.open_offer import OpenOffer, draw_keywords, draw_speech
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

WIDEST, CARD = 1000, (256, 360)
SHELF, PITCH, WARE, WAY_OUT = 112, 92, 72, 200
KEEPER = ("keeper", palette.VIOLET)
SPEAKERS = {"trade": ("merchant", palette.GOLD), "temper": ("blacksmith_dungeon", palette.OCHRE)}
FIGURE, ARRIVAL_SECONDS = 260, 0.5
CONFIRM, ARROW_ROOM = (280, 52), 44
DEEDS = {
    "trade": tr_later("Buy {thing}"),
    "tithe": tr_later("Give {thing}"),
    "temper": tr_later("Raise {thing}"),
    "replace": tr_later("Give up {thing}"),
}


def draw_counter(canvas: Canvas, shown: OpenOffer, room: FRect, animator: Animator) -> None:
    """A click only chooses a thing, and a button confirms it: nothing here can be undone."""
    height = min(CARD[1], room.h - SHELF - 12)
    whole = FRect(0, 0, min(WIDEST, room.w), height + SHELF + 12).move_to(center=room.center)
    card = FRect(whole.right - CARD[0], whole.top, CARD[0], height)
    middle = FRect(whole.left + CARD[0] + 14, whole.top, whole.w - 2 * CARD[0] - 28, height)
    mouth = middle.bottom - FIGURE * 0.85 - 40
    if incoming := shown.offer.incoming:
        words = caption(shown.context.run, "prize", incoming)
        canvas.put(shown.face(canvas, words, card.size), whole.topleft, "topleft")
        canvas.heading(tr("in place of"), (middle.centerx, mouth), 28, palette.CREAM, fit=middle.w)
    elif shown.offer.occasion == "tithe":
        middle = _draw_tithe(canvas, shown, whole.move_to(h=height), animator)
    elif shown.offer.occasion == "temper":  # he faces the hero, who stands on the left
        _draw_speaker(canvas, shown, card.move(0, 24), animator)
        card.left = middle.left
        middle = FRect(card.right + 8, whole.top, whole.right - card.right - FIGURE + 30, height)
        at, width = (whole.right, card.bottom - FIGURE), whole.right - middle.left
        if shown.speech:
            draw_speech(canvas, shown.speech, at, width, 17, is_above=True)
    else:
        _draw_speaker(canvas, shown, card.move_to(left=whole.left), animator)
        if shown.speech:
            draw_speech(canvas, shown.speech, (middle.left, mouth), middle.w, 18)
    _draw_shelf(canvas, shown, whole.move_to(top=whole.bottom - SHELF, h=SHELF))
    button = FRect(0, 0, min(middle.w, CONFIRM[0]), CONFIRM[1]).move_to(midbottom=middle.midbottom)
    if (read := shown.captions.get(shown.last_read)) and shown.offer.occasion != "tithe":
        canvas.put(shown.face(canvas, read, card.size), card.center)
        draw_keywords(
            canvas,
            shown.keywords(read),
            FRect(middle.left, mouth + 54, middle.w, button.top - mouth - 56),
        )
    if (chosen := shown.chosen) is not None:
        context, deed = shown.context, DEEDS.get(shown.offer.occasion)
        thing = shown.captions[chosen].title
        label = tr(deed, thing=thing) if deed else tr("Take {thing}", thing=thing)
        take, refusal = partial(shown.take, chosen), context.refusal(Pick(chosen))
        widgets.button(context.ui, "confirm", button, label, take, palette.LEAF, refusal=refusal)


def tithe_cards(read: Caption) -> tuple[Caption, Caption]:
    """The hero's side of a tithe, and the Keeper's."""
    use, *notes = read.notes
    mine = read._replace(notes=tuple(it for it in notes if it.tone == "good"))
    his = Caption(
        "keeper",
        tr("In the Keeper's hands"),
        read.title,
        use.text,
        tuple(it for it in notes if it.tone != "good"),
        families=read.families,
        mark="cursed",
    )
    return mine, his


def _draw_tithe(canvas: Canvas, shown: OpenOffer, room: FRect, animator: Animator) -> FRect:
    """The relic as it is, as it will be, and the Keeper. Returns the room that he has."""
    card, read = room.move_to(w=CARD[0]), shown.captions[shown.last_read]
    mine, his = tithe_cards(read)
    other = card.move(CARD[0] + ARROW_ROOM, 0)
    canvas.put(shown.face(canvas, mine, card.size, [his]), card.center)
    canvas.put(shown.face(canvas, his, card.size, [mine]), other.center)
    arrow = widgets.square((card.right + ARROW_ROOM / 2, card.centery), ARROW_ROOM - 4)
    canvas.shape(chrome.glyph, arrow, ARROW, palette.WOUND)
    rest = room.move_to(left=other.right + 12, w=room.right - other.right - 12)
    _draw_speaker(canvas, shown, rest.move(0, 24), animator)
    if shown.speech:
        at = (rest.right - max(0, rest.w / 2 - 170), rest.bottom + 24 - FIGURE)
        draw_speech(canvas, shown.speech, at, at[0] - rest.left, 17, is_above=True)
    return rest


def _draw_speaker(canvas: Canvas, shown: OpenOffer, box: FRect, animator: Animator) -> None:
    ui, (kind, light) = shown.context.ui, SPEAKERS.get(shown.offer.occasion, KEEPER)
    arrival, feet = min(1, shown.age / ARRIVAL_SECONDS), (box.centerx, box.bottom - 30)
    halo = widgets.square((feet[0], feet[1] - FIGURE * 0.42), FIGURE * 1.2)
    canvas.shape(chrome.glow, halo, light, 0.12, opacity=arrival)
    figure = animator.figure(canvas, kind, FIGURE, is_lead=True)
    figure.draw(feet, "idle", ui.ambient_time / figure.seconds("idle"), False, opacity=arrival)


def _draw_shelf(canvas: Canvas, shown: OpenOffer, shelf: FRect) -> None:
    canvas.box(chrome.panel, shelf)
    options, row = shown.offer.options, shelf.inflate(-28, 0)
    count = len(shown.stock) - (len(options) - len(shown.captions))
    if shown.chosen is not None:
        shown.last_read = shown.chosen
    if count < len(shown.stock):
        row.w -= WAY_OUT + 8
    pitch = min(PITCH, row.w / max(1, count))
    for index, words in shown.captions.items():
        place = next(n for n, option in enumerate(shown.stock) if option is options[index])
        x = row.centerx + (place - (count - 1) / 2) * pitch
        box = widgets.square((x, shelf.top + 48), min(WARE, pitch - 4))
        if shown.declare(index, box, asks_first=True):
            shown.last_read = index
        if index == shown.chosen:
            canvas.shape(chrome.disc, box.inflate(14, 14), palette.LIME)
        elif index == shown.pointed_at:
            canvas.shape(chrome.disc, box.inflate(10, 10), palette.WHITE)
        _draw_ware(canvas, shown, box, options[index], words)
    if shown.offer.occasion == "tithe":
        why = tr("The finest are those of the highest level, then the rarest, then the newest.")
        if any(it.mark == "cursed" for it in shown.captions.values()):
            why = paragraph([why, tr("He takes a cursed relic too.")])
        canvas.text(why, (row.centerx, shelf.bottom - 19), 14, palette.CREAM, "center", row.w)
    shown.draw_way_out(FRect(row.right + 8, shelf.top + 28, WAY_OUT, 52))


def _draw_ware(
    canvas: Canvas, shown: OpenOffer, box: FRect, option: Option, words: Caption
) -> None:
    run = shown.context.run
    if shown.offer.occasion in ("tithe", "temper", "replace"):
        if held := held_relic(run, option.kind):
            draw_relic(canvas, run.tables, held, box)
        return
    canvas.shape(medallion, box, *family_colours(run.tables, words.families))
    canvas.sprite(words.icon.lower(), box.center, box.w * 0.8)
    if not option.price:
        return
    colour = palette.GOLD if option.price <= run.hero.gold else palette.WOUND
    price = canvas.heading(number(option.price), (box.centerx + 9, box.bottom + 6), 18, colour)
    canvas.sprite("coin", (price.left - 8, price.centery), 22)
