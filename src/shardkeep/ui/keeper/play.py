"""The screen on which Keeper is played, at home and in battle."""

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper import narration
from shardkeep.campaigns.keeper.sight import BattleSight
from shardkeep.engine.game import Bot
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper import hud
from shardkeep.ui.keeper.actions import draw_actions
from shardkeep.ui.keeper.arena import Arena
from shardkeep.ui.keeper.backdrop import draw_backdrop
from shardkeep.ui.keeper.defence import defend
from shardkeep.ui.keeper.ending import EndScreen
from shardkeep.ui.keeper.hints import coach_for, lessons
from shardkeep.ui.keeper.home import Home
from shardkeep.ui.keeper.speech import draw_speech
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.menus.game_screen import GameScreen
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Ui

BAR = 144  # the height of the strip under the field
BOT_THINKS = 0.6


class PlayScreen(GameScreen):
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None, leave: Action) -> None:
        super().__init__(ui, playthrough, bot, leave)
        self.table = table = Table(ui, playthrough, bot)
        self.home, self._arena, self.hints = Home(table, leave), Arena(table), coach_for(table)
        table.listeners.append(self.hints.notice)
        self._idle = 0.0

    def topics(self) -> list[Topic]:
        return lessons().topics

    def pose(self) -> None:
        self.table.theatre.log.clear()

    def play(self, seconds: float) -> None:
        table, was_fighting = self.table, isinstance(self.table.sight, BattleSight)
        table.update(seconds)
        self.hints.update(0 if table.is_behind else seconds)
        sight = table.sight
        self.ui.speaker.play_music(_music(sight) if isinstance(sight, BattleSight) else "stair")
        if was_fighting and not isinstance(sight, BattleSight):
            self.home.arrive()
        self._idle = 0 if table.theatre.is_busy or table.is_behind else self._idle + seconds
        if table.is_behind:
            return
        ending = f"keeper.ending.{table.game.setup.seed}.{table.state.tally.turns}"
        is_new = not self.is_replay and ending not in self.playthrough.profile.lessons
        if table.game.outcome and is_new:
            self.playthrough.learn(ending)
            self.ui.open(EndScreen(table, self.leave))
        elif self.bot and self._idle > BOT_THINKS / (1 + 2 * self.ui.settings.fast_battles):
            self._idle = 0
            table.apply(table.game.parse(self.bot.choose(table.game)))
        elif not self.bot and isinstance(sight, BattleSight) and sight.minigame:
            threat = f"You have {sight.health:,} HP. Incoming: {narration.incoming_text(sight)}."
            defend(table, sight.minigame, threat, self.open_menu)

    def draw(self, canvas: Canvas) -> None:
        table, sight, theatre = self.table, self.table.sight, self.table.theatre
        field = FRect(0, 0, canvas.area.w, canvas.area.h - BAR)
        left = field.centerx - LAYOUT[0] / 2
        middle = FRect(left + 470, field.bottom + 13, 404, 124)
        draw_backdrop(canvas, field, sight.place.kind, self.ui.ambient_time)
        widgets.strip(canvas, FRect(0, field.bottom, field.w, BAR))
        if table.is_behind:
            self.ui.controls.add(Control("skip", field, theatre.skip, (pygame.K_SPACE,)))
        if isinstance(sight, BattleSight):
            if not theatre.speech:
                self._arena.draw(canvas, field, sight)
                self._draw_news(canvas, field, sight)
            draw_actions(table, sight, middle)
        else:
            self.home.draw(canvas, field, sight)
            self.home.draw_choices(sight, middle)
        hud.draw_top(table, field, self.open_menu)
        hud.draw_log(table, FRect(left + 10, field.bottom + 12, 450, 126))
        hud.draw_shards(table, FRect(left + 882, field.bottom + 13, 388, 124))
        self.draw_status(canvas, (8, 92))
        if theatre.speech:
            age = theatre.clock - theatre.speech_began
            draw_speech(canvas, field, theatre.speech, age, self.ui.settings.reduced_motion)
            self.ui.controls.add(Control("skip_speech", field, theatre.skip))
        elif not table.is_behind:
            self.hints.draw((field.centerx, field.bottom + 12))

    def _draw_news(self, canvas: Canvas, field: FRect, sight: BattleSight) -> None:
        verdict = self.table.theatre.verdict
        if verdict:
            colour = palette.GOLD if verdict.end == "victory" else palette.PINK
            text = narration.ending(verdict.end, verdict.killer)
            canvas.heading(text, (field.centerx, field.bottom - 370), 60, colour, fit=field.w - 80)
        elif sight.is_hopeless:
            label = canvas.lettering(narration.HOPELESS, 19, palette.CREAM)
            box = (
                FRect((0, 0), canvas.measure(label))
                .inflate(48, 30)
                .move_to(midtop=(field.centerx, 122))
            )
            canvas.box(chrome.panel, box, palette.RED)
            canvas.put(label, (box.centerx, box.centery - 2))


def _music(sight: BattleSight) -> str:
    return "keeper" if sight.act else "boss" if any(foe.is_boss for foe in sight.foes) else "duel"
