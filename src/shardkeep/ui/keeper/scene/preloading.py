"""Makes the pictures that the next moments will need, a little in each frame."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from string import ascii_lowercase

from shardkeep.campaigns.keeper.rules.turns import MINIGAMES
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.ui.art.palette import WHITE
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.action_bar import ICON, ICONS
from shardkeep.ui.keeper.hud.layout import WARE_ICON, Layout
from shardkeep.ui.keeper.hud.log import LOG_ICON
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import appearance, dusk_scene, prepare_scene
from shardkeep.ui.keeper.scene.figures import figure_of
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.keeper.scene.intents import OMEN
from shardkeep.ui.keeper.scene.minigames.catalogue import staging_of
from shardkeep.ui.keeper.scene.minigames.duel import instructions, size_in_duel
from shardkeep.ui.play.animator import LEAD
from shardkeep.ui.toolkit.canvas import Canvas

Sprite = tuple[str, float]  # with its size
# What a mini-game's screen shows in its first frame, which no limit on shading spreads out:
MINIGAME_ICONS = [("prop_flame", 36), ("check", 26)]
MINIGAME_HEADINGS = (26, 24, 20)  # sizes
DONE = object()
FEW = 1  # new pictures, beyond which a frame has no time for more


class Preloader:
    def __init__(self, context: KeeperContext) -> None:
        self._context = context
        self._done_for: object = None
        self._location = context.state.location
        self._jobs: deque[Iterator[object]] = deque()
        self._misses = 0  # of the canvas's cache, after the last frame

    def look_ahead(self, canvas: Canvas, layout: Layout) -> None:
        """Call once a frame. One that is busy already, or finds new work, does none of it."""
        context, is_busy = self._context, canvas.cache.misses > self._misses + FEW
        is_busy |= context.animator.spent[True] >= LEAD
        if self._location != context.state.location:  # while the battle's end is being seen
            self._location = context.state.location
            canvas.cache.age()  # or it would fill up with the scenes of earlier stages
            wares = [(item.kind, WARE_ICON) for item in context.state.stock]
            self._jobs.appendleft(_shade(canvas, wares))
            self._jobs.appendleft(prepare_scene(canvas, self._location, layout.field.size))
        elif not self._plan(canvas, layout) and self._jobs and not is_busy:
            if next(self._jobs[0], DONE) is DONE:
                self._jobs.popleft()
            else:
                context.animator.give_way()
        self._misses = canvas.cache.misses

    def _plan(self, canvas: Canvas, layout: Layout) -> bool:
        """Returns whether the scene has changed."""
        context, view = self._context, self._context.view
        kinds = {actor.kind for actor in context.director.actors.values()}
        key = (canvas, kinds, isinstance(view, BattleView), len(context.state.items))
        if key == self._done_for:
            return False
        self._done_for = key
        if isinstance(view, BattleView):
            self._plan_battle(canvas, layout, kinds)
        else:
            self._prepare_fighters(layout, view.boss)
            icons = [(icon, ICON) for icon in ICONS.values()]
            omens = [(icon, OMEN) for icon in appearance().omens.values()]
            self._jobs.append(_shade(canvas, icons, Look(tint="dim")))  # as on a refused button
            self._jobs.append(_shade(canvas, [*icons, *omens]))
        return True

    def _prepare_fighters(self, layout: Layout, boss: str | None) -> None:
        context = self._context
        hero = Actor(HERO, "hero", "", None, None, items=context.items)
        cast = [hero, Actor(HERO + 1, boss, "", None, None, is_boss=True)] if boss else [hero]
        for actor in cast:
            size = Formation(context.tables, layout, ()).full_size(actor)
            clip = "entrance" if actor.is_boss else "idle"
            figure_of(context, actor, size).prepare(clip, is_flipped=actor.is_boss)

    def _plan_battle(self, canvas: Canvas, layout: Layout, kinds: set[str]) -> None:
        context, missiles = self._context, appearance().missiles
        sprites: list[Sprite] = [(it.sprite, it.size) for k, it in missiles.items() if k in kinds]
        sprites += [(kind, LOG_ICON) for kind in sorted(kinds)]
        duels: list[Callable[[], object]] = []
        for kind, name in product(sorted(kinds & context.tables.enemies.keys()), MINIGAMES):
            if context.tables.enemies[kind].minigame in (name, "any"):
                staging = staging_of(kind, name, context.ui.settings.timed_minigames)
                sprites += [(prop, size * layout.zoom) for prop, size in staging.sprites().items()]
                duels.append(partial(self._prepare_duel, layout, staging.hero_scale))
                duels.append(partial(instructions, canvas, layout, staging.how))
        self._jobs.append(_shade(canvas, sprites))
        if duels:
            duels.insert(0, partial(dusk_scene, canvas, context.view.place.kind, layout.field.size))
            self._jobs.append(step() for step in duels)
            self._jobs.append(_shade(canvas, MINIGAME_ICONS))
            self._jobs.append(_load_letters(canvas))

    def _prepare_duel(self, layout: Layout, hero_scale: float) -> None:
        context = self._context
        for actor in context.director.actors.values():
            if actor.id == HERO or actor.is_boss:
                size = size_in_duel(context, layout, actor, hero_scale)
                figure_of(context, actor, size).prepare("idle", is_flipped=actor.is_boss)


def _load_letters(canvas: Canvas) -> Iterator[object]:
    """Draw letters ahead of need, as each is slow the first time at each size."""
    for size, letters in product(MINIGAME_HEADINGS, (ascii_lowercase[:13], ascii_lowercase[13:])):
        yield canvas.lettering(" ".join(letters), size, WHITE, "heading", is_outlined=True)


def _shade(canvas: Canvas, sprites: Sequence[Sprite], look: Look = PLAIN) -> Iterator[object]:
    """Shade sprites, at each step as much as the frame's limit allows."""
    for name, size in sprites:
        while not canvas.shading.prepare(name, pixels := canvas.pixels(size), look):
            yield None
        yield canvas.sprites.get(name, pixels, look)
