"""The screen on which Realms is played, in hubs and in stages."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import events, view
from shardkeep.campaigns.realms.objective import Objective, objective
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import palette
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud import low_health, signs
from shardkeep.ui.realms.hud.action_bar import ActionBar
from shardkeep.ui.realms.hud.banner import Banner
from shardkeep.ui.realms.hud.gear_offer import GearOffer
from shardkeep.ui.realms.hud.hints import coach_for, lessons
from shardkeep.ui.realms.hud.target_plate import draw_target
from shardkeep.ui.realms.hud.top_bar import TopBar
from shardkeep.ui.realms.input.game_clock import GameClock
from shardkeep.ui.realms.input.interactions import Interactions
from shardkeep.ui.realms.input.player_input import FIELD, PlayerInput, attack_reach
from shardkeep.ui.realms.scene.director import Director
from shardkeep.ui.realms.scene.stage import Stage
from shardkeep.ui.realms.scene.transitions import Transitions
from shardkeep.ui.realms.screens.defeat import DefeatScreen
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas, Point
from shardkeep.ui.toolkit.controls import Control

EDGE = 8
ENDING_SECONDS = 2.5  # between the last blow and the epilogue
GOAL_TICKS = 10  # between one look for the objective and the next, in a fight
MUSIC = ("dungeon", "forest", "fantasy")


class PlayScreen(GameScreen):
    is_real_time = steers_itself = True
    least = COMPACT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.context = context = RealmsContext(self.ui, self.session)
        self.player_input, self.interactions = PlayerInput(context), Interactions(context)
        self.clock = GameClock(context, self.player_input)
        self.stage = Stage(context, self.clock)
        self.transitions, self.banner = Transitions(context, self.stage.hero), Banner(context)
        self.top_bar, self.action_bar = (
            TopBar(context),
            ActionBar(context, self.interactions, self.player_input.click_special, self.open_menu),
        )
        self.hints = coach_for(context, lambda: self._is_in_a_fight)
        self._director = Director(context, self.clock, self.stage, self.banner)
        context.listeners += [self.hints.notice, self._notice]
        self.is_waiting = bool(context.run.stage) and not context.bot  # until the player moves
        self._since_ending, self._offer = 0.0, GearOffer(context, self.interactions)
        self._goal = objective(context.run)
        self._goal_state: object = None  # in which that was found
        self._is_in_a_fight = False  # as last drawn
        self._corners: list[FRect] = []  # and what the HUD covered of the world

    def topics(self) -> list[Topic]:
        return lessons().topics

    def skip_greeting(self) -> None:
        self.is_waiting = False

    def update(self, seconds: float) -> None:
        """Banners and hints run on real time, so they can be read at any game speed."""
        self.transitions.update(seconds)
        self.banner.update(seconds)
        super().update(seconds)
        if self._is_running and not self.transitions.is_frozen:
            self.hints.update(seconds)

    @property
    def _is_running(self) -> bool:
        return not (self.ui.screens[-1].is_pop_up or self.is_waiting)

    def play(self, seconds: float) -> None:
        pressed, transitions = (
            self.player_input.keymap.read(self.ui.keyboard.take_pressed()),
            self.transitions,
        )
        self.ui.speaker.play_music(*self._music())
        if self.context.game.is_over:
            self._play_after_the_end(seconds)
            return
        if transitions.is_frozen:
            return
        if defeat := transitions.defeat:
            transitions.defeat = None
            if not self.session.bot:
                self.ui.open(DefeatScreen(self.context, defeat))
        else:
            zoom = self.ui.canvas.scale / self.ui.canvas.zoomed(1).scale
            self.player_input.listen(pressed, self.stage.hero_chest, zoom)
            self.interactions.listen(pressed)
        if self.is_waiting and (self.player_input.is_fresh or self.player_input.is_walking):
            self.is_waiting = False
        if self._is_running:
            self._play(seconds)

    def _play_after_the_end(self, seconds: float) -> None:
        """An encounter has ended. Its last effects play out, and then the host takes over."""
        self.is_waiting = False
        if self._is_running:
            self._play(seconds)

    def _play(self, seconds: float) -> None:
        self._director.update(seconds)
        self.stage.camera.update(seconds, self.player_input.lead())
        self.top_bar.update(seconds)
        if ((game := self.context.game).outcome or game.is_over) and not self.clock.is_held:
            self._since_ending += seconds
            if self._since_ending > ENDING_SECONDS and (
                game.is_over or not self.transitions.defeat
            ):
                self.host.show_ending(self.context)

    def draw(self, canvas: Canvas) -> None:
        """The rules' view is fixed, so the world keeps its size at every UI scale."""
        run, world = self.context.run, canvas.zoomed(1).for_scene()
        area = canvas.area.inflate(-2 * EDGE, -2 * EDGE)
        if self.transitions.is_frozen:
            self.transitions.draw_fall(world)
            self.stage.animator.work()
            if self.transitions.defeat:
                self.top_bar.draw_fallen(canvas, area)
            if self.context.game.is_over:
                self.ui.controls.shortcut("pause", self.open_menu, pygame.K_ESCAPE)
            return
        field = Control(FIELD, canvas.area, is_playfield=True)
        self.ui.controls.add(field)
        self._is_in_a_fight = view.is_in_a_fight(run)
        goal = self._next_goal()
        self._draw_world(world, goal)
        if low_health.is_low(run):
            self.transitions.keep_scene(world)
            low_health.draw_edges(world, self.ui.ambient_time)
        covered = self.top_bar.draw(canvas, area, goal)
        covered += (bottom := self.action_bar.draw(canvas, area))
        if self.stage.target:
            between = (covered[0].right + covered[1].left) / 2
            covered.append(draw_target(canvas, self.stage.target, (between, area.top)))
        self.ui.notices.keep_clear(canvas, *covered)
        self._draw_prompts(canvas, (bottom[0].centerx, bottom[0].top - 14))
        if canvas.scale != world.scale:
            covered = [FRect([n * canvas.scale / world.scale for n in box]) for box in covered]
        self._corners = covered[:2]
        self.stage.show_through(covered)
        self.host.draw_status(canvas, (area.left, area.bottom - 100))
        if self._is_in_a_fight:
            self.banner.make_way()
            if not self.ui.settings.mouse_walks:  # a hand is on the keys, so every click attacks
                self.ui.controls.lift(field)
        self.banner.draw(canvas, is_held=self.clock.is_held)
        self.transitions.draw(canvas)
        self.stage.animator.work()

    def _next_goal(self) -> Objective:
        """The objective. In a fight no arrow points to it, so it is updated only now and then."""
        run = self.context.run
        state = (run.scene.room, run.state.tick // GOAL_TICKS)
        is_same = self._is_in_a_fight and state == self._goal_state
        if self._director.is_busy and not self._is_in_a_fight:
            return self._goal  # what a boss's fall brings is not seen yet
        if self.context.game.is_over:
            self._goal = Objective("over")
        elif not is_same:
            self._goal, self._goal_state = objective(run), state
        return self._goal

    def _draw_world(self, world: Canvas, goal: Objective) -> None:
        run, stage = self.context.run, self.stage
        stage.draw(world)
        if self.player_input.aims_by_stick:
            feet = stage.camera.place(*self.clock.position(run.hero))
            signs.draw_aim(world, feet, run.hero.aim, attack_reach(run))
        if not (self._is_in_a_fight or self.clock.is_held):
            signs.draw_way(world, stage.camera, run, goal, self.ui.ambient_time)
        signs.draw_station_signs(
            world, stage.camera, self.context, self.interactions, self._corners
        )

    def _draw_prompts(self, canvas: Canvas, bottom: Point) -> None:
        """A hint waits for anything more urgent."""
        run = self.context.run
        if self.is_waiting:
            words = canvas.heading(tr("Move to go on"), bottom, 36, palette.WHITE, "midbottom")
            self.ui.notices.keep_clear(canvas, words)
        elif not self.clock.is_held:
            is_advised = (
                low_health.is_low(run)
                and not self.session.bot
                and low_health.draw_advice(self.ui, run, bottom)
            )
            is_clickable = self.ui.settings.mouse_walks or not self._is_in_a_fight
            if not (self._offer.draw(canvas, bottom, is_clickable) or is_advised):
                self.hints.draw(bottom)

    def _say_what_was_left(self, kinds: list[str]) -> None:
        item = self.context.run.content.items[kinds[0]].name
        notice = tr(
            "You left {item} on the ground. Ask any merchant for the lost and found.", item=item
        )
        if len(kinds) > 1:
            notice = tr_count(
                "You left {item} and {count} other item on the ground. "
                "Ask any merchant for the lost and found.",
                "You left {item} and {count} other items on the ground. "
                "Ask any merchant for the lost and found.",
                len(kinds) - 1,
                item=item,
            )
        self.ui.say(notice)

    def _music(self) -> tuple[str, ...]:
        """The track, and then the places for which a mod may have music."""
        scene, stage = self.context.run.scene, self.context.run.stage
        if scene.is_sealed:
            return ("boss",)
        if stage is None or scene.is_cleared:
            return ("hub",)
        return scene.region if scene.region in MUSIC else MUSIC[0], stage.map, scene.region

    def _notice(self, happened: Sequence[Event]) -> None:
        if events.Sealed in map(type, happened):
            self.ui.toast = None  # the boss has the player's whole attention
        if events.Arrived in map(type, happened):
            self.clock.reset()
            self.stage.reset()
            self.ui.toast, self.is_waiting = None, False
            left = [event.kind for event in happened if isinstance(event, events.Abandoned)]
            is_defeat = events.Defeated in map(type, happened)  # that screen says it too
            if left and not is_defeat and not self.context.game.is_over:
                self._say_what_was_left(left)
