"""The campaign's ending (K32): the shards open the last door, and morning comes through it."""

import math
import re
from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.math import lerp, smoothstep

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.story import story
from shardkeep.text import DOT, tr, tr_count, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import BAR, Layout, lay_out
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import FALLBACK, draw_backdrop, location_scene
from shardkeep.ui.keeper.scene.effects import draw_burst
from shardkeep.ui.keeper.scene.figures import figure_of
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.keeper.scene.minigames.staging import Spot, Stage
from shardkeep.ui.keeper.screens.door import sockets
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen

# When each part of the scene starts and ends, in seconds.
WALK, SET, GATHER, OPEN, DAWN = (0, 1.8), (1.8, 4.2), (4.5, 5.7), (6.6, 8.4), (7.2, 9.6)
APPROACH, ENTER = (10.0, 11.6), (11.6, 13.2)
CAPTIONS, LENGTH = (0, 4.3, 7.6, 11.4), 13.8
FALLEN = tr_later("The Keeper has fallen, and one door is left.")
SENTENCE_END = re.compile(r"(?<=\.) |(?<=。)(?=.)")
CUES = {GATHER[0]: "trance", GATHER[1]: "shard", OPEN[0]: "gate", OPEN[1]: "victory"}
DOOR, DOOR_SIZE, HINGE = Spot(680, 178), 440, 0.3  # the hinges' share of its size from its middle
HERO_FROM, HERO_TO = -80, 300
INSIDE, INSIDE_SCALE = Spot(DOOR.x + 10, 44), 0.62  # where he ends, and how large he looks there
CRYSTAL_SIZE, SHARD_SIZE = 130, 76
MORNING = "cherry_blossoms"


class EndScreen(Screen):
    least = COMPACT

    def __init__(self, context: KeeperContext, leave: Action) -> None:
        super().__init__(context.ui)
        self._context, self._leave, self._age = context, leave, 0.0
        self._hero = Actor(HERO, "hero", "", None, None, items=context.items)
        self._shards = list(context.tables.shards)
        self._cues = CUES | {self._setting(n)[1]: "hymn_note" for n in range(len(self._shards))}
        self.ui.speaker.play_music("title")
        context.input_guard.wait()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        self.steers_itself = self._age < LENGTH  # there is nothing to choose yet
        if not (self.steers_itself or self.ui.focus.is_on):
            self._context.lead_focus("play_on")
        for moment, sound in self._cues.items():
            if before < moment <= self._age:
                self.ui.speaker.play(sound)

    def _share(self, span: tuple[float, float]) -> float:
        """How far that part has come, slow at both ends."""
        return smoothstep(0, 1, (self._age - span[0]) / (span[1] - span[0]))

    def _moved(self, span: tuple[float, float]) -> float:
        """The same for a movement, which reduced motion makes at once, as it ends."""
        return self._share(span) if self.ui.ambient_time else float(self._age >= span[1])

    def _setting(self, shard: int) -> tuple[float, float]:
        start = SET[0] + (SET[1] - SET[0] - 0.6) * shard / max(1, len(self._shards) - 1)
        return start, start + 0.6

    def draw(self, canvas: Canvas) -> None:
        layout, dawn = lay_out(canvas.area), self._share(DAWN)
        stage, field = Stage(canvas, layout, self.ui.ambient_time, {}), layout.field
        draw_backdrop(canvas, field, FALLBACK if dawn < 1 else MORNING, stage.time)
        morning = location_scene(canvas, MORNING, field.size)  # painted before it is needed
        if 0 < dawn < 1:
            canvas.put(morning, (0, 0), "topleft", dawn)
        self._draw_door(stage)
        hand = self._draw_hero(stage, layout)
        self._draw_shards(stage, hand)
        widgets.strip(canvas, FRect(0, field.bottom, field.w, BAR))
        self._draw_words(canvas, layout)
        self.ui.notices.keep_clear(
            canvas, stage.box(DOOR, DOOR_SIZE), layout.log.union(layout.shards)
        )
        self._context.animator.work()

    def _draw_door(self, stage: Stage) -> None:
        """Draw the door opening. Each leaf narrows towards its hinge as it swings."""
        canvas, size, (x, y) = stage.canvas, DOOR_SIZE * stage.zoom, stage.at(DOOR)
        stage.sprite("door_room", DOOR, DOOR_SIZE)
        leaves = canvas.sprites.get("door_leaves", canvas.pixels(size))
        swung = self._share(OPEN)
        if not (swung and stage.time):
            canvas.put(leaves, (x, y), opacity=1 - swung)
            return
        half = pygame.Rect(0, 0, canvas.pixels(size * HINGE), leaves.height)
        for side in (-1, 1):
            half.left = leaves.width // 2 - (half.w if side < 0 else 0)
            width = max(1, round(half.w * (1 - 0.86 * swung)))
            leaf = pygame.transform.smoothscale(leaves.subsurface(half), (width, half.h))
            canvas.put(leaf, (x + side * size * HINGE, y), "midleft" if side < 0 else "midright")

    @property
    def hero_place(self) -> tuple[Spot, float]:
        """Where his feet are, and his scale, which shrinks as he goes through the door."""
        walked = min(1, self._age / WALK[1]) if self.ui.ambient_time else 1
        x = lerp(lerp(HERO_FROM, HERO_TO, walked), INSIDE.x, self._moved(APPROACH))
        entered = self._moved(ENTER)
        return Spot(x, INSIDE.y * entered), lerp(1, INSIDE_SCALE, entered)

    def _draw_hero(self, stage: Stage, layout: Layout) -> Vector2:
        """Returns where his hand is."""
        context, hero, canvas, age = self._context, self._hero, stage.canvas, self._age
        is_walking = stage.time and (age < WALK[1] or APPROACH[0] < age < ENTER[1])
        clip = "walk" if is_walking else "cheer" if age > OPEN[1] else "idle"
        size = Formation(context.tables, layout, ()).full_size(hero)
        figure = figure_of(context, hero, size)
        figure.prepare("walk", "idle", "cheer", is_flipped=False)
        spot, scale = self.hero_place
        feet = Vector2(stage.at(spot))
        shadow = FRect(0, 0, size * 0.66, size * 0.15).scale_by(round(scale, 1))
        canvas.shape(chrome.disc, shadow.move_to(center=feet - (0, 2)), palette.SHADOW, 0.28)
        picture, left, top = figure.frame(clip, stage.time / figure.seconds(clip))
        x, y = feet + Vector2(left, top) * scale / canvas.scale
        body = canvas.put(pygame.transform.smoothscale_by(picture, scale), (x, y), "topleft")
        self.ui.notices.keep_fighters_clear(canvas, [body])
        return feet + Vector2(0.3, -0.4) * size

    def _draw_shards(self, stage: Stage, hand: Vector2) -> None:
        """Draw the shards flying to their sockets and merging into the hero's crystal."""
        canvas, zoom, centre = stage.canvas, stage.zoom, Vector2(stage.at(DOOR))
        places = sockets((centre.x, centre.y), DOOR_SIZE * zoom, len(self._shards))
        if self._age >= GATHER[1]:
            (across, up), scale = self.hero_place
            over_him = Vector2(stage.at(stage.hover(Spot(across, up + 70 + 200 * scale))))
            x, y = centre.lerp(over_him, self._moved((GATHER[1] + 0.5, OPEN[0] + 0.6)))
            canvas.shape(chrome.glow, widgets.square((x, y), 220 * zoom), palette.CREAM, 0.18)
            canvas.sprite("mystical_crystal", (x, y), CRYSTAL_SIZE * zoom)
            since = self._age - GATHER[1] + 1.02  # only the blast's last burst
            draw_burst(canvas, "blast", (x, y), palette.CREAM, since, not stage.time)
            return
        gathered = self._moved(GATHER)
        for index, (kind, place) in enumerate(zip(self._shards, places, strict=True)):
            if self._age < (span := self._setting(index))[0]:
                continue
            flown = self._moved(span)
            ray = (Vector2(place) - centre).rotate(540 * gathered) * (1 - gathered)
            x, y = hand.lerp(centre + ray, flown) - Vector2(
                0, 120 * zoom * math.sin(math.pi * flown)
            )
            canvas.shape(chrome.glow, widgets.square((x, y), 110 * zoom), palette.CREAM, 0.2)
            canvas.sprite(kind, (x, y), SHARD_SIZE * zoom)
            draw_burst(canvas, "rise", (x, y), palette.CREAM, self._age - span[1], not stage.time)

    def _draw_words(self, canvas: Canvas, layout: Layout) -> None:
        ui, foot = self.ui, layout.log.union(layout.shards)
        place = FRect(0, foot.top + 6, 220, 54).move_to(right=foot.right)
        if self._age < LENGTH:
            self._draw_caption(canvas, foot)
            skip = ("keeper.skip", pygame.K_RETURN, pygame.K_ESCAPE)
            ui.controls.add(Control("skip", canvas.area, self._skip, skip, stops=list))
            key = pygame.K_RETURN if ui.prompts.device == "pad" else "keeper.skip"
            at = (foot.right - 14, foot.bottom - 20)
            words = canvas.text(tr("Skip"), at, 16, palette.MUTED, "midright")
            widgets.prompt(ui, key, (words.left - 8, at[1]))
            return
        title = canvas.heading(
            tr("The Keep is open"), (layout.page.left + 30, 16), 44, anchor="topleft"
        )
        ui.notices.keep_clear(canvas, title)
        canvas.paragraph(
            story().epilogue, (foot.left + 10, foot.top + 6), foot.w - place.w - 40, 19
        )
        canvas.heading(self._tally(), (foot.left + 10, foot.bottom - 22), 22, anchor="midleft")
        play_on, key = partial(self._choose, partial(ui.close, self)), pygame.K_ESCAPE
        widgets.button(ui, "play_on", place, tr("Play on"), play_on, palette.LEAF, key=key)
        leave = partial(self._choose, self._leave)
        widgets.button(ui, "main_menu", place.move(0, 58), tr("Main menu"), leave)

    def _draw_caption(self, canvas: Canvas, foot: FRect) -> None:
        """Draw each sentence as the picture shows what it tells of."""
        captions = [tr(FALLEN), *SENTENCE_END.split(story().epilogue)]
        shown = [(at, it) for at, it in zip(CAPTIONS, captions, strict=False) if at <= self._age]
        since, caption = shown[-1]
        words = canvas.wrapped(caption, foot.w - 260, 24, palette.CREAM, True)
        canvas.put(words, foot.center, opacity=(self._age - since) / 0.4)

    def _tally(self) -> str:
        game = self._context.game
        figures = game.summary().figures
        return DOT.join(
            [
                tr_count("{count} battle", "{count} battles", figures["battles"]),
                tr("{defeats} lost", defeats=game.defeats()),
                tr("won at stage {stage}", stage=figures["stage"]),
            ]
        )

    def _skip(self) -> None:
        """Skip the ending, unless the press was one that hurried the Keeper's last words."""
        if self._context.input_guard.press():
            self._age = LENGTH
            self._context.input_guard.wait()
            self.ui.speaker.play("victory")

    def _choose(self, action: Action) -> None:
        if self._context.input_guard.press():
            action()
