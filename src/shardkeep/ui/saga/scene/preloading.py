"""Shades the pictures of the raids and the Gate at dusk, so that no hand-off waits for them.

It learns what each scene will hold by entering it in a copy of the game.
"""

from collections.abc import Iterator

from shardkeep.saga import commands
from shardkeep.saga.fields.gate import GateField
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.rules.night import gate_helpers
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.ui.art.parts import MILLISECOND, STEP
from shardkeep.ui.art.scenes import paint_ahead
from shardkeep.ui.art.sprites import PLAIN
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.gate import cast
from shardkeep.ui.saga.scene.gate.director import UNPLACED
from shardkeep.ui.saga.scene.gate.view import lay_out_gate
from shardkeep.ui.saga.scene.lands import land_of
from shardkeep.ui.saga.scene.raid import soldiers
from shardkeep.ui.saga.scene.raid.arena_ground import TREE
from shardkeep.ui.saga.scene.raid.buildings import Buildings
from shardkeep.ui.saga.scene.raid.stage import coming_creatures
from shardkeep.ui.toolkit.canvas import Canvas

BUDGET = 3 * MILLISECOND  # for each frame; the map stands still at dusk
Steps = Iterator[int]  # each yields the work that it did


class Preloader:
    def __init__(self, context: SagaContext) -> None:
        self._context, self._animator = context, Animator(context.ui)
        self._planned_for: object = None
        self._steps: Steps = iter(())

    def look_ahead(self, canvas: Canvas) -> None:
        """Call once in each frame that shows the map."""
        state = self._context.run.state
        if state.phase != "dusk":
            return
        if (plan := (canvas, state.act, state.raids_left, bool(state.offers))) != self._planned_for:
            self._planned_for, self._steps = plan, self._for_tonight(canvas)
        spent = 0
        while spent < BUDGET and (done := next(self._steps, None)) is not None:
            spent += done

    def _for_tonight(self, canvas: Canvas) -> Steps:
        context = self._context
        for command in [*(commands.Raid(it.id) for it in context.run.lairs()), commands.OpenGate()]:
            if context.game.refusal(command):
                continue
            game = context.game.clone()
            game.step(command)
            yield BUDGET
            if isinstance(field := game.run.field, RaidField):
                yield from self._for_raid(canvas.zoomed(1), game.run, field)
            elif isinstance(field, GateField):
                yield from self._for_gate(canvas, game.run, field)

    def _for_raid(self, canvas: Canvas, run: Run, field: RaidField) -> Steps:
        sprites = [(site.kind, site.size) for site in Buildings(run, field).sites.values()]
        sprites += [(tree, TREE) for tree in landscapes()[run.road.world.landscape].trees]
        for name, size in dict.fromkeys(sprites):
            for pixels in canvas.sprites.shade_ahead(name, canvas.pixels(size), PLAIN):
                yield STEP + pixels
            yield STEP
        for kind, size in ((soldiers.SPRITE, soldiers.SIZE), *coming_creatures(run, field).items()):
            yield from self._animator.figure(canvas, kind, size).shade()

    def _for_gate(self, canvas: Canvas, run: Run, field: GateField) -> Steps:
        layout = lay_out_gate(canvas)
        pixels = (canvas.pixels(layout.field.w), canvas.pixels(layout.field.h))
        for _ in paint_ahead(canvas.sprites, land_of(run.act.landscape).gate, pixels):
            yield BUDGET
        actors = [Actor(HERO, run.hero.kind, "", None, None, style=cast.hero_style(run))]
        for enemy in field.enemies():
            kind = run.fighters[enemy].kind
            is_boss, style = run.tables.creatures[kind].rank == "boss", cast.enemy_style(run, kind)
            actors.append(Actor(enemy, kind, "", None, None, is_boss=is_boss, style=style))
        actors += [Actor(it.id, it.kind, "", None, None, post=UNPLACED) for it in gate_helpers(run)]
        ranks = Formation(field.ruleset.tables, layout, actors)
        cast.post_allies({actor.id: actor for actor in actors}, ranks, layout)
        for actor in actors:
            wearing, held = actor.style.wearing, actor.style.holding
            yield from self._animator.figure(
                canvas, actor.kind, ranks.size(actor), wearing=wearing, holding=held
            ).shade()
