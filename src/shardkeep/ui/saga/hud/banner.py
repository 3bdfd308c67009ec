"""Announces the day, the dusk and each raid, with a line on what to do in it."""

from pygame import FRect

from shardkeep.saga.combat.conditions import is_lesser
from shardkeep.saga.events import PhaseBegan
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.saga.text.captions import LEFT_LAIRS, raid_limit
from shardkeep.saga.text.descriptions import numeral
from shardkeep.saga.text.sites import name_of, plan_words
from shardkeep.text import all_of, tr, tr_count
from shardkeep.text.punctuation import paragraph
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.toolkit.canvas import Canvas

SECONDS, FADE, READ_SECONDS = 4.2, 0.4, 2.0
WIDEST, CORNERS = 720, 240  # of its words, which leave this much on each side to the panels
PAD, TITLE = 24, 48


class PhaseBanner:
    """A raid's keeps its place from the dive onwards. The others make way for the map's figures."""

    def __init__(self, context: SagaContext) -> None:
        self._context, self._age, self._left = context, 0.0, 0.0
        self._words = ("", "")
        self._last: tuple[str, int] | None = None  # dusk begins again after each raid
        self.is_a_raids = False

    def greet(self) -> None:
        """A new scene has opened."""
        run, self._age, self._left = self._context.run, 0, 0
        began = next(iter(self._context.opening), None)
        if not isinstance(began, PhaseBegan) or (began.phase, began.act) == self._last:
            return
        self.is_a_raids = began.phase == "raid"
        if words := _words(run, began):
            self._words, self._left = words, SECONDS
            if not self.is_a_raids:
                self._last = (began.phase, began.act)

    @property
    def is_up(self) -> bool:
        return self._left > 0

    @property
    def is_new(self) -> bool:
        """Hints wait until it has been read."""
        return self.is_up and self._age < READ_SECONDS

    def update(self, seconds: float) -> None:
        """A chief brings a banner of his own."""
        self._age, self._left = self._age + seconds, self._left - seconds
        if self.is_up and self.is_a_raids:
            run = self._context.run
            if not all(is_lesser(run, enemy) for enemy in run.fighters if enemy != HERO):
                self._left = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.is_up or self._context.held:
            return
        (heading, line), notices = self._words, self._context.ui.notices
        room, opacity = min(WIDEST, canvas.area.w - 2 * CORNERS), min(self._left, self._age) / FADE
        title = canvas.lettering(heading, 34, palette.GOLD, "heading", is_outlined=True, fit=room)
        words = canvas.lettering(line, 17, palette.TEXT)
        if canvas.measure(words)[0] > room:
            words = canvas.wrapped(line, room, 17, palette.TEXT, True)
        width = max(canvas.measure(title)[0], canvas.measure(words)[0]) + 2 * PAD
        wish = FRect(0, 0, width, TITLE + canvas.measure(words)[1] + 8)
        wish.midtop = (canvas.area.centerx, self._context.free_area(canvas).top)

        def paint(box: FRect) -> None:
            canvas.box(chrome.plate, box, palette.SHADOW, 0.72, 16, opacity=min(1, opacity))
            canvas.put(title, (box.centerx, box.top + TITLE / 2 + 2), opacity=opacity)
            canvas.put(words, (box.centerx, box.top + TITLE), "midtop", opacity)

        if self.is_a_raids:
            paint(wish)
            notices.keep_clear(canvas, wish)
        else:
            notices.show("phase", wish, paint)


def _words(run: Run, began: PhaseBegan) -> tuple[str, str] | None:
    match began.phase:
        case "day" if run.is_finale:
            line = tr("Your relics march on the Castle. Kill each one to get it back.")
            return tr("The Keeper has robbed you"), line
        case "day":
            title = tr("Act {number}: {region}", number=numeral(began.act), region=run.act.name)
            laps = tr_count("{count} lap to dusk.", "{count} laps to dusk.", run.rules.day.laps)
            return title, paragraph([laps, raid_limit(run)])
        case "dusk" if run.lairs():
            return tr("Dusk"), paragraph([raid_limit(run), tr(LEFT_LAIRS)])
        case "dusk":
            return tr("Dusk"), tr("You have no lair to raid.")
        case "raid" if run.state.raid and (lairs := run.state.raid.lairs):
            names = [name_of(run, it) for it in filter(None, map(run.find_building, lairs))]
            line = plan_words(run, lairs) or tr("Beat every wave, and the prize is yours.")
            return all_of(names), line
        case "raid":
            return tr("The Castle yard"), tr("There is no way out.")
    return None
