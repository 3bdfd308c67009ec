"""The offer that is on screen: its cards, and the guard against a press that was meant for play."""

from collections.abc import Collection, Sequence
from functools import partial

import pygame
from pygame import FRect

from shardkeep.saga.commands import Pick
from shardkeep.saga.state import Offer, Option
from shardkeep.saga.text.captions import Caption, Note, caption
from shardkeep.saga.text.keywords import Keyword
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.offers.card_face import fit_cards, fitting_notes, paint_card
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Anchor, Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Key

GUARD_SECONDS = 0.6  # for which a new offer takes no input
QUIET_SECONDS = 0.4  # and for which the player must then have pressed nothing
DIGITS = range(pygame.K_1, pygame.K_9 + 1)
WAYS_OUT = ("gold", "leave")  # the options that are buttons, and not cards


class OpenOffer:
    def __init__(self, context: SagaContext, offer: Offer, speech: str) -> None:
        self.context, self.offer, self.speech = context, offer, speech
        self.age, self._opens_at = 0.0, GUARD_SECONDS
        self.is_aside = False
        self.last_read = 0
        self.stock = list(offer.options)  # as it opened, so that a sale moves no other ware
        self.places: dict[Option, Point] = {}  # of each option's picture, as last drawn
        self._faces: dict[tuple[Caption, Point, float], pygame.Surface] = {}
        self._left_out: dict[Caption, tuple[Note, ...]] = {}  # of each card, as last painted
        self.refresh()

    def refresh(self) -> None:
        """Rebuild the captions after a command, which may have bought a ware or placed a card."""
        run, offer = self.context.run, self.offer
        self.captions = {
            index: caption(run, offer.occasion, option)
            for index, option in enumerate(offer.options)
            if option.what not in WAYS_OUT
        }
        self.chosen: int | None = None  # at a counter, what awaits its confirmation
        self.last_read = min(self.last_read, len(self.captions) - 1)

    @property
    def is_guarded(self) -> bool:
        return self.age < self._opens_at

    @property
    def pointed_at(self) -> int | None:
        hovered = self.context.ui.controls.hovered
        return next((index for index in self.captions if hovered == f"option:{index}"), None)

    def cover(self, canvas: Canvas) -> None:
        """Take the clicks and keys that find no option. While guarded, each prolongs the guard."""
        keys = (pygame.K_RETURN, *DIGITS) if self.is_guarded else ()
        wait = self._prolong_guard
        self.context.ui.controls.add(Control("offer", canvas.area, wait, keys, press=wait))

    def _prolong_guard(self) -> None:
        if self.is_guarded:
            self._opens_at = max(self._opens_at, self.age + QUIET_SECONDS)

    def key(self, index: int) -> Key | None:
        return DIGITS[index] if index < len(DIGITS) and not self.context.host.takes_keys else None

    def choose(self, index: int) -> None:
        self.chosen = index
        self.context.ui.speaker.play("click")
        self.context.ui.focus.move_to("confirm")

    def take(self, index: int) -> None:
        if self.context.attempt(Pick(index)) and self.offer.occasion == "trade":
            self.context.ui.focus.move_to(f"option:{len(self.offer.options) - 1}")

    def declare(self, index: int, box: FRect, *, asks_first: bool = False) -> bool:
        """Make an option's control. Returns whether the player points at it."""
        self.places[self.offer.options[index]] = box.center
        if self.is_guarded:
            return False
        keys = () if (key := self.key(index)) is None else (key,)
        action = partial(self.choose if asks_first else self.take, index)
        return self.context.ui.controls.add(Control(f"option:{index}", box, action, keys))

    def show_key(self, index: int, centre: Point) -> None:
        if not self.is_guarded and (key := self.key(index)):
            widgets.key_or_button(self.context.ui, key, centre, "center")

    def face(
        self, canvas: Canvas, words: Caption, size: Point, beside: Collection[Caption] = ()
    ) -> pygame.Surface:
        """A card's picture, laid out like the cards `beside` it."""
        if (key := (words, size, canvas.scale)) not in self._faces:
            colours = family_colours(self.context.run.tables, words.families)
            fit = fit_cards(canvas, [words, *beside], size)
            notes = fitting_notes(canvas, words, size, fit)
            self._left_out[words] = words.notes[len(notes) :]
            self._faces[key] = paint_card(canvas, words._replace(notes=notes), size, fit, colours)
        return self._faces[key]

    def keywords(self, words: Caption) -> list[Keyword]:
        """Led by any notes for which its card has no room."""
        notes = self._left_out.get(words, ())
        return [*(Keyword(words.title, note.text) for note in notes), *words.keywords]

    def draw_way_out(self, box: FRect) -> None:
        """The button that declines the offer, if it may be declined."""
        index, option = len(self.offer.options) - 1, self.offer.options[-1]
        if option.what not in WAYS_OUT or self.is_guarded:
            return
        label = tr("Keep what I have") if self.offer.incoming else tr("Leave")
        if option.what == "gold":
            label = tr("Take {gold} gold", gold=option.amount)
        pick = partial(self.context.attempt, Pick(index))
        icon = "coin" if option.what == "gold" else None
        widgets.button(self.context.ui, f"option:{index}", box, label, pick, icon=icon)


def draw_keywords(
    canvas: Canvas, keywords: Sequence[Keyword], box: FRect, anchor: Anchor = "midtop"
) -> None:
    """Draw as many keywords as fit in the box."""
    rows, height = [], 0.0
    titles = [canvas.lettering(name, 15, palette.GOLD, "heading") for name, _ in keywords]
    indent = max((canvas.measure(title)[0] + 10 for title in titles), default=0)
    for title, (_, meaning) in zip(titles, keywords, strict=True):
        text = canvas.wrapped(meaning, box.w - 24 - indent, 14, palette.TEXT)
        if height + canvas.measure(text)[1] + 10 <= box.h:
            rows.append((title, text, height))
            height += canvas.measure(text)[1] + 1
    if rows:
        width = max(indent + canvas.measure(text)[0] for _, text, _ in rows) + 24
        box = FRect(0, 0, width, height + 10).move_to(**{anchor: getattr(box, anchor)})
        canvas.box(chrome.slot, box)
    for title, text, y in rows:
        canvas.put(title, (box.left + 12, box.top + 5 + y), "topleft")
        canvas.put(text, (box.left + 12 + indent, box.top + 5 + y), "topleft")


def draw_speech(
    canvas: Canvas, speech: str, at: Point, width: float, size: int = 17, *, is_above: bool = False
) -> FRect:
    """Draw a bubble that points left from `at`, or else has `at` as its bottom right."""
    words = canvas.wrapped(speech, width - 32, size, palette.INK)
    box = FRect((0, 0), canvas.measure(words)).inflate(32, 24).move_to(midleft=at)
    tail, way = (box.left - 3, box.centery - 1), chrome.BACK
    if is_above:
        box.bottomright = at
        tail, way = (box.right - 128, box.bottom), chrome.DOWN
    canvas.box(chrome.parchment, box)
    canvas.shape(chrome.glyph, widgets.square(tail, 20), way, palette.PARCHMENT)
    canvas.put(words, (box.centerx, box.centery - 1))
    return box
