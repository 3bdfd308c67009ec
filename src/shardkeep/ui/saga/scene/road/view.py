"""The scene of dawn, day and dusk: Loop's map, clock and close-up, with Saga's panels."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga.events import Picked
from shardkeep.saga.state import Cell
from shardkeep.saga.text import sites
from shardkeep.saga.text.captions import Caption
from shardkeep.text import tr
from shardkeep.ui.keeper.scene.appearance import draw_weather
from shardkeep.ui.loop.context import MAP
from shardkeep.ui.loop.hud.banners import HEIGHT, pause_text, show_banner
from shardkeep.ui.loop.hud.item_animations import draw_held
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.saga.scene.lands import land_of
from shardkeep.ui.saga.scene.road import column
from shardkeep.ui.saga.scene.road.context import RoadClock, RoadCloseUp, RoadContext
from shardkeep.ui.saga.scene.road.map_view import RoadMap
from shardkeep.ui.toolkit.canvas import Canvas, Point

BOT_LOOKS = 1.5  # seconds, at the map, before it chooses a raid


class RoadView(FieldView):
    def __init__(self, context: SagaContext) -> None:
        super().__init__(context)
        self._ui, self._phase = context.ui, context.run.state.phase
        self.road = road = RoadContext(context)
        road.director.hold_back(context.opening)
        self.clock = RoadClock(road)
        self.close_up = RoadCloseUp(road, self.clock)
        self._map: tuple[Canvas, RoadMap] | None = None
        self._time, self._land = self._ui.time, land_of(road.run.world.landscape)

    @property
    def music(self) -> str | None:
        return self._land.music if self._phase == "day" else None

    @property
    def map(self) -> RoadMap:
        if self._map is None or self._map[0] is not self._ui.canvas:
            self._map = (self._ui.canvas, RoadMap(self.road, self._ui.canvas))
        return self._map[1]

    @property
    def is_busy(self) -> bool:
        return self.road.stage.is_busy

    @property
    def shown_health(self) -> int:
        return round(self.road.stage.hero.health)

    def enter(self) -> None:
        run = self.context.run
        if self._phase == "day":
            self._ui.focus.move_to("card:0")
            self.road.director.begin_morning()
        elif self._phase == "dusk":
            lairs = run.lairs() if run.state.raids_left else []
            self._ui.focus.move_to(f"lair:{lairs[0].id}" if lairs else "open_gate")
            if self.context.bot:
                self.road.stage.occupy(BOT_LOOKS)

    def skip_greeting(self) -> None:
        self.clock.pause = None

    def attempt(self, command: Command) -> bool:
        return self.road.attempt(command)

    def show(self, events: Sequence[Event]) -> None:
        self.road.stage.finish_step()
        self.road.show(events)
        for event in events:
            if isinstance(event, Picked) and event.occasion == event.option.what == "card":
                self._take_up_new_card()

    def _take_up_new_card(self) -> None:
        """Time goes on waiting, so that it can be placed at once."""
        road, card = self.road, self.road.run.hero.hand[-1]
        if not (road.bot or self.context.is_waiting) and road.legal_cells(card.kind):
            road.pick_up(card)
            self._ui.focus.move_to(MAP)

    def play(self, seconds: float) -> None:
        """The close-up and the dust of a battle go by real time."""
        passed, self._time = self._ui.time - self._time, self._ui.time
        if not self.is_busy:
            self.road.stage.read_hero()
        self.clock.update(seconds)
        self.map.look(passed)
        if self.clock.is_day:
            self.close_up.update(passed)

    def draw(self, canvas: Canvas) -> None:
        self.road.update_tooltips(is_running=self.clock.is_running)
        self.map.draw(canvas, self.close_up.view)
        draw_weather(canvas, canvas.area, self._land.gate, self._ui.ambient_time)
        self.close_up.draw(canvas, self.road.map_area(canvas))
        self.map.draw_burdens(canvas, self.close_up.view)
        self.road.animator.work()

    def draw_controls(self, canvas: Canvas) -> None:
        road, land, close_up = self.road, self.map, self.close_up.view
        land.draw_keeper(canvas)
        within = close_up.box if close_up else road.map_area(canvas)
        road.stage.effects.text.draw(canvas.for_scene(), partial(land.head, close_up), within)
        if not road.is_current:
            return
        area, held = column.column_area(road, canvas), self.context.held
        panel = area.move_to(h=0)
        if held:
            land.placement.draw_previews(held, land.actor_drawing.counts + land.status_rows)
        if self._phase == "day":
            panel = column.draw_day(road, self.clock, area)
            self._draw_pause(canvas)
            if self._ui.controls.hovered == column.NEXT_LAP:
                land.draw_arrivals(canvas)
        elif self._phase == "dusk":
            if not held:
                land.draw_raids(canvas)
            panel = column.draw_dusk(road, area)
        cards = column.draw_hand(road, area.move_to(top=panel.bottom + 14, h=area.h - panel.h - 14))
        if words := self._particulars():
            cards.append(column.draw_particulars(road, words, area, panel))
        self._ui.notices.keep_clear(canvas, panel, *cards)
        if held:
            draw_held(road, held)

    def _particulars(self) -> Caption | None:
        """The caption of the building pointed at, or of what the held card would make."""
        if (held := self.context.held) is None:
            subject = self.map.pointed_at()
            return sites.building_caption(self.context.run, subject) if subject else None
        if self._ui.controls.hovered != MAP:
            return column.card_caption(self.road, held.kind)
        plan = self.map.placement.plan(held)
        return sites.plan_caption(plan) if plan else column.card_caption(self.road, held.kind)

    def _draw_pause(self, canvas: Canvas) -> None:
        road, area, pause = self.road, self.road.map_area(canvas), self.clock.pause
        box = FRect(0, area.top + 4, 0, HEIGHT).move_to(centerx=area.centerx)
        if road.held or self.context.run.state.offers or not pause:
            return
        if not pause.is_for_health:
            words = pause_text(road, pause)
        elif self.context.run.hero.flasks:
            key = self._ui.prompts.spell("{saga.flask}")
            words = tr("Low health! Press {key} to drink a flask.", key=key)
        else:
            words = tr("Low health! Your flasks are empty.")
        show_banner(road, box, words, {tr("Go on"): road.verb("pause")}, self.clock.toggle_pause)

    def locate(self, body: int) -> Point | None:
        road = self.road
        if anchor := road.stage.actors.get(body) or road.director.buildings.get(body):
            x, y = self.map.body(anchor, self.close_up.view).chest
            return x, y
        return None

    def cell_box(self, cell: Cell) -> FRect | None:
        return self.map.grid.square(cell)
