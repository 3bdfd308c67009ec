"""The screen on which Realms is played, in hubs and in stages."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shardkeep.campaigns.realms import events, sight
from shardkeep.campaigns.realms.commands import DODGE
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.space.directions import DIRECTIONS
from shardkeep.engine.game import Bot
from shardkeep.engine.messages import Event
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import palette
from shardkeep.ui.menus.game_screen import GameScreen
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.realms import alarm, signs
from shardkeep.ui.realms.belt import Belt
from shardkeep.ui.realms.chores import Chores
from shardkeep.ui.realms.curtain import Curtain
from shardkeep.ui.realms.director import Director
from shardkeep.ui.realms.hands import FIELD, Hands
from shardkeep.ui.realms.hints import coach_for, lessons
from shardkeep.ui.realms.hud import Hud
from shardkeep.ui.realms.pace import Pace
from shardkeep.ui.realms.panels.defeat import DefeatScreen
from shardkeep.ui.realms.panels.ending import EndScreen
from shardkeep.ui.realms.stage import Stage
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Ui

EDGE = 8
FULL_LEAD = 320  # how far from the hero the mouse is when the camera leads the most
TRIUMPH_SECONDS = 2.5  # between the last blow and the epilogue
MUSIC = ("dungeon", "forest", "fantasy")


class PlayScreen(GameScreen):
    is_real_time = steers_itself = True

    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None, leave: Action) -> None:
        super().__init__(ui, playthrough, bot, leave)
        self.table = table = Table(ui, playthrough, bot)
        self.hands, self.chores = Hands(table), Chores(table)
        self.curtain = Curtain(table, lambda: self.stage.hero_chest)
        self.pace = Pace(table, self.hands)
        self.stage = Stage(table, self.pace)
        self.hud, self.belt = Hud(table), Belt(table, self.chores, self.open_menu)
        self.hints = coach_for(table)
        Director(table, self.pace, self.stage)
        table.listeners += [self.hints.notice, self._notice]
        self.is_waiting = bool(table.run.stage) and not bot  # a resumed fight waits for the player
        self._since_victory = 0.0

    def topics(self) -> list[Topic]:
        return lessons().topics

    def pose(self) -> None:
        self.is_waiting = False

    def play(self, seconds: float) -> None:
        struck, curtain = self.ui.keyboard.take_struck(), self.curtain
        self.ui.speaker.play_music(self._music())
        curtain.update(seconds)
        if curtain.is_down:
            return
        if defeat := curtain.defeat:
            curtain.defeat = None
            if not self.bot:
                self.ui.open(DefeatScreen(self.table, defeat))
        else:
            self.hands.listen(struck, self.stage.hero_chest)
            self.chores.listen(struck)
        self.is_waiting &= not (self.hands.is_fresh or self.hands.is_walking)
        if not (self.ui.screens[-1].is_pop_up or self.is_waiting):
            self._play(seconds)

    def _play(self, seconds: float) -> None:
        self.stage.effects.now += seconds
        self.pace.update(seconds)
        self.stage.camera.update(seconds, self._lead())
        self.hud.update(seconds)
        self.hints.update(0 if self.chores.offer() else seconds)
        if (victory := self.table.run.state.victory) and not self.is_replay:
            self._since_victory += seconds
            ending = f"realms.ending.{self.table.game.setup.seed}.{victory.tick}"
            is_due = self._since_victory > TRIUMPH_SECONDS and not self.curtain.defeat
            if is_due and ending not in self.playthrough.profile.lessons:
                self.playthrough.learn(ending)
                self.ui.open(EndScreen(self.table, self.leave))

    def draw(self, canvas: Canvas) -> None:
        table, hands, camera = self.table, self.hands, self.stage.camera
        area = canvas.area.inflate(-2 * EDGE, -2 * EDGE)
        if self.curtain.is_down:
            self.curtain.draw_fall(canvas)
            self.hud.draw_fallen(canvas, area)
            return
        dodge = partial(hands.press, DODGE)
        field = Control(FIELD, canvas.area, press=hands.click, right_click=dodge)
        self.ui.controls.add(field)
        goal = objective(table.run)
        self.stage.draw(canvas)
        signs.draw_way(canvas, camera, table.run, goal, self.ui.ambient_time)
        signs.draw_station_signs(canvas, camera, table, self.chores)
        if alarm.is_low(table.run):
            alarm.draw_edges(canvas, self.ui.ambient_time)
        covered = [*self.hud.draw(canvas, area, goal), belt := self.belt.draw(canvas, area)]
        covered.append(self._draw_prompt(canvas, (belt.centerx, belt.top - 8)))
        self.stage.show_through(canvas, covered)
        self.draw_status(canvas, (156, canvas.area.bottom - 56))
        if sight.is_in_a_fight(table.run):  # a click is then an attack, wherever it falls
            self.ui.controls.lift(field)
        self.curtain.draw(canvas)

    def _draw_prompt(self, canvas: Canvas, bottom: Point) -> FRect:
        """The one thing that most needs saying. Returns what it covers."""
        run = self.table.run
        if self.is_waiting:
            canvas.heading("Move to go on", bottom, 36, palette.WHITE, "midbottom")
        elif not (alarm.is_low(run) and not self.bot and alarm.draw_advice(self.ui, run, bottom)):
            if offer := self.chores.offer():
                return signs.draw_offer(canvas, self.table, offer, bottom, self.chores.take_offer)
            return self.hints.draw(bottom)
        return FRect()

    def _lead(self) -> Point:
        if self.hands.uses_mouse and not self.bot:
            x, y = self.hands.reach
            scale = 1 / max(FULL_LEAD, math.hypot(x, y))
            return x * scale, y * scale
        x, y = DIRECTIONS[self.table.run.hero.aim]
        return x * 0.7, y * 0.7

    def _music(self) -> str:
        scene = self.table.run.scene
        if scene.is_sealed:
            return "boss"
        if scene.stage is None or scene.is_cleared:
            return "hub"
        return scene.region if scene.region in MUSIC else MUSIC[0]

    def _notice(self, happened: Sequence[Event]) -> None:
        if any(isinstance(event, events.Arrived) for event in happened):
            self.pace.reset()
            self.stage.reset()
            self.ui.toast, self.is_waiting = None, False
            self.playthrough.save()
