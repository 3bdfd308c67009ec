"""The screen on which Keeper is played, at home and in battle."""

from typing import Self

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import KeepPuzzle
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import FAST, KeeperContext
from shardkeep.ui.keeper.hud.action_bar import draw_actions, draw_shards
from shardkeep.ui.keeper.hud.hints import hints_for, lessons
from shardkeep.ui.keeper.hud.layout import BAR, TOP, lay_out
from shardkeep.ui.keeper.hud.log import draw_log
from shardkeep.ui.keeper.hud.top_bar import draw_top_bar
from shardkeep.ui.keeper.scene.appearance import draw_backdrop
from shardkeep.ui.keeper.scene.arena import Arena
from shardkeep.ui.keeper.scene.preloading import Preloader
from shardkeep.ui.keeper.scene.speech import draw_speech
from shardkeep.ui.keeper.screens.home import Home
from shardkeep.ui.keeper.screens.minigame import defend
from shardkeep.ui.keeper.screens.shard_reward import ShardRewardScreen
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas, Point
from shardkeep.ui.toolkit.controls import Control

BOT_THINKS = 0.6
SKIP_KEYS = ("keeper.skip", pygame.K_RETURN)


class PlayScreen(GameScreen):
    least = COMPACT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.context = context = KeeperContext(self.ui, self.session)
        self.home, self._arena, self.hints = (
            Home(context, host.leave),
            Arena(context),
            hints_for(context),
        )
        context.listeners.append(self.hints.notice)
        self._preloader, self._idle = Preloader(context), 0.0
        self._was_at_home = False  # in the last frame

    @property
    def is_behind_the_rules(self) -> bool:
        return self.context.director.is_busy

    def topics(self) -> list[Topic]:
        return lessons().topics

    def skip_greeting(self) -> None:
        self.context.director.log.clear()

    def take_over(self, earlier: Self) -> None:
        self.context.director.take_log(earlier.context.director)

    def play(self, seconds: float) -> None:
        context, was_fighting = self.context, isinstance(self.context.view, BattleView)
        shards_before = context.shards
        speed = self.host.speed
        context.update(seconds / speed, speed)  # speeches and hints take real time to read
        self.hints.update(0 if context.is_behind else seconds / speed)
        view = context.view
        self.ui.speaker.play_music(*_music(view) if isinstance(view, BattleView) else ["stair"])
        if was_fighting and not isinstance(view, BattleView):
            self.home.arrive()
            won = [ware for ware in view.shards if ware.owned and ware.kind not in shards_before]
            if won and not self.session.bot:
                self.ui.open(ShardRewardScreen(context, won[0]))
                return
        self._idle = 0 if context.director.is_busy or context.is_behind else self._idle + seconds
        self.steers_itself = context.is_behind  # there is nothing to choose, so no focus to wander
        if context.game.is_over:
            if not context.director.is_busy:
                self.host.show_ending(context)
        elif not context.is_behind:
            self._ask_for_a_command()

    def _ask_for_a_command(self) -> None:
        context, view = self.context, self.context.view
        if context.game.outcome and self.host.show_ending(context):
            return
        if self.session.bot:
            if self._idle > BOT_THINKS / (FAST if self.ui.settings.fast_battles else 1):
                command = self.session.bots_command()
                if not isinstance(command, KeepPuzzle):  # which shows nothing in a replay
                    self._idle = 0
                context.apply(command)
        elif not isinstance(view, BattleView):
            self.home.guide_focus()
        elif view.minigame:
            defend(context, view.minigame, narration.stakes_text(view), self.open_menu)
        else:
            self._arena.guide_focus()

    def draw(self, canvas: Canvas) -> None:
        context, view, director = self.context, self.context.view, self.context.director
        layout = lay_out(canvas.area)
        field = layout.field
        draw_backdrop(canvas, field, view.place.kind, self.ui.ambient_time)
        widgets.strip(canvas, FRect(0, field.bottom, field.w, BAR))
        if isinstance(view, BattleView):
            if not director.speech:
                self._arena.draw(canvas, layout, view)
            # Not while its last blows are being seen, nor in its first frame, which is a long one.
            if context.state.battle and not self._was_at_home:
                draw_actions(context, view, layout.choices)
        else:
            self.home.draw(canvas, layout, view)
        self._was_at_home = not isinstance(view, BattleView)
        if context.is_behind:
            # Once the buttons have gone, a click where they stood still counts as hurrying.
            box = field if context.state.battle else field.union(layout.choices)
            self.ui.controls.add(Control("skip", box, context.skip, SKIP_KEYS))
        draw_top_bar(context, layout, self.open_menu)
        self.ui.notices.keep_clear(canvas, layout.choices, layout.shards)
        if context.is_behind or not self.hints.needs_room:
            self.ui.notices.keep_clear(canvas, layout.log)
            draw_log(context, layout.log)
        draw_shards(context, layout.shards)
        is_corner_taken = layout.is_compact and isinstance(view, BattleView)
        self.host.draw_status(canvas, (field.right - 204 if is_corner_taken else 8, TOP))
        if director.speech:
            draw_speech(context, layout, director.speech)
            self.ui.controls.add(Control("skip_speech", field, context.skip))
        elif not context.is_behind:
            self._draw_advice(
                canvas, (field.centerx, field.bottom + (21 if layout.is_compact else 13))
            )
        if self.is_on_top:
            self._preloader.look_ahead(canvas, layout)
            context.animator.work()

    def _draw_advice(self, canvas: Canvas, foot: Point) -> None:
        view = self.context.view
        if isinstance(view, BattleView) and view.is_hopeless:
            label = canvas.lettering(tr(narration.HOPELESS), 18, palette.CREAM)
            wish = FRect(0, 0, canvas.measure(label)[0] + 48, 48).move_to(midbottom=foot)

            def paint(box: FRect) -> None:
                canvas.box(chrome.panel, box, palette.RED)
                canvas.put(label, (box.centerx, box.centery - 2))

            self.ui.notices.show("hopeless", wish, paint)
        else:
            self.hints.draw(foot)


def _music(view: BattleView) -> list[str]:
    """The battle's track, followed by its location, for which a mod may have music."""
    if view.act:
        return ["keeper"]
    return ["boss"] if any(foe.is_boss for foe in view.foes) else ["duel", view.place.kind]
