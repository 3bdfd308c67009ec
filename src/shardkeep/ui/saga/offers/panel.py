"""Opens each offer once the scene has caught up, lays it out, and lets it be put aside."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from shardkeep.engine.core.messages import Event
from shardkeep.saga.state import Occasion, Offer
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.offers.counter import draw_counter
from shardkeep.ui.saga.offers.open_offer import GUARD_SECONDS, OpenOffer, draw_keywords
from shardkeep.ui.saga.offers.spread import draw_column, draw_spread
from shardkeep.ui.saga.remarks import keeper_says
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point

TITLES: dict[Occasion, str] = {
    "start": tr_later("Choose a relic to set out with"),
    "trade": tr_later("The trader"),
    "boss": tr_later("Who will meet you at the Gate tonight?"),
    "card": tr_later("Choose a card"),
    "prize": tr_later("The lair has fallen. Choose your prize"),
    "trophy": tr_later("You have earned a trophy"),
    "spoils": tr_later("The shard is yours, and recharges after each use. Choose your spoils"),
    "tithe": tr_later("Give the Keeper one of your finest relics. He will use it against you"),
    "temper": tr_later("Choose a relic to raise"),
    "replace": tr_later("Your slots are full. Give one up"),
}
TRADER = (  # by act
    tr_later("Back again! I had you down as a one-off."),
    tr_later("Last chance. Spend it all: he only puts it in a drawer."),
    tr_later("One of each, and no returns. I am told that you will not be back."),
)
AT_A_COUNTER = ("trade", "tithe", "temper", "replace")
MOST_IN_A_ROW = 4  # more cards than this go to the counter too
DIMMING, DIM_SECONDS = pygame.Color(122, 112, 150), 0.25
HEADER, BUTTON = 44, (220, 44)
KEYWORDS = 124  # the most height that they take over the map
HERO_FEET = 50  # below his chest, with his health
BOT_READS = 1.6  # seconds


class OfferPanel:
    def __init__(self, context: SagaContext) -> None:
        self._context, self._animator = context, Animator(context.ui)
        self.shown: OpenOffer | None = None
        self._dimness = 0.0
        context.listeners.append(self._notice)

    @property
    def is_up(self) -> bool:
        return self.shown is not None and not self.shown.is_aside

    @property
    def hides_scene(self) -> bool:
        """Building cards stand aside, and leave the map in view."""
        return self.shown is not None and self.is_up and self.shown.offer.occasion != "card"

    @property
    def partners(self) -> tuple[str, ...]:
        """The held relics that work with the option that the player points at."""
        index = self.shown.pointed_at if self.shown else None
        return self.shown.captions[index].partners if self.shown and index is not None else ()

    def open_at_once(self) -> None:
        """A screen that opens on an offer shows it already dealt, as a still picture must."""
        self.update(0, may_open=True)
        self.update(GUARD_SECONDS, may_open=True)

    def update(self, seconds: float, *, may_open: bool) -> None:
        context, offers = self._context, self._context.run.state.offers
        if offers and may_open and not self.shown:
            self.shown = OpenOffer(context, offers[-1], self._speech(offers[-1]))
            context.held = None
            context.ui.speaker.play("tithe" if offers[-1].occasion == "tithe" else "offer")
        if shown := self.shown:
            was_guarded = shown.is_guarded
            shown.age += seconds
            if was_guarded and not shown.is_guarded:
                context.ui.focus.move_to("option:0")
                if context.ui.prompts.device != "mouse":
                    context.ui.focus.turn_on()
            if context.bot and seconds and shown.age > BOT_READS:
                context.apply(context.session.bots_command())
        self._dimness += (seconds if self.hides_scene else -seconds) / DIM_SECONDS
        self._dimness = min(1, max(0, self._dimness))

    def _speech(self, offer: Offer) -> str:
        context = self._context
        match offer.occasion:
            case "boss":
                return keeper_says(context, "start" if context.run.state.act == 1 else "dawn")
            case "tithe":
                return keeper_says(context, "tithe")
            case "trade":
                return tr(TRADER[context.run.state.act % len(TRADER)])
        return ""

    def _notice(self, happened: Sequence[Event]) -> None:
        offers = self._context.run.state.offers
        if self.shown and offers and offers[-1] is self.shown.offer:
            self.shown.refresh()
        else:
            self.shown = None

    def dim(self, canvas: Canvas) -> None:
        if self._dimness:
            colour = pygame.Color("white").lerp(DIMMING, self._dimness)
            canvas.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)

    def draw(self, canvas: Canvas, hero: Point | None) -> None:
        """`hero` is where he stands in the scene."""
        if (shown := self.shown) is None:
            return
        ui, room = self._context.ui, self._context.free_area(canvas).inflate(-20, -8)
        if shown.is_aside:
            box = FRect((0, 0), (280, BUTTON[1])).move_to(midtop=room.midtop)
            self._draw_switch(shown, box, tr("Back to the offer"), palette.OCHRE)
            return
        shown.cover(canvas)
        occasion, header = shown.offer.occasion, room.move_to(h=HEADER)
        if occasion == "card":
            header = self._draw_building_cards(canvas, shown, room.move_to(w=room.w + 6), hero)
        elif occasion in AT_A_COUNTER or len(shown.captions) > MOST_IN_A_ROW:
            draw_counter(canvas, shown, _below(header, room), self._animator)
            self._animator.work()
        else:
            draw_spread(canvas, shown, _below(header, room))
        fit = header.w - 2 * BUTTON[0] - 16 if self._can_go_aside else header.w
        title = canvas.heading(tr(TITLES[occasion]), header.center, 30, palette.CREAM, fit=fit)
        ui.notices.keep_clear(canvas, title)
        if self._can_go_aside and not shown.is_guarded:
            box = FRect((0, 0), BUTTON).move_to(topright=header.topright)
            self._draw_switch(shown, box, tr("See the map"), palette.BUTTON)

    def _draw_building_cards(
        self, canvas: Canvas, shown: OpenOffer, room: FRect, hero: Point | None
    ) -> FRect:
        """Returns the row, under the map, that is left for the title and the buttons."""
        column = draw_column(canvas, shown, room)
        foot = FRect(room.left, room.bottom - HEADER, column.left - room.left - 10, HEADER)
        shown.draw_way_out(FRect(foot.topleft, BUTTON))
        self._context.ui.notices.keep_clear(canvas, column, foot)
        if (index := shown.pointed_at) is not None:
            keywords, box = shown.keywords(shown.captions[index]), foot.move_to(h=KEYWORDS)
            box.bottom = foot.top - 4
            if hero and hero[1] + HERO_FEET > box.top:
                draw_keywords(canvas, keywords, box.move_to(top=room.top))
            else:
                draw_keywords(canvas, keywords, box, "midbottom")
        return foot

    @property
    def _can_go_aside(self) -> bool:
        return self._context.field.name == "road"

    def _draw_switch(self, shown: OpenOffer, box: FRect, label: str, colour: str) -> None:
        context = self._context

        def switch() -> None:
            shown.is_aside, context.held = not shown.is_aside, None
            context.ui.focus.move_to("aside" if shown.is_aside else "option:0")

        widgets.button(context.ui, "aside", box, label, switch, colour, key=context.verb("pause"))


def _below(header: FRect, room: FRect) -> FRect:
    return room.move_to(top=header.bottom, h=room.bottom - header.bottom)
