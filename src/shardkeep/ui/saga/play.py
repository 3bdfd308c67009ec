"""The screen on which Saga is played: one scene at a time, under the HUD and any offer."""

from collections.abc import Sequence
from functools import partial

from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga import events
from shardkeep.saga.state import HERO
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.banner import PhaseBanner
from shardkeep.ui.saga.hud.effects import BuildEffects
from shardkeep.ui.saga.hud.hints import hints_for, lessons, locate
from shardkeep.ui.saga.hud.hud import Hud
from shardkeep.ui.saga.hud.keepers_relics import KeepersRelics
from shardkeep.ui.saga.offers.panel import OfferPanel
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.saga.scene.gate.view import GateView
from shardkeep.ui.saga.scene.stage import Stage
from shardkeep.ui.saga.screens.victory_scene import VictoryScene
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas

ENDING_SECONDS = 0.8  # the last blow is seen before the ending covers it


class PlayScreen(GameScreen):
    least = COMPACT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.context = context = SagaContext(host)
        self._effects, self._banner = BuildEffects(context), PhaseBanner(context)
        context.listeners.append(self._notice)  # before the panel forgets where its cards were
        self.offers, self.hints = OfferPanel(context), hints_for(context)
        self._hud = Hud(context, self._use, self.open_menu)
        context.listeners.append(self.hints.notice)
        context.watchers.append(lambda event: self._effects.show(event, self.view))
        self._keepers_relics = KeepersRelics(context)
        context.watchers.append(self._keepers_relics.show)
        self.stage = Stage(context)
        self._since_ending, self._health = 0.0, self.view.shown_health
        self.offers.open_at_once()

    @property
    def view(self) -> FieldView:
        return self.stage.view

    @property
    def has_caught_up(self) -> bool:
        """Whether the scene has shown all that has happened."""
        context, view = self.context, self.view
        return view.field is context.run.field and not (view.is_busy or context.is_handing_off)

    @property
    def is_behind_the_rules(self) -> bool:
        """The road is never far behind, and seldom at rest."""
        return self.view.field.name != "road" and self.view.is_busy

    @property
    def _ignores_input(self) -> bool:
        """Whether a hand-off or a new offer is taking presses meant for what came before."""
        shown = self.offers.shown
        return self.context.is_handing_off or bool(shown and shown.is_guarded)

    @property
    def _is_scene_in_view(self) -> bool:
        return not (self.context.is_handing_off or self.offers.hides_scene)

    @property
    def _is_banner_in_view(self) -> bool:
        """A raid's is read during the dive."""
        return self._is_scene_in_view or (self._banner.is_a_raids and not self.offers.is_up)

    def topics(self) -> list[Topic]:
        return lessons().topics

    def skip_greeting(self) -> None:
        self.view.skip_greeting()

    def update(self, seconds: float) -> None:
        """All but the scene runs in real time, whatever the game's speed."""
        super().update(seconds)
        context, view, was_handing_off = self.context, self.view, self.context.is_handing_off
        self.stage.update(seconds)
        if was_handing_off and not context.is_handing_off:
            self._effects.show_opening(view)
            if self.stage.phase == "day":
                self.ui.focus.move_to("card:0")
        if self.view is not view:
            self._effects.clear_scene()
            self._keepers_relics.clear()
            self._banner.greet()
        self.offers.update(seconds, may_open=self.has_caught_up)
        self._hud.update(seconds, self.view)
        is_covered = self.offers.is_up or context.is_handing_off
        if self._is_banner_in_view:
            self._banner.update(seconds)
        if not is_covered:
            self.hints.update(seconds)
        self.is_real_time = self.view.is_real_time and not self.offers.is_up
        self.steers_itself = self._ignores_input or (self.view.steers_itself and not is_covered)
        phases = f"saga_{self.stage.phase}"
        places = [phases] if self.view.field.name == "road" else []  # a mod's suits every act
        self.ui.speaker.play_music(self.view.music or phases, *places)
        if context.game.is_over and self.has_caught_up:
            self._since_ending += seconds
            if self._since_ending > ENDING_SECONDS:
                self._end()

    def _end(self) -> None:
        """A replay has no ending."""
        context, view = self.context, self.view
        show_score = partial(self.host.show_ending, context)
        if isinstance(view, GateView) and not self.host.takes_keys:
            context.boss_left = view.boss_left
            if context.game.outcome == "won":
                self.ui.open(VictoryScene(view.keeper, show_score))
                return
        show_score()

    def play(self, seconds: float) -> None:
        if not self.context.is_handing_off:
            self.view.play(seconds)

    def _use(self, command: Command) -> None:
        """A flask, a shard or the horn."""
        if not self._ignores_input:
            self.view.attempt(command)

    def _notice(self, happened: Sequence[Event]) -> None:
        """What the player has just won flies to its place."""
        shown = self.offers.shown
        for event in happened:
            if isinstance(event, events.Picked) and shown:
                option = shown.offer.incoming or event.option
                self.ui.speaker.play("buy" if option.price else "card")
                place = shown.places.get(event.option)
                if event.occasion == "tithe":
                    self._effects.fly(option.kind, place, (self.ui.canvas.area.w - 90, 32))
                elif option.what == "relic":
                    self._effects.fly_relic(option.kind, place)

    def draw(self, canvas: Canvas) -> None:
        context, ui, view, offers = self.context, self.ui, self.view, self.offers
        self.stage.draw(canvas)
        is_covered = offers.is_up or context.is_handing_off
        if is_covered:  # the scene's own controls and notices wait
            ui.controls.clear()
            ui.notices.begin_frame()
        else:
            view.draw_controls(canvas)
            self._effects.draw_in_scene(canvas, view)
            self._keepers_relics.draw(canvas, view)
        offers.dim(canvas)
        offers.draw(canvas, view.locate(HERO))
        is_fighting = self.is_real_time and bool(view.field.enemies())
        hour = self.stage.hour
        if not context.is_handing_off:  # in which the old scene still shows the old health
            self._health = view.shown_health
        self._hud.draw(canvas, self._health, hour, offers.partners, has_tips=not is_fighting)
        if not is_covered:
            view.draw_over_hud()
        if cancel := ui.controls.find("put_down"):  # Esc drops a card before it opens the menu
            ui.controls.lift(cancel)
        self._effects.draw_over_hud(canvas)
        area = context.free_area(canvas)
        if not offers.is_up or context.session.problem:
            self.host.draw_status(canvas, (area.left + 4, area.top + 2))
        if self._is_banner_in_view:
            self._banner.draw(canvas)
        if self._is_scene_in_view:
            is_watching = view.field.name == "gate" and view.is_busy
            if not (
                is_covered
                or is_watching
                or self._banner.is_new
                or context.held
                or ui.controls.find("close_up")
            ):
                y = area.top + 58 if view.field.name == "gate" else area.bottom - 6
                self.hints.draw((canvas.area.centerx, y), partial(locate, context.run), area.w - 16)
