"""A raid's scene: Realms' clock, input, stage and director, in an arena."""

from collections.abc import Sequence

from pygame import FRect

from shardkeep.engine.core.messages import Event
from shardkeep.saga.events import Emerged, Escaped
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.state import Cell
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.realms.hud import low_health, signs, target_plate
from shardkeep.ui.realms.hud.banner import Banner
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.input.player_input import FIELD, PlayerInput, attack_reach
from shardkeep.ui.realms.scene.director import Director
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.saga.scene.raid.arena_ground import CELL
from shardkeep.ui.saga.scene.raid.buildings import COLLAPSE_SECONDS
from shardkeep.ui.saga.scene.raid.context import RaidContext
from shardkeep.ui.saga.scene.raid.director import RaidDirector
from shardkeep.ui.saga.scene.raid.panels import EDGE, WAVES, RaidPanels
from shardkeep.ui.saga.scene.raid.stage import ArenaStage
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.notices import scaled
from shardkeep.ui.toolkit.widgets import square

MARGINS = (170, 110)  # above and below a fight, to which hints and banners keep


class RaidView(FieldView):
    is_real_time = steers_itself = True
    field: RaidField

    def __init__(self, context: SagaContext) -> None:
        super().__init__(context)
        self._ui, field = context.ui, self.field
        self.realms = realms = RaidContext(context, field)
        self.player_input = PlayerInput(realms)
        self.clock, self.banner = GameClock(realms, self.player_input), Banner(realms)
        self.stage = ArenaStage(realms, self.clock, context.run, field)
        realms.listeners.append(self._follow_comings_and_goings)
        self._director = Director(realms, self.clock, self.stage, self.banner)
        own = RaidDirector(
            context, field, self.clock, self.stage, self.banner, self._director.boss_scenes
        )
        self._director.watchers += [own.show, context.reveal]
        self._panels = RaidPanels(context, field, self.player_input.click_special)
        session = context.session
        is_newcomer = self._ui.settings.hints and session.is_kept and not session.knows("saga.move")
        is_unready = is_newcomer or not context.opening  # or the game was resumed here
        self.is_paused = is_unready and not (context.bot or field.raid.ending)
        self._zoom = 1.0  # the scene's units in one of the canvas's
        self._covered: list[FRect] = []  # by panels and the HUD, in the scene's units
        for site in self.stage.buildings.sites.values():
            if site.is_target and field.raid.ending == "victory":
                site.falls_at = -COLLAPSE_SECONDS

    @property
    def is_busy(self) -> bool:
        return self._director.is_busy

    @property
    def corner_taken(self) -> float:
        return WAVES[1] + EDGE if self.field.raid.wave_count > 1 else 0

    @property
    def music(self) -> str | None:
        stats = self.field.ruleset.stats
        return "boss" if any(stats(mob).is_boss for mob in self.field.scene.mobs) else None

    def enter(self) -> None:
        self._ui.keyboard.take_pressed()  # what was pressed on the map is not meant for here

    def skip_greeting(self) -> None:
        self.is_paused = False

    def show(self, events: Sequence[Event]) -> None:
        self.realms.announce(events)

    def play(self, seconds: float) -> None:
        player_input, stage = self.player_input, self.stage
        pressed = player_input.keymap.read(self._ui.keyboard.take_pressed())
        if not self.realms.is_stopped:
            player_input.listen(pressed, stage.hero_chest, self._zoom)
        if player_input.is_fresh or player_input.is_walking or self.realms.is_unaided:
            self.is_paused = False
        if not self.is_paused:
            self._director.update(seconds)
            stage.camera.update(seconds, player_input.lead())
            self.banner.update(seconds * 100 / self._ui.settings.game_speed)

    def draw(self, canvas: Canvas) -> None:
        world, run = canvas.zoomed(1).for_scene(), self.realms.run
        self._zoom = canvas.scale / world.scale
        self.stage.draw(world)
        if self.player_input.aims_by_stick and not self.realms.is_stopped:
            feet = self.stage.camera.place(*self.clock.position(run.hero))
            signs.draw_aim(world, feet, run.hero.aim, attack_reach(run))
        self.stage.animator.work()

    def draw_controls(self, canvas: Canvas) -> None:
        ui = self._ui
        if not self.realms.is_stopped:
            if low_health.is_low(self.realms.run):
                low_health.draw_edges(canvas, ui.ambient_time)
            ui.controls.add(field := Control(FIELD, canvas.area, is_playfield=True))
        covered = self._panels.draw(canvas, self.locate)
        free = self.context.free_area(canvas)
        if self.stage.target:  # under the waves, and so off the roads by which enemies come
            at = (free.right - EDGE - target_plate.SIZE[0] / 2, free.top + WAVES[1] + 2 * EDGE)
            covered.append(
                target_plate.draw_target(canvas, self.stage.target, at, has_debuffs=False)
            )
        if self.is_paused:
            at = (canvas.area.centerx, canvas.area.bottom - 112)
            covered.append(canvas.heading(tr("Move to go on"), at, 36, palette.WHITE, "midbottom"))
        elif self.realms.is_unaided and not self.realms.is_stopped:
            words, at = tr("The hero fights by himself."), (free.right - EDGE, free.bottom - 112)
            covered.append(canvas.heading(words, at, 14, palette.WHITE, "midright"))
        ui.notices.keep_clear(canvas, *covered)
        if self.field.scene.mobs and not (self.is_paused or self.clock.is_held):
            middle = free.inflate(0, -sum(MARGINS)).move_to(top=free.top + MARGINS[0])
            ui.notices.keep_crowd_clear(canvas, [middle])
        hud = [FRect(0, 0, canvas.area.w, free.top), FRect(0, 0, free.left, canvas.area.h)]
        self._covered = [scaled(box, self._zoom) for box in covered + hud]
        if self.field.scene.mobs and not (ui.settings.mouse_walks or self.realms.is_stopped):
            ui.controls.lift(field)  # a hand is on the keys, so a click on a panel attacks too
        self.banner.draw(canvas)

    def draw_over_hud(self) -> None:
        self.stage.show_through(self._covered)

    def locate(self, body: int) -> Point | None:
        if (tiles := self.stage.middle_of(body)) is None:
            return None
        x, y = self.stage.camera.place(*tiles)
        return x / self._zoom, y / self._zoom

    def cell_box(self, cell: Cell) -> FRect | None:
        return scaled(
            square(self.stage.camera.place(*self.field.arena.middle(cell)), CELL), 1 / self._zoom
        )

    def _follow_comings_and_goings(self, happened: Sequence[Event]) -> None:
        """At once, even if the director keeps these events until a chief has fallen."""
        kinds = set(map(type, happened))
        if Emerged in kinds:
            self.stage.add_new_mobs()
        if Escaped in kinds:
            self.stage.rout([it.target for it in happened if isinstance(it, Escaped)])
