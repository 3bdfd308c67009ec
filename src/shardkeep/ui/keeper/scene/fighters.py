"""Draws all the fighters where they stand or charge, with what flies between and from them."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.view import Foe
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.effects import shake
from shardkeep.ui.keeper.scene.figures import draw_actor, figure_of
from shardkeep.ui.keeper.scene.formation import Formation, Placement
from shardkeep.ui.keeper.scene.intents import SIGN
from shardkeep.ui.keeper.scene.moves import HERO_CLIPS, attack_by
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import square

REACH = 0.3  # an attacker stops this share of his own and his target's sizes short of it
LONGEST_STEP = 0.15  # seconds of walking in one frame, since a speech stops the drawing
FRONT = 26  # he comes up in front of the line, and so is clear of those in between
CALM_STEP = 24  # all that is left of crossing the field under reduced motion
HOP = 90  # four times the height of an attacker's leap
SHOVE = 0.75  # of the hero's size
Placed = dict[int, Placement]


class Fighters:
    def __init__(self, context: KeeperContext) -> None:
        self._context, self._ui, self._director = context, context.ui, context.director
        self._drawn_at = 0.0
        self._prepared_for: object = None
        self._unprepared: list[tuple[Actor, int]] = []  # with their sizes

    def draw(
        self, canvas: Canvas, layout: Layout, foes: dict[int, Foe], target: Foe | None
    ) -> Placed:
        ui, director, time = self._ui, self._director, self._ui.ambient_time
        passed = min(LONGEST_STEP, director.clock - self._drawn_at) if time else None
        actors, self._drawn_at = director.actors, director.clock
        ranks = Formation(self._context.tables, layout, director.line)
        placed = {id_: ranks.stand(actor, passed) for id_, actor in actors.items()}
        self._prepare(canvas, layout)
        if target and target.id in placed:
            _draw_target_ring(canvas, placed[target.id])
        bodies = []
        depths = {
            it.id: (self._crossed(it), placed[it.id].feet, -(it.x or 0)) for it in actors.values()
        }
        for actor in sorted(actors.values(), key=lambda it: depths[it.id]):
            feet, size = self._feet(actor, placed), placed[actor.id].size
            if not actor.has_fallen:
                _draw_aura(canvas, foes.get(actor.id), actor, feet, size)
            body = draw_actor(self._context, actor, feet, size, director.clock)
            if not actor.has_fallen:
                bodies.append(body)
        ui.notices.keep_fighters_clear(canvas, bodies)
        reactions = director.reactions
        reactions.effects.draw(canvas, partial(chest_of, placed), director.clock, not time)
        if time:
            shake(canvas, layout.field, director.clock - reactions.effects.shaken_at)
        room = FRect(0, TOP, layout.field.w, layout.field.h - TOP)
        reactions.words.draw(canvas, partial(_over, placed), room)
        return placed

    def _prepare(self, canvas: Canvas, layout: Layout) -> None:
        """Queue the pictures of one fighter a frame, of those who are here or about to arrive."""
        director = self._director
        cast = [*director.actors.values(), *director.coming]
        key = (canvas, [(it.id, it.kind, it.items, it.has_fallen) for it in cast])
        if key != self._prepared_for:
            self._prepared_for, ranks = key, Formation(self._context.tables, layout, cast)
            self._unprepared = [(actor, ranks.size(actor)) for actor in reversed(cast)]
        while self._unprepared:
            actor, size = self._unprepared.pop()
            figure = figure_of(self._context, actor, size)
            figure.prepare(*_clips(actor), is_flipped=actor.is_enemy)
            if not self._context.animator.is_opening:
                break
            if actor.id not in director.actors:
                figure.prepare_now()

    def _crossed(self, actor: Actor) -> float:
        move = actor.move
        return move.crossed(self._director.clock) if move and move.crosses_to is not None else 0

    def _shoved(self, actor: Actor, placed: Placed) -> float:
        """Enemies that the hero passes give way to the left, so that he lands on open ground."""
        hero = self._director.actors[HERO]
        target = hero.move.crosses_to if hero.move else None
        if target is None or not (actor.is_enemy and target in placed and self._ui.ambient_time):
            return 0
        is_passed = placed[actor.id].slot.centerx < placed[target].slot.centerx
        return SHOVE * placed[HERO].size * self._crossed(hero) if is_passed else 0

    def _feet(self, actor: Actor, placed: Placed) -> Point:
        stand, share = placed[actor.id], self._crossed(actor)
        target = actor.move.crosses_to if actor.move else None
        if not share or target not in placed:
            return stand.slot.centerx - self._shoved(actor, placed), stand.feet
        way = placed[target].slot.centerx - stand.slot.centerx
        length = max(0, abs(way) - REACH * (stand.size + placed[target].size))
        length, hop = (length, HOP) if self._ui.ambient_time else (CALM_STEP, 0)
        x = stand.slot.centerx + (length if way > 0 else -length) * share
        floor = stand.feet + (placed[target].feet + FRONT - stand.feet) * (share if hop else 0)
        return x, floor - hop * share * (1 - share)


def chest_of(placed: Placed, fighter: int) -> Point | None:
    stand = placed.get(fighter)
    return (stand.slot.centerx, stand.feet - stand.size * 0.45) if stand else None


def _over(placed: Placed, fighter: int) -> Point:
    """The point over a fighter's head, and over its intent if it shows one."""
    stand = placed.get(fighter) or placed[HERO]
    has_sign = fighter != HERO and stand.slot.bottom > stand.feet + 1
    return stand.slot.centerx, stand.slot.top - (SIGN + 2 if has_sign else 0)


def _draw_target_ring(canvas: Canvas, stand: Placement) -> None:
    ring = FRect(0, 0, stand.size * 0.9, stand.size * 0.22)
    ring.center = (stand.slot.centerx, stand.feet - 2)
    canvas.shape(chrome.ring, ring.inflate(4, 4), palette.INK, 8, 0)
    canvas.shape(chrome.ring, ring, palette.GOLD, 4)


def _clips(actor: Actor) -> tuple[str, ...]:
    """An actor's clips, in the order in which they are likely to be needed."""
    blows = actor.style.blows or (attack_by(actor).clip,)
    if actor.id == HERO:
        return ("idle", *(actor.style.blows or HERO_CLIPS), "flinch", "heal")
    if actor.is_boss:
        return ("entrance", "idle", "flinch", *blows, "downfall")
    if actor.stance is None:
        return ()
    return ("walk" if actor.walks_in else "appear", "idle", "flinch", *blows, "die")


def _draw_aura(canvas: Canvas, foe: Foe | None, actor: Actor, feet: Point, size: float) -> None:
    """Draw the glow behind a body: a charge, an ally's buff, or its allies' shield."""
    halo = square((feet[0], feet[1] - size * 0.42), size * 1.06)
    if actor.aura:
        canvas.shape(chrome.glow, halo, actor.aura, 0.2)
    if foe and foe.is_shielded:
        canvas.shape(chrome.ring, halo, palette.VIOLET, 4)
