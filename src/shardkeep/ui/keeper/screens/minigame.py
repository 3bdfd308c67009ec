"""The window in which a mini-game is played, against a boss or for practice (K24, K25)."""

from functools import partial
from random import getrandbits

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.minigames.aiming import UntimedBar
from shardkeep.campaigns.keeper.minigames.catalogue import puzzle_seed
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS, KEYS, Row, Scene
from shardkeep.campaigns.keeper.rules.attacks import defended_percent
from shardkeep.campaigns.keeper.text.names import MINIGAME_NAMES
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.input import minigame_answers
from shardkeep.ui.keeper.scene.appearance import location_scene
from shardkeep.ui.keeper.screens import minigame_tiles
from shardkeep.ui.keeper.screens.minigame_attempt import Attempt
from shardkeep.ui.keeper.screens.minigame_tiles import draw_pick, draw_rows
from shardkeep.ui.play.poses import HERO_GEAR
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen

SIZE, RESULT_SECONDS = (1000, 590), 1.5
OPPONENT = 134  # how far each reaches into the board
LEAST_RESULT_SECONDS = 0.3  # a second press of Stop does not skip it
TIMED_ABOUT = tr_later("Off, each mini-game is a puzzle with no clock. The rewards are the same.")
GO_KEYS = (minigame_answers.GO, pygame.K_RETURN)


def defend(context: KeeperContext, name: MinigameName, threat: str, open_menu: Action) -> None:
    context.input_guard.wait()
    context.ui.open(DefenceScreen(context, name, puzzle_seed(context.game), threat, open_menu))


def practise(context: KeeperContext, name: MinigameName) -> None:
    context.ui.open(
        DefenceScreen(context, name, getrandbits(32), tr("Practice: nothing is at stake."))
    )


class DefenceScreen(Screen):
    is_pop_up, least = True, COMPACT

    def __init__(
        self,
        context: KeeperContext,
        name: MinigameName,
        seed: int,
        threat: str,
        open_menu: Action | None = None,
    ) -> None:
        """Without `open_menu` it is practice, and goes on until the player leaves."""
        super().__init__(context.ui)
        self._context, self._name, self._threat = context, name, threat
        self._open_menu, self._close = open_menu, partial(self.ui.close, self)
        self._is_in_battle = open_menu is not None
        foes = context.view.foes if isinstance(context.view, BattleView) else []
        owners = (kind for kind, spec in context.tables.enemies.items() if spec.minigame == name)
        self._opponent = next((foe.kind for foe in foes if foe.is_boss), next(owners, "keeper"))
        self._guided: object = None
        self._new_attempt(seed)
        self._guide_focus()

    def _new_attempt(self, seed: int) -> None:
        self.attempt = Attempt(self._context, self._name, seed, is_practice=not self._is_in_battle)

    def interrupt(self) -> None:
        self.attempt.pause()

    def unsaved(self) -> str | None:
        """It only brings the game up to date. The host saves it."""
        self.attempt.keep()
        return None

    def closed(self) -> None:
        self.attempt.keep()

    def update(self, seconds: float) -> None:
        settings = self.ui.settings
        if (
            self.attempt.puzzle.is_timed != settings.timed_minigames
            and not self.attempt.is_committed
        ):
            self._new_attempt(self.attempt.seed)
        self._context.input_guard.update()
        self.attempt.update(seconds)
        shown_for = RESULT_SECONDS / (2 if settings.fast_battles else 1) * 100 / settings.game_speed
        if self._is_in_battle and self.attempt.phase == "scored" and self.attempt.age > shown_for:
            self._close()
        else:
            self._guide_focus()

    def _guide_focus(self) -> None:
        """There is none while every key is an answer. In a row it starts in the middle."""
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
        box = canvas.centred(SIZE[0], min(SIZE[1], canvas.area.h - 40)).move(0, 10)
        self._draw_setting(canvas, box)
        self._draw_corners(box)
        foot = FRect(box.left + 24, box.bottom - 96, box.w - 48, 66)
        if self.attempt.phase in ("playing", "scored"):
            self._draw_puzzle(canvas, box, foot)
        elif count := self.attempt.countdown:
            self._draw_countdown(canvas, box, foot, count)
        else:
            self._draw_wait(canvas, box, foot)

    def _draw_setting(self, canvas: Canvas, box: FRect) -> None:
        """The location, faintly, with the two opponents facing each other across it."""
        canvas.box(chrome.panel, box)
        inner = box.inflate(-20, -24).move(0, -2)
        scene = location_scene(canvas, self._context.view.place.kind, inner.size)
        canvas.put(scene, inner.center, opacity=0.22)
        ribbon = FRect(0, 0, 320, 52).move_to(center=(box.centerx, box.top + 6))
        widgets.ribbon(canvas, ribbon, palette.BLUE)
        title = tr("Defend: {game}", game=tr(MINIGAME_NAMES[self._name]))
        canvas.heading(title, ribbon.move(0, -2).center, 28, palette.WHITE)
        canvas.text(self._threat, (box.centerx, box.top + 54), 16, palette.TEXT, "center")
        canvas.sprite("hero", (box.left + 86, box.top + 140), 124, Look(HERO_GEAR))
        canvas.sprite(self._opponent, (box.right - 90, box.top + 138), 136, Look(flipped=True))

    def _draw_corners(self, box: FRect) -> None:
        attempt, place = self.attempt, FRect(box.right - 156, box.top + 20, 136, 42)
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
        if not self.steers_itself:
            switch = FRect(box.left + 26, box.top + 26, 110, 28)
            widgets.switch(self.ui, switch, tr("Timed"), "timed_minigames", tr(TIMED_ABOUT), 16)

    def _pause(self) -> None:
        """The menu hides the puzzle, which resumes once the menu has gone."""
        self.attempt.pause()
        self.attempt.start()
        if self._open_menu:
            self._open_menu()

    def _draw_wait(self, canvas: Canvas, box: FRect, foot: FRect) -> None:
        """The puzzle is never shown while its clock stands still."""
        ui, attempt, x = self.ui, self.attempt, box.centerx
        if attempt.phase == "explaining":
            canvas.sprite("shield", (x, box.top + 148), 140)
        else:
            canvas.sprite("hourglass", (x, box.top + 172), 108)
        if attempt.phase == "paused":
            canvas.heading(tr("Paused"), (x, box.top + 96), 27, palette.WHITE)
        y = canvas.paragraph(
            tr(attempt.puzzle.how), (x, box.top + 236), 760, 22, anchor="midtop"
        ).bottom
        if attempt.puzzle.is_timed:
            controls = minigame_answers.spell(ui, minigame_answers.TIMED_CONTROLS[self._name])
            canvas.text(controls, (x, y + 30), 19, palette.CREAM, "center")
            if self._name == "count" and ui.prompts.device == "pad":
                minigame_answers.draw_count_buttons(ui, (x, y + 84))
        if attempt.phase == "resuming":
            canvas.heading(tr("Get ready..."), foot.center, 34)
            return
        label = tr("Resume") if attempt.phase == "paused" else tr("Start")
        minigame_answers.offer_go(
            ui, "start", foot.inflate(300 - foot.w, 0), label, attempt.start, palette.LEAF
        )

    def _draw_countdown(self, canvas: Canvas, box: FRect, foot: FRect, count: int) -> None:
        """The hero in his place, without the dangers."""
        scene = self.attempt.puzzle.scene()
        rows = [Row("", [tile._replace(mark=None) for tile in row.tiles]) for row in scene.rows]
        draw_rows(canvas, scene._replace(rows=rows), _board(box, scene))
        canvas.heading(str(count), (box.centerx, box.top + 124), 72)
        canvas.heading(tr("Get ready..."), foot.center, 34)

    def _draw_puzzle(self, canvas: Canvas, box: FRect, foot: FRect) -> None:
        puzzle, give, scene = self.attempt.puzzle, self.attempt.give, self.attempt.puzzle.scene()
        prompt = minigame_tiles.prompt(puzzle) if isinstance(puzzle, UntimedBar) else scene.prompt
        canvas.heading(prompt, (box.centerx, box.top + 96), 27, palette.WHITE, fit=box.w - 320)
        if self.attempt.is_on_the_clock:
            track = FRect(0, box.top + 124, 420, 14).move_to(centerx=box.centerx)
            widgets.bar(canvas, track, puzzle.time_left, palette.OCHRE)
        places, given = draw_rows(canvas, scene, _board(box, scene)), self.attempt.given
        tiles = {tile.key: place for tile, place in places}
        if isinstance(puzzle, UntimedBar):
            jumps = KEYS.index(given[0]) + 1 if given else 0
            minigame_tiles.draw_hops(canvas, puzzle, [place for _, place in places], jumps)
        for key in tiles.keys() & given:
            draw_pick(canvas, tiles[key])
        if puzzle.score is not None:
            self._draw_result(canvas, puzzle.score, foot)
        elif any(answer.key in tiles for answer in scene.answers):
            minigame_answers.offer_tiles(self.ui, self.attempt, tiles, foot)
        else:
            minigame_answers.offer_buttons(self.ui, scene.answers, foot, give, puzzle.is_timed)

    def _draw_result(self, canvas: Canvas, score: float, box: FRect) -> None:
        stopped = 100 - defended_percent(self._context.game.run, score)
        verdict = tr("Perfect!") if score == 1 else tr("Partly.") if score else tr("Missed.")
        verdict = verdict if self.attempt.puzzle.time_left else tr("Time's up.")
        colour = palette.LIME if score == 1 else palette.CREAM if score else palette.PINK
        at = (box.centerx - (0 if self._is_in_battle else 130), box.centery)
        effect = tr("You stop {percent}% of the blow.", percent=stopped)
        canvas.heading(f"{verdict} {effect}", at, 30, colour)
        if not self._is_in_battle:
            place, key = box.move_to(w=220).move_to(right=box.right - 20), pygame.K_RETURN
            widgets.button(self.ui, "again", place, tr("Again"), self._again, palette.LEAF, key=key)
        elif self.attempt.age > LEAST_RESULT_SECONDS:
            self.ui.controls.add(Control("skip", canvas.area, self._close, GO_KEYS))

    def _again(self) -> None:
        self._new_attempt(getrandbits(32))


def _board(box: FRect, scene: Scene) -> FRect:
    """Where the tiles go. A long first row with others under it passes between the opponents."""
    board = FRect(box.left + 30, box.top + 150, box.w - 60, box.h - 260)
    first, *others = scene.rows
    is_squeezed = others and len(first.tiles) > 1 and not first.label
    return board.inflate(-2 * OPPONENT, 0) if is_squeezed else board
