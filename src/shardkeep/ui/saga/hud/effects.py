"""Shows each event of the build where it lands: relics that fire, blows stopped, and gold."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from shardkeep.engine.core.messages import Event
from shardkeep.saga import events
from shardkeep.saga.state import HERO
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.colours import family_colours
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.relic_rail import medallion, slot_box
from shardkeep.ui.saga.hud.top_bar import PURSE, power_box, shard_box
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.sound.recipes import effect_or
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.floating_text import FloatingText

PULSE_SECONDS, PULSE_STEPS = 0.45, 6
MARK_SECONDS, MARK_REST, MARK, MOST_MARKS = 0.6, 0.8, 30, 5
MARK_PLACES = ((-30, -22), (30, -22))  # beside a body, so that no more than two are on one
FLIGHT_SECONDS, MOST_FLIGHTS = 0.6, 12
GUARDED, GOLD_STOLEN = tr_later("{amount} guarded"), tr_later("-{amount} gold")
GOLD_GAINED, WORTH_TELLING = tr_later("+{amount} gold"), 10


class Mark(NamedTuple):
    """A relic's picture, beside the body that it has acted on."""

    relic: str
    body: int
    at: Point
    place: Point
    since: float


class Flight(NamedTuple):
    icon: str
    start: Point
    end: Point
    size: int
    since: float


class BuildEffects:
    """Shows the effects of the hero's build. It runs on real time."""

    def __init__(self, context: SagaContext) -> None:
        self._context, self._ui = context, context.ui
        self._text = FloatingText[Point](context.ui, reach=110)
        self._pulses: dict[str, float] = {}  # when each relic last began to
        self._marked: dict[str, float] = {}
        self._marks: list[Mark] = []
        self._flights: deque[Flight] = deque(maxlen=MOST_FLIGHTS)
        self._preloaded: object = None  # the canvas and the relics
        self._preloading: Iterator[None] = iter(())

    def clear_scene(self) -> None:
        self._marks.clear()
        self._text.clear()

    def show(self, event: Event, view: FieldView) -> None:
        match event:
            case events.Fired():
                self._show_fired(event, view)
            case events.HornSounded():
                self._ui.speaker.play("horn")
            case events.Absorbed(target, amount, "guard"):
                self._say(view, target, GUARDED, palette.SKY, amount)
            case events.Absorbed(target, _, by):
                words = tr("Blocked") if by == "block" else tr("Turned back")
                self._say(view, target, words, palette.SKY)
            case events.GoldChanged(amount, body) if amount > 0:
                self.fly("coin", view.locate(body), PURSE, 24)
                if amount >= WORTH_TELLING:
                    self._say(view, body, GOLD_GAINED, palette.GOLD, amount)
            case events.GoldChanged(amount, body) if body != HERO:
                self._say(view, body, GOLD_STOLEN, palette.WOUND, -amount)
            case events.FlasksChanged(amount) if amount > 0:
                self.fly("potion", view.locate(HERO), power_box(0).center)
            case events.ShardWon(kind):
                place = shard_box(len(self._context.run.hero.shards))
                self.fly(kind, self._ui.canvas.area.center, place.center)
            case events.RelicReturned(kind, body):
                self.fly_relic(kind, view.locate(body))
            case events.StatusChanged(target, "stagger", beats):
                run = self._context.run
                is_told = view.field.name == "gate" or (  # a crowd's words would hide the fight
                    target in run.fighters and run.creature(target).rank != "lesser"
                )
                if is_told and beats == run.rules.statuses.stagger_beats:
                    self._say(view, target, tr("Staggered"), palette.GOLD)

    def show_opening(self, view: FieldView) -> None:
        """Each relic that the Keeper has just stolen flies to the body that he gave it."""
        context = self._context
        stolen = [event for event in context.opening if isinstance(event, events.RelicTaken)]
        for slot, event in enumerate(stolen, len(context.run.hero.relics)):
            if body := view.locate(event.by):
                self.fly(event.kind, slot_box(context, self._ui.canvas, slot).center, body)

    def _show_fired(self, event: events.Fired, view: FieldView) -> None:
        tables, source, now = self._context.run.tables, event.source, self._ui.time
        if shard := tables.shards.get(source):
            colour = family_colours(tables, [shard.family])[0]
            self._say(view, event.owner, shard.name, colour, size=30)
            self._sound(f"power_{source}", "power_used")
        if source not in tables.relics or event.owner != HERO:  # see `KeepersRelics`
            return
        if now - self._pulses.get(source, -1) > PULSE_SECONDS / 2:
            self._pulses[source] = now
        if now - self._marked.get(source, -1) < MARK_REST or len(self._marks) >= MOST_MARKS:
            return
        body = next(iter(event.targets), event.owner)
        taken = [mark.place for mark in self._marks if mark.body == body]
        place = next((it for it in MARK_PLACES if it not in taken), None)
        if place and (at := view.locate(body)):
            self._marks.append(Mark(source, body, at, place, now))
            self._marked[source] = now
            family = next(iter(tables.relics[source].families), "")
            self._sound(f"relic_{family}", "relic_fired")

    def _sound(self, name: str, fallback: str) -> None:
        speaker = self._ui.speaker
        speaker.play(effect_or(name, fallback, speaker.mod_effects))

    def _say(
        self,
        view: FieldView,
        body: int,
        text: str,
        colour: str,
        amount: int | None = None,
        size: int = 17,
    ) -> None:
        if at := view.locate(body):
            self._text.add(text, (at[0], at[1] - 20), colour, size, amount=amount, owner=body)

    def fly(self, icon: str, start: Point | None, end: Point, size: int = 48) -> None:
        if start and not self._ui.settings.reduced_motion:
            self._flights.append(Flight(icon, start, end, size, self._ui.time))

    def fly_relic(self, kind: str, start: Point | None) -> None:
        """Fly a relic to its slot, which pulses as it lands."""
        context = self._context
        for slot, held in enumerate(context.run.hero.relics):
            if held.kind == kind:
                self.fly(kind, start, slot_box(context, self._ui.canvas, slot).center)
                self._pulses[kind] = self._ui.time + FLIGHT_SECONDS
                self._ui.speaker.play("relic_gained")

    def draw_in_scene(self, canvas: Canvas, view: FieldView) -> None:
        now, tables = self._ui.time, self._context.run.tables
        self._marks = [mark for mark in self._marks if now - mark.since < MARK_SECONDS]
        for mark in self._marks:
            share, (x, y) = (now - mark.since) / MARK_SECONDS, view.locate(mark.body) or mark.at
            rise = 0 if self._ui.settings.reduced_motion else 14 * share**0.5
            box = widgets.square((x + mark.place[0], y + mark.place[1] - rise), MARK)
            colours = family_colours(tables, tables.relics[mark.relic].families)
            canvas.shape(medallion, box, *colours, opacity=3 * (1 - share))
            canvas.sprite(mark.relic, box.center, MARK - 2, opacity=3 * (1 - share))
        self._text.draw(canvas.for_scene(), lambda at: at, self._context.free_area(canvas))

    def _preload(self, canvas: Canvas) -> Iterator[None]:
        """Make the relics' pictures, one at each step, since all may fire in the same frame."""
        run = self._context.run
        for slot, kind in enumerate([held.kind for held in run.hero.relics]):
            colours = family_colours(run.tables, run.tables.relics[kind].families)
            canvas.picture(medallion, (MARK, MARK), *colours)
            yield
            canvas.sprites.get(kind, canvas.pixels(MARK - 2))
            yield
            box = slot_box(self._context, canvas, slot).move_to(right=-MARK)  # out of sight
            for step in range(PULSE_STEPS):
                self._draw_pulse(canvas, kind, box, (step + 0.5) / PULSE_STEPS)
                yield

    def draw_over_hud(self, canvas: Canvas) -> None:
        context, now = self._context, self._ui.time
        if self._preloaded != (build := (canvas, [held.kind for held in context.run.hero.relics])):
            self._preloaded, self._preloading = build, self._preload(canvas)
        if canvas.load.allows():
            next(self._preloading, None)
        for slot, held in enumerate(context.run.hero.relics):
            share = (now - self._pulses.get(held.kind, -1)) / PULSE_SECONDS
            if 0 <= share < 1:
                self._draw_pulse(canvas, held.kind, slot_box(context, canvas, slot), share)
        while self._flights and now - self._flights[0].since > FLIGHT_SECONDS:
            self._flights.popleft()
        for flight in self._flights:
            share = (now - flight.since) / FLIGHT_SECONDS
            x, y = Vector2(flight.start).lerp(flight.end, share**2)
            canvas.sprite(flight.icon, (x, y - 120 * share * (1 - share) ** 2), flight.size)

    def _draw_pulse(self, canvas: Canvas, relic: str, box: FRect, share: float) -> None:
        tables = self._context.run.tables
        colour = family_colours(tables, tables.relics[relic].families)[0]
        spread = 0 if self._ui.settings.reduced_motion else 4 * int(share * PULSE_STEPS)
        colour = palette.mix(colour, palette.WHITE, 0.5)
        canvas.shape(chrome.ring, box.inflate(spread, spread), colour, 4, 0.3, opacity=1 - share)
