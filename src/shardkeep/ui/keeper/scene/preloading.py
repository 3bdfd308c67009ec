"""Makes the pictures that the next moments will need, one in each frame."""

from collections.abc import Callable, Iterator
from functools import partial

from shardkeep.campaigns.keeper.rules.turns import MINIGAMES
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.action_bar import ICON, ICONS
from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import appearance, dusk_scene
from shardkeep.ui.keeper.scene.figures import figure_of
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.keeper.scene.intents import OMEN
from shardkeep.ui.keeper.scene.minigames.catalogue import STAGINGS
from shardkeep.ui.play.animator import AHEAD
from shardkeep.ui.toolkit.canvas import Canvas

Sprite = tuple[str, float]  # with its size


class Preloader:
    def __init__(self, context: KeeperContext) -> None:
        self._context = context
        self._done_for: object = None

    def look_ahead(self, canvas: Canvas, layout: Layout) -> None:
        context, view = self._context, self._context.view
        kinds = {actor.kind for actor in context.director.actors.values()}
        key = (canvas, kinds, isinstance(view, BattleView), len(context.state.items))
        if key == self._done_for:
            return
        self._done_for = key
        if isinstance(view, BattleView):
            self._queue(self._for_battle(canvas, layout, kinds))
        else:
            self._prepare_fighters(layout, view.boss)
            icons = [(icon, ICON) for icon in ICONS.values()]
            omens = [(icon, OMEN) for icon in appearance().omens.values()]
            self._queue(_sprites(canvas, [*icons, *omens]))

    def _prepare_fighters(self, layout: Layout, boss: str | None) -> None:
        context = self._context
        hero = Actor(HERO, "hero", "", None, None, items=context.items)
        cast = [hero, Actor(HERO + 1, boss, "", None, None, is_boss=True)] if boss else [hero]
        for actor in cast:
            size = Formation(context.tables, layout, ()).full_size(actor)
            clip = "entrance" if actor.is_boss else "idle"
            figure_of(context, actor, size).prepare(clip, is_flipped=actor.is_boss)

    def _for_battle(
        self, canvas: Canvas, layout: Layout, kinds: set[str]
    ) -> list[Callable[[], object]]:
        context, missiles = self._context, appearance().missiles
        sprites: list[Sprite] = [(it.sprite, it.size) for k, it in missiles.items() if k in kinds]
        games = {spec.minigame for kind, spec in context.tables.enemies.items() if kind in kinds}
        for name in MINIGAMES:
            if games & {name, "any"}:
                props = STAGINGS[name][context.ui.settings.timed_minigames].props
                sprites += [(prop, size * layout.zoom) for prop, size in props.items()]
        dusk = partial(dusk_scene, canvas, context.view.place.kind, layout.field.size)
        return _sprites(canvas, sprites) + ([dusk] if games - {None} else [])

    def _queue(self, steps: list[Callable[[], object]]) -> None:
        def job() -> Iterator[int]:
            for step in steps:
                step()
                yield int(AHEAD) + 1  # the rest of this frame's share

        self._context.animator.jobs.append(job())


def _sprites(canvas: Canvas, sprites: list[Sprite]) -> list[Callable[[], object]]:
    return [partial(canvas.sprites.get, name, canvas.pixels(size)) for name, size in sprites]
