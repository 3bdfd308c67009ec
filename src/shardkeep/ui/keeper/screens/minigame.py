"""The arena while a mini-game is played in it, against a boss or for practice (K24, K25)."""

from functools import partial
from random import getrandbits

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.minigames.catalogue import puzzle_seed
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS
from shardkeep.campaigns.keeper.rules.attacks import defended_percent
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.names import MINIGAME_NAMES
from shardkeep.campaigns.keeper.view.battle import BattleView
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import BAR, lay_out
from shardkeep.ui.keeper.input import minigame_answers
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import draw_dusk
from shardkeep.ui.keeper.scene.minigames.catalogue import staging_of
from shardkeep.ui.keeper.scene.minigames.duel import Duel, instructions
from shardkeep.ui.keeper.screens.minigame_attempt import Attempt
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen

RESULT_SECONDS, DUSK_SECONDS = 1.3, 0.25
LEAST_RESULT_SECONDS = 0.3  # a second press of Stop does not skip it
TIMED_ABOUT = tr_later("Off, each mini-game is a puzzle with no clock. The rewards are the same.")
GO_KEYS = (minigame_answers.GO, pygame.K_RETURN)


def defend(
    context: KeeperContext,
    name: MinigameName,
    threat: str,
    open_menu: Action,
    *,
    may_skip: bool = False,
) -> None:
    context.input_guard.wait()
    seed = puzzle_seed(context.game)
    context.ui.open(MinigameScreen(context, name, seed, threat, open_menu, may_skip=may_skip))


def practise(context: KeeperContext, name: MinigameName) -> None:
    context.ui.open(
        MinigameScreen(context, name, getrandbits(32), tr("Practice: nothing is at stake."))
    )


class MinigameScreen(Screen):
    least = COMPACT

    def __init__(
        self,
        context: KeeperContext,
        name: MinigameName,
        seed: int,
        threat: str,
        open_menu: Action | None = None,
        *,
        may_skip: bool = False,
    ) -> None:
        """Without `open_menu` it is practice, and goes on until the player leaves."""
        super().__init__(context.ui)
        self._context, self._name, self._threat = context, name, threat
        self._open_menu, self._close = open_menu, partial(self.ui.close, self)
        self._is_in_battle, self._may_skip = open_menu is not None, may_skip
        self._blow = context.view.incoming.blow if isinstance(context.view, BattleView) else 0
        self.duel = Duel(context, *self._fighters(), is_real=self._is_in_battle)
        self._guided: object = None
        self._new_attempt(seed, 0)
        self._guide_focus()

    def _fighters(self) -> tuple[Actor, Actor]:
        context = self._context
        if self._is_in_battle:
            actors = context.director.actors
            return actors[HERO], actors[context.game.run.battle.queue[0]]
        owners = (kind for kind, it in context.tables.enemies.items() if it.minigame == self._name)
        return (
            Actor(HERO, "hero", "", None, None, items=context.items),
            Actor(HERO + 1, next(owners, "keeper"), "", None, None, is_boss=True),
        )

    def _new_attempt(self, seed: int, level: int) -> None:
        self.attempt = Attempt(
            self._context, self._name, seed, None if self._is_in_battle else level
        )
        puzzle = self.attempt.puzzle
        self.duel.begin(staging_of(self.duel.boss.kind, self._name, puzzle.is_timed)(puzzle))

    def interrupt(self) -> None:
        self.attempt.pause()

    def unsaved(self) -> str | None:
        """Record the puzzle's progress in the game, which the host then saves."""
        self.attempt.keep()
        return None

    def closed(self) -> None:
        """The fighters walk back from where they stand, and a blow that was skipped has landed."""
        self.attempt.keep()
        if self._is_in_battle and self.attempt.phase == "scored":
            self.duel.finish()
            for actor in (self.duel.hero, self.duel.boss):
                self._context.director.actors[actor.id].x = actor.x

    def update(self, seconds: float) -> None:
        settings = self.ui.settings
        if (
            self.attempt.puzzle.is_timed != settings.timed_minigames
            and not self.attempt.is_committed
        ):
            self._new_attempt(self.attempt.seed, self.attempt.level)
        self._context.input_guard.update()
        self.attempt.update(seconds)
        duel = self.duel
        duel.staging.puzzle = self.attempt.puzzle  # taking an answer back deals it anew
        duel.update(seconds, self.attempt.phase == "playing")
        shown_for = RESULT_SECONDS / (2 if settings.fast_battles else 1) * 100 / settings.game_speed
        if (
            self._is_in_battle
            and duel.ended_at is not None
            and duel.clock > duel.ended_at + shown_for
        ):
            self._close()
        else:
            self._guide_focus()

    def _guide_focus(self) -> None:
        """Turn the focus off while every key is an answer, or else start it mid-row."""
        attempt, phase = self.attempt, self.attempt.phase
        keys = (
            [answer.key for answer in attempt.puzzle.scene().answers] if phase == "playing" else []
        )
        is_hurried = attempt.is_on_the_clock and phase != "paused"
        is_leaving = phase == "scored" and self._is_in_battle
        self.steers_itself = is_hurried or is_leaving or any(key in ARROWS for key in keys)
        stage = (phase, len(keys) > 1)
        if not self.steers_itself and (stage != self._guided or not self.ui.focus.is_on):
            button = "again" if phase == "scored" else "start"
            self._context.lead_focus(f"answer:{keys[(len(keys) - 1) // 2]}" if keys else button)
        self._guided = stage

    def draw(self, canvas: Canvas) -> None:
        attempt, layout = self.attempt, lay_out(canvas.area)
        field, is_shown = layout.field, attempt.phase in ("playing", "scored")
        draw_dusk(canvas, field, self._context.view.place.kind, self.duel.clock / DUSK_SECONDS)
        places = self.duel.draw(canvas, layout, is_shown)
        widgets.strip(canvas, FRect(0, field.bottom, field.w, BAR))
        foot = layout.log.union(layout.shards)
        self._draw_title(canvas, field)
        self._draw_corners(field)
        if is_shown:
            self._draw_puzzle(canvas, field, foot, places)
        else:
            self._draw_wait(canvas, field, foot)
        self.ui.notices.keep_clear(canvas, foot, field.move_to(h=110).inflate(-300, 0))
        if self.is_on_top:
            self._context.animator.work()

    def _draw_title(self, canvas: Canvas, field: FRect) -> None:
        """An enemy that hides its health does not say how far it has weakened (K23)."""
        level, levels = self.attempt.level, len(self._context.tables.minigames.all.harder)
        is_told = level and (self.duel.boss.health is not None or not self._is_in_battle)
        ribbon = FRect(0, 4, 300, 46).move_to(centerx=field.centerx)
        widgets.ribbon(canvas, ribbon, palette.RED if is_told else palette.BLUE)
        title = tr("Defend: {game}", game=tr(MINIGAME_NAMES[self._name]))
        canvas.heading(title, ribbon.move(0, -2).center, 26, palette.WHITE, fit=ribbon.w - 20)
        if is_told:
            for flame in range(level):
                canvas.sprite("prop_flame", (ribbon.right + 44 + 18 * flame, ribbon.centery), 36)
            words = tr("Desperate") if level == levels else tr("Angry")
            at = (ribbon.right + 46 + 18 * level, ribbon.centery + 2)
            canvas.heading(words, at, 20, palette.FIRE, "midleft")

    def _draw_corners(self, box: FRect) -> None:
        attempt, place = self.attempt, FRect(box.right - 146, 8, 136, 42)
        if self._is_in_battle and attempt.is_on_the_clock and attempt.phase != "paused":
            if attempt.phase == "playing":
                widgets.button(
                    self.ui, "pause", place, tr("Pause"), self._pause, key=pygame.K_ESCAPE
                )
            else:
                self.ui.controls.shortcut("pause", self._pause, pygame.K_ESCAPE)
            return
        if self._is_in_battle and attempt.phase == "scored":
            return
        label, leave = (
            (tr("Menu"), self._open_menu) if self._open_menu else (tr("Done"), self._close)
        )
        widgets.button(self.ui, "done", place, label, leave, key=pygame.K_ESCAPE)
        if self._may_skip and not attempt.is_committed:
            widgets.button(self.ui, "forgo", place.move(0, place.h + 6), tr("Skip"), self._forgo)
        if not self.steers_itself:
            switch = FRect(14, 14, 110, 28)
            widgets.switch(self.ui, switch, tr("Timed"), "timed_minigames", tr(TIMED_ABOUT), 16)

    def _forgo(self) -> None:
        self._context.apply(Defend(0))
        self._close()

    def _pause(self) -> None:
        """The menu hides the puzzle, which resumes once the menu has gone."""
        self.attempt.pause()
        self.attempt.start()
        if self._open_menu:
            self._open_menu()

    def _draw_wait(self, canvas: Canvas, field: FRect, foot: FRect) -> None:
        """Draw the wait before play. The puzzle is hidden while its clock stands still."""
        ui, attempt = self.ui, self.attempt
        top, go = (field.centerx, 78), FRect(0, 0, 230, 66).move_to(midright=foot.midright)
        about = instructions(canvas, lay_out(canvas.area), self.duel.staging.how)
        canvas.put(about, (foot.left + 10, foot.top + 8), "topleft")
        if attempt.puzzle.is_timed:
            controls = minigame_answers.spell(ui, minigame_answers.TIMED_CONTROLS[self._name])
            canvas.text(
                controls,
                (foot.left + 10, foot.bottom - 24),
                18,
                palette.CREAM,
                fit=go.left - foot.left - 20,
            )
            if self._name == "count" and ui.prompts.device == "pad":
                minigame_answers.draw_count_buttons(ui, (field.centerx - 40, 150))
        if attempt.phase == "resuming":
            canvas.heading(tr("Get ready..."), go.center, 34, fit=go.w)
            if count := attempt.countdown:
                canvas.heading(str(count), (field.centerx, 150), 96)
            return
        is_paused = attempt.phase == "paused"
        words = tr("Paused") if is_paused else self._threat
        canvas.heading(words, top, 24, palette.WHITE, fit=field.w - 60)
        label = tr("Resume") if is_paused else tr("Start")
        minigame_answers.offer_go(ui, "start", go, label, attempt.start, palette.LEAF)

    def _draw_puzzle(
        self, canvas: Canvas, field: FRect, foot: FRect, places: dict[str, FRect]
    ) -> None:
        attempt, puzzle, x = self.attempt, self.attempt.puzzle, field.centerx
        staging = self.duel.staging
        words = staging.prompt() if puzzle.score is None or staging.tells_answer else ""
        canvas.heading(words, (x, 74), 26, palette.WHITE, fit=field.w - 60)
        if attempt.is_on_the_clock:
            widgets.bar(canvas, FRect(x - 210, 94, 420, 14), puzzle.time_left, palette.OCHRE)
        if puzzle.score is not None:
            self._draw_result(canvas, puzzle.score, foot)
            return
        canvas.text(self._threat, (x, foot.top + 14), 16, palette.MUTED, "center")
        answers, row = puzzle.scene().answers, FRect(foot.left, foot.top + 34, foot.w, 72)
        if any(answer.key in places for answer in answers):
            minigame_answers.offer_tiles(self.ui, attempt, places, row)
        else:
            minigame_answers.offer_buttons(self.ui, answers, row, attempt.give, puzzle.is_timed)

    def _draw_result(self, canvas: Canvas, score: float, foot: FRect) -> None:
        """Draw the score, once the blow has landed."""
        if self._is_in_battle and self.attempt.age > LEAST_RESULT_SECONDS:
            self.ui.controls.add(Control("skip", canvas.area, self._close, GO_KEYS))
        elif not self._is_in_battle:
            self._offer_another(foot)
        if self.duel.ended_at is None:
            return
        through = defended_percent(self._context.game.run, score)
        verdict = tr("Perfect!") if score == 1 else tr("Partly.") if score else tr("Missed.")
        verdict = verdict if self.attempt.puzzle.time_left else tr("Time's up.")
        colour = palette.LIME if score == 1 else palette.CREAM if score else palette.PINK
        at = (foot.centerx - (0 if self._is_in_battle else 190), foot.centery)
        effect = tr("You stop {percent}% of the blow.", percent=100 - through)
        lost = self.duel.lost
        if lost is not None and lost < self._blow:  # armour would make a percentage mislead
            stopped = self._blow - lost
            effect = tr("You stop {stopped} of {blow} damage.", stopped=stopped, blow=self._blow)
        effect = effect if through < 100 else tr("The whole blow gets through.")
        canvas.heading(
            f"{verdict} {effect}", at, 28, colour, fit=foot.w - (0 if self._is_in_battle else 380)
        )

    def _offer_another(self, foot: FRect) -> None:
        """Practice goes round the levels that a weakening boss reaches."""
        ui, level = self.ui, self.attempt.level
        levels = len(self._context.tables.minigames.all.harder) + 1
        place = FRect(0, 0, 200, 66).move_to(midright=foot.midright)
        again = partial(self._again, level)
        widgets.button(ui, "again", place, tr("Again"), again, palette.LEAF, key=pygame.K_RETURN)
        if levels > 1:
            label = tr("Harder") if level + 1 < levels else tr("Easier")
            place = place.move_to(w=150).move_to(right=place.left - 8)
            widgets.button(ui, "level", place, label, partial(self._again, (level + 1) % levels))

    def _again(self, level: int) -> None:
        self._new_attempt(getrandbits(32), level)
