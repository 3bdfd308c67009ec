"""The window in which a mini-game is played, against a boss or for practice (K24, K25)."""

from collections.abc import Callable
from functools import partial
from random import getrandbits

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.keeper.minigames.catalogue import lesson, new_puzzle, puzzle_seed
from shardkeep.campaigns.keeper.minigames.puzzle import ARROWS, Answer, Puzzle, Scene
from shardkeep.campaigns.keeper.rules.blows import defended_percent
from shardkeep.campaigns.keeper.sight import BattleSight
from shardkeep.campaigns.keeper.specs import MinigameName
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.backdrop import location_scene
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.keeper.tiles import arrow, draw_tile
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.poses import HERO_GEAR
from shardkeep.ui.toolkit.screen import Screen

SIZE, LARGEST_TILE, GAP = (1000, 590), 104, 8
RESULT_SECONDS, DEAF_SECONDS = 1.5, 0.3
TIMED_ABOUT = "Off, each mini-game is a puzzle with no clock. The rewards are the same."
KEYS = {
    "space": pygame.K_SPACE,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
}


def defend(table: Table, name: MinigameName, threat: str, open_menu: Action) -> None:
    def done(score: float) -> None:
        table.apply(Defend(score))

    table.ui.open(DefenceScreen(table, name, puzzle_seed(table.game), threat, done, open_menu))


def practise(table: Table, name: MinigameName) -> None:
    table.ui.open(DefenceScreen(table, name, getrandbits(32), "Practice: nothing is at stake."))


class DefenceScreen(Screen):
    is_pop_up = True

    def __init__(
        self,
        table: Table,
        name: MinigameName,
        seed: int,
        threat: str,
        done: Callable[[float], None] | None = None,
        open_menu: Action | None = None,
    ) -> None:
        """Without `done` it is practice, and goes on until the player leaves."""
        super().__init__(table.ui)
        self._table, self._name, self._threat = table, name, threat
        self._done, self._open_menu = done, open_menu
        foes = table.sight.foes if isinstance(table.sight, BattleSight) else []
        owners = (kind for kind, spec in table.tables.enemies.items() if spec.minigame == name)
        self._opponent = next((foe.kind for foe in foes if foe.is_boss), next(owners, "keeper"))
        self._deal(seed)

    def _deal(self, seed: int) -> None:
        is_timed, table = self.ui.settings.timed_minigames, self._table
        self._seed, self._lesson = seed, lesson(self._name, is_timed)
        self.puzzle: Puzzle = new_puzzle(self._name, is_timed, table.tables.minigames, seed)
        self._is_new = self._lesson not in table.playthrough.profile.lessons
        self.has_started = not (is_timed or self._is_new)
        self._since = 0.0  # the deal, and then the result
        self._was_scored = self._has_answered = False

    def update(self, seconds: float) -> None:
        self._since += seconds
        is_committed = self._was_scored or self._has_answered
        if self.puzzle.is_timed != self.ui.settings.timed_minigames and not is_committed:
            self._deal(self._seed)
        if self.has_started:
            self.puzzle.pass_time(seconds)
        if (score := self.puzzle.score) is None:
            return
        if not self._was_scored:
            self._was_scored, self._since = True, 0
            if self._done:  # at once, so that quitting now neither loses a score nor buys a retry
                self._done(score)
            self.ui.speaker.play("perfect" if score == 1 else "block" if score else "fumble")
        elif self._done and self._since > RESULT_SECONDS / (1 + self.ui.settings.fast_battles):
            self._finish()

    def _finish(self) -> None:
        self.ui.close(self)

    def _start(self) -> None:
        if self._since > DEAF_SECONDS:  # Space also skips the animation that comes just before
            self.has_started = True
            if self._is_new:
                self._table.playthrough.learn(self._lesson)

    def draw(self, canvas: Canvas) -> None:
        ui, box, puzzle = self.ui, canvas.centred(*SIZE).move(0, 10), self.puzzle
        canvas.box(chrome.panel, box)
        self._draw_setting(canvas, box)
        canvas.text(self._threat, (box.centerx, box.top + 54), 16, palette.TEXT, "center")
        is_ticking = puzzle.is_timed and self.has_started and puzzle.score is None
        if not self._done or not (is_ticking or puzzle.score is not None):
            label, leave = ("Menu", self._open_menu) if self._open_menu else ("Done", self._finish)
            place = FRect(box.right - 156, box.top + 20, 136, 42)
            widgets.button(ui, "done", place, label, leave, key=pygame.K_ESCAPE)
            switch = FRect(box.left + 26, box.top + 26, 110, 28)
            widgets.switch(ui, switch, "Timed", "timed_minigames", TIMED_ABOUT, 16)
        answers = FRect(box.left + 24, box.bottom - 96, box.w - 48, 66)
        if not self.has_started:
            self._draw_introduction(canvas, box, answers)
            return
        scene = puzzle.scene()
        canvas.heading(
            scene.prompt, (box.centerx, box.top + 96), 27, palette.WHITE, fit=box.w - 320
        )
        if is_ticking:
            track = FRect(0, box.top + 124, 420, 14).move_to(centerx=box.centerx)
            widgets.bar(canvas, track, puzzle.time_left, palette.OCHRE)
        tiles = _draw_rows(canvas, scene, FRect(box.left + 30, box.top + 150, box.w - 60, 330))
        pointed = {
            key: place for key, place in tiles.items() if any(a.key == key for a in scene.answers)
        }
        if puzzle.score is None and pointed:
            self._offer_tiles(pointed, answers)
        elif puzzle.score is None:
            self._draw_answers(scene, answers)
        else:
            self._draw_result(canvas, puzzle.score, answers)

    def _draw_setting(self, canvas: Canvas, box: FRect) -> None:
        """The location, faintly, with the two opponents facing each other across it."""
        inner = box.inflate(-20, -24).move(0, -2)
        canvas.put(
            location_scene(canvas, self._table.sight.place.kind, inner.size),
            inner.center,
            opacity=0.22,
        )
        ribbon = FRect(0, 0, 320, 52).move_to(center=(box.centerx, box.top + 6))
        widgets.ribbon(canvas, ribbon, palette.BLUE)
        canvas.heading(
            f"Defend: {self._name.title()}", ribbon.move(0, -2).center, 28, palette.WHITE
        )
        canvas.sprite("hero", (box.left + 86, box.top + 140), 124, Look(HERO_GEAR))
        canvas.sprite(self._opponent, (box.right - 90, box.top + 138), 136, Look(flipped=True))

    def _draw_introduction(self, canvas: Canvas, box: FRect, answers: FRect) -> None:
        canvas.sprite("shield", (box.centerx, box.top + 190), 170)
        canvas.paragraph(self.puzzle.how, (box.centerx, box.top + 300), 720, 23, anchor="midtop")
        place, key = answers.move_to(w=300).move_to(centerx=box.centerx), pygame.K_SPACE
        widgets.button(self.ui, "start", place, "Start", self._start, palette.LEAF, key=key)

    def _offer_tiles(self, tiles: dict[str, FRect], box: FRect) -> None:
        canvas = self.ui.canvas
        for key, place in tiles.items():
            control = Control(f"answer:{key}", place, partial(self._give, key), (ord(key),))
            colour = palette.GOLD if self.ui.controls.add(control) else palette.SKY
            canvas.box(chrome.outline, place, colour, 0, 3)
        canvas.text("Click one, or press the number under it.", box.center, 18, anchor="center")

    def _draw_answers(self, scene: Scene, box: FRect) -> None:
        step = min(260, box.w / max(1, len(scene.answers)), 130 if len(scene.answers) > 4 else 260)
        for index, answer in enumerate(scene.answers):
            left = box.centerx + (index - len(scene.answers) / 2) * step
            self._draw_answer(answer, FRect(left + 2, box.top, step - 4, box.h))

    def _draw_answer(self, answer: Answer, place: FRect) -> None:
        ui, give = self.ui, partial(self._give, answer.key)
        key, is_narrow = KEYS.get(answer.key) or ord(answer.key), place.w < 100
        shows_key = answer.key not in (answer.label, *ARROWS)
        name = f"answer:{answer.key}"
        widgets.button(
            ui,
            name,
            place,
            answer.label,
            give,
            palette.BLUE,
            key=key,
            shows_key=shows_key and not is_narrow,
        )
        if shows_key and is_narrow:
            widgets.keycap(ui.canvas, key, (place.centerx + 12, place.bottom + 6))
        if answer.key in ARROWS:
            ui.canvas.shape(
                arrow, widgets.square((place.left + 34, place.centery - 2), 38), answer.key
            )
        if self.puzzle.is_timed:  # the moment is when the button goes down, not when it comes up
            ui.controls.add(Control(f"{name}:now", place, press=give))

    def _give(self, key: str) -> None:
        if self.puzzle.answer(key):
            self._has_answered = True
            self.ui.speaker.play("tick")

    def _draw_result(self, canvas: Canvas, score: float, box: FRect) -> None:
        stopped = 100 - defended_percent(self._table.game.run, score)
        verdict = "Perfect!" if score == 1 else "Partly." if score else "Missed."
        verdict = verdict if self.puzzle.time_left else "Time's up."
        colour = palette.LIME if score == 1 else palette.CREAM if score else palette.PINK
        at = (box.centerx - (0 if self._done else 130), box.centery)
        canvas.heading(f"{verdict} You stop {stopped}% of the blow.", at, 30, colour)
        if self._done and self._was_scored and self._since > DEAF_SECONDS:
            self.ui.controls.add(Control("skip", canvas.area, self._finish, (pygame.K_SPACE,)))
        elif not self._done:
            again = partial(self._deal, getrandbits(32))
            place = box.move_to(w=220).move_to(right=box.right - 20)
            widgets.button(
                self.ui, "again", place, "Again", again, palette.LEAF, key=pygame.K_RETURN
            )


def _draw_rows(canvas: Canvas, scene: Scene, box: FRect) -> dict[str, FRect]:
    """Returns where the tiles that are answers stand, by key."""
    places = {}
    has_labels = any(row.label and len(row.tiles) > 1 for row in scene.rows)
    captions = 22 * any(tile.caption for row in scene.rows for tile in row.tiles)
    longest = max(len(row.tiles) for row in scene.rows)
    across = (box.w - 180 * has_labels) / longest - GAP
    side = int(min(LARGEST_TILE, across, (box.h - captions) / len(scene.rows) - GAP))
    pitch = min(side + 40, (box.h - captions) / len(scene.rows))
    for index, row in enumerate(scene.rows):
        y = box.centery - captions / 2 + (index - (len(scene.rows) - 1) / 2) * pitch
        left = box.centerx - len(row.tiles) * (side + GAP) / 2
        canvas.heading(row.label, (left - 10, y), 21, anchor="midright")
        for column, tile in enumerate(row.tiles):
            place = widgets.square((left + (column + 0.5) * (side + GAP), y), side)
            draw_tile(canvas, tile, place)
            places[tile.key] = place
    return places
