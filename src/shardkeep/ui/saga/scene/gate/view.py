"""The Gate: Keeper's arena before the Castle, with the hero's soldiers and buildings in it."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shardkeep.campaigns.keeper.commands import KeepPuzzle
from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga.fields.gate import GateField
from shardkeep.saga.state import HERO
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import quoted, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.hud.layout import BAR, Layout, lay_out
from shardkeep.ui.keeper.play import BOT_THINKS, SKIP_KEYS
from shardkeep.ui.keeper.scene.actors import Actor, Move
from shardkeep.ui.keeper.scene.appearance import draw_backdrop
from shardkeep.ui.keeper.scene.arena import Arena
from shardkeep.ui.keeper.scene.fighters import Placed, chest_of
from shardkeep.ui.keeper.scene.formation import Formation
from shardkeep.ui.keeper.scene.preloading import Preloader
from shardkeep.ui.keeper.scene.speech import draw_skip, draw_speech
from shardkeep.ui.keeper.screens.minigame import defend
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.saga.context import RELIC_RAIL, SagaContext
from shardkeep.ui.saga.hud.hints import lessons
from shardkeep.ui.saga.hud.relic_rail import draw_relic
from shardkeep.ui.saga.hud.statuses import draw_statuses, poise_of, status_tip
from shardkeep.ui.saga.hud.tooltips import tithed_tip
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.saga.scene.gate.cast import post_allies
from shardkeep.ui.saga.scene.gate.context import GateContext
from shardkeep.ui.saga.scene.gate.controls import draw_strip
from shardkeep.ui.saga.scene.gate.director import Headline
from shardkeep.ui.saga.scene.gate.signs import is_optional, stakes
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control, Line, Tip
from shardkeep.ui.toolkit.gauge import draw_gauge

DOOR, QUOTE_WIDTH, MEDAL, HEADLINE = 340, 560, 42, 60
TEXT_SHARE = 0.3  # of the window's width, so that a headline fits beside the target's marker
LIT_WITHIN = 50  # of its place, where one who walks out of the dark is seen


class GateView(FieldView):
    def __init__(self, context: SagaContext) -> None:
        super().__init__(context)
        assert isinstance(self.field, GateField)
        self.keeper = keeper = GateContext(context, self.field)
        self.director, self._arena, self._preloader = (
            keeper.director,
            Arena(keeper),
            Preloader(keeper),
        )
        self._placed: Placed = {}
        self._has_entered, self._idle = False, 0.0
        self._has_strip = False  # it has been drawn before

    def enter(self) -> None:
        self._has_entered = True

    def play(self, seconds: float) -> None:
        if not self._has_entered:
            return
        keeper, speed = self.keeper, self.context.host.speed
        keeper.update(seconds / speed, speed)
        self._idle = 0 if self.is_busy else self._idle + seconds
        self.steers_itself = keeper.is_behind
        if keeper.is_behind or self.context.is_waiting:
            return
        if keeper.bot:
            self._play_bot()
        elif name := keeper.view.minigame:
            open_menu = partial(self.context.host.open_menu, lessons().topics)
            defend(keeper, name, stakes(keeper.view), open_menu, may_skip=is_optional(keeper.view))
        else:
            self._arena.guide_focus()

    def _play_bot(self) -> None:
        if self._idle > BOT_THINKS:
            command = self.keeper.session.bots_command()
            if not isinstance(command, KeepPuzzle):  # which shows nothing in a replay
                self._idle = 0
            self.keeper.apply(command)

    def show(self, events: Sequence[Event]) -> None:
        """Show the events of a pick. No others come this way."""
        for event in events:
            self.context.reveal(event)

    def attempt(self, command: Command) -> bool:
        if self.context.is_waiting and not self.keeper.is_behind:
            return super().attempt(command)
        return self.keeper.attempt(command)

    @property
    def is_busy(self) -> bool:
        return self.keeper.is_behind or self.director.is_busy

    @property
    def shown_health(self) -> int:
        if self.is_busy:
            return self.director.actors[HERO].health or 0
        return super().shown_health

    @property
    def boss_left(self) -> tuple[str, int, int] | None:
        """The boss's name, health and maximum, as last seen. The rules drop them after a fight."""
        bosses = (it for it in self.director.actors.values() if it.is_boss)
        return next(((it.name, it.health, it.max_health or 0) for it in bosses if it.health), None)

    def locate(self, body: int) -> Point | None:
        return chest_of(self._placed, body)

    def draw(self, canvas: Canvas) -> None:
        keeper, director, layout = self.keeper, self.director, lay_out_gate(canvas)
        draw_backdrop(canvas, layout.field, keeper.view.place.kind, keeper.ui.ambient_time)
        widgets.strip(canvas, FRect(0, layout.field.bottom, layout.field.w, BAR))
        ranks = Formation(keeper.tables, layout, director.line)
        post_allies(director.actors, ranks, layout)
        for actor in director.actors.values():
            if actor.tint and actor.x is not None and ranks.way_left(actor) < LIT_WITHIN:
                actor.tint, actor.move = (
                    None,
                    Move("empower", director.clock, director.clock + 0.35),
                )
        if keeper.is_last_door:
            self._draw_last_door(canvas, layout)
        if not director.speech:
            self._placed = self._arena.draw(canvas, layout, keeper.view)
            self._draw_marks(canvas)
        if keeper.ui.screens and not keeper.ui.screens[-1].is_pop_up:
            self._preloader.look_ahead(canvas, layout)
            keeper.animator.work()

    def _draw_last_door(self, canvas: Canvas, layout: Layout) -> None:
        """Draw the Keeper's door. It has no wall, so the buildings float on rocks."""
        size = DOOR * layout.zoom
        canvas.sprite(
            "door",
            (layout.page.centerx + size * 0.6, layout.field.bottom - size),
            size,
            Look(tint="dim"),
        )
        for actor in self.director.actors.values():
            if actor.post and actor.health is None:
                x, feet, side = actor.post
                canvas.shape(_rock, FRect(x - side * 0.45, feet - 12, side * 0.9, side * 0.42))

    def _draw_marks(self, canvas: Canvas) -> None:
        """Each fighter's statuses, each chief's trophy and each soldier's health."""
        for actor in self.director.actors.values():
            stand, held = self._placed[actor.id], self.director.statuses.get(actor.id)
            if actor.has_fallen:
                continue
            if (prize := self.keeper.trophies.get(actor.kind)) and not actor.tint:
                medal = widgets.square((stand.slot.right - 22, stand.feet - 26), MEDAL)
                canvas.shape(chrome.disc, medal, palette.GOLD, 1, 3)
                canvas.shape(chrome.disc, medal.inflate(-10, -10), palette.NIGHT)
                canvas.sprite(item_sprite(prize.icon), medal.center, 36)
            if actor.is_boss and self.keeper.is_last_door:
                self._draw_escaped(canvas, stand.slot.left, stand.feet)
            if actor.post:
                widgets.explain(
                    self.context.ui, f"ally:{actor.id}", stand.slot, partial(self._tip, actor)
                )
            if actor.post and actor.health and actor.max_health:
                track = FRect(0, stand.feet + 2, 46, 9).move_to(centerx=stand.slot.centerx)
                draw_gauge(canvas, track, min(1, actor.health / actor.max_health), palette.LEAF)
            elif held:
                centre = (stand.slot.centerx + (14 if actor.is_enemy else 0), stand.feet - 3)
                run, ui = self.context.run, self.context.ui
                row = draw_statuses(
                    canvas, held, centre, poise_of(run, actor.kind), 26, has_plate=True
                )
                ui.notices.keep_clear(canvas, row)
                if not actor.is_enemy:  # whose own tooltip has them
                    tip = partial(status_tip, run, held, actor.kind, tr("You"))
                    widgets.explain(ui, "statuses", row, tip)
                    ui.controls.pass_over("statuses")

    def _draw_escaped(self, canvas: Canvas, left: float, feet: float) -> None:
        """The relics that got away hang in a column beside the Keeper."""
        run = self.context.run
        for index, held in enumerate(run.state.escaped):
            box = widgets.square((left - 4, feet - 30 - MEDAL * index), MEDAL)
            draw_relic(canvas, run.tables, held, box)
            widgets.explain(self.context.ui, f"escaped:{index}", box, partial(tithed_tip, run))

    def _tip(self, ally: Actor) -> Tip | None:
        run = self.context.run
        if self.is_busy:
            return None
        if ally.health is None:
            spec = run.content.sources[ally.kind]
            return Tip(spec.name, [Line(describe(spec, run.tier(ally.id)))])
        health = tr("HP {health} / {most}.", health=ally.health, most=ally.max_health)
        duty = tr(
            "He strikes your target after your last action. In each turn the front soldier takes "
            "the first blow that is not a boss's."
        )
        return Tip(tr("Soldier"), [Line(health), Line(duty)])

    def draw_controls(self, canvas: Canvas) -> None:
        keeper, director, layout = self.keeper, self.director, lay_out_gate(canvas)
        if keeper.state.battle or (keeper.is_behind and not director.verdict):
            # Lettering all of it at once would make one long frame, as the enemies walk in.
            draw_strip(keeper, layout, has_actions=self._has_strip or not director.is_opening)
            self._has_strip = True
        if director.speech:
            draw_speech(keeper, layout, director.speech)
        elif director.is_opening:
            draw_skip(keeper.ui, (layout.page.left + 12, layout.field.bottom - 18))
        if keeper.is_behind:
            keeper.ui.controls.add(Control("skip", layout.field, keeper.skip, SKIP_KEYS))
        self._announce(canvas, layout)

    def _stance_headline(self) -> Headline | None:
        """It stands for as long as the hero can act on it."""
        run = self.context.run
        for enemy in self.field.enemies():
            if stance := self.field.stance(enemy):
                return Headline(run.fighters[enemy].kind, stance.name, describe(stance), math.inf)
        return None

    def _announce(self, canvas: Canvas, layout: Layout) -> None:
        headline = self.director.headline
        if not headline or self.director.clock > headline.until:
            headline = None if self.is_busy else self._stance_headline()
        if not headline:
            return
        title = canvas.lettering(headline.title, 32, palette.GOLD, "heading", is_outlined=True)
        text = canvas.wrapped(headline.text, canvas.area.w * TEXT_SHARE, 18, palette.TEXT)
        height = HEADLINE + canvas.measure(text)[1]
        quote = canvas.wrapped(quoted(headline.quote), QUOTE_WIDTH, 19, palette.INK)
        said = FRect((0, 0), canvas.measure(quote)).inflate(40, 22) if headline.quote else FRect()
        width = max(said.w, *(canvas.measure(line)[0] + 128 for line in (title, text)))

        def paint(box: FRect) -> None:
            if headline.quote:
                bubble = said.move_to(bottomright=box.bottomright)
                canvas.box(chrome.parchment, bubble)
                canvas.put(quote, (bubble.centerx, bubble.centery - 2))
            box = box.move_to(h=height)
            canvas.box(chrome.panel, box, palette.RED, False)
            canvas.sprite(headline.icon, (box.left + 52, box.centery - 2), 68)
            canvas.put(title, (box.left + 98, box.top + 26), "midleft")
            canvas.put(text, (box.left + 100, box.top + 42), "topleft")

        top = self.context.free_area(canvas).top + 8
        wish = FRect(0, top, width, height + said.h).move_to(right=layout.page.right - 30)
        self.context.ui.notices.show("headline", wish, paint)


def _rock(w: float, h: float) -> str:
    ink = f'stroke="{palette.INK}" stroke-width="3"'
    under = f"M3 11 L{w * 0.25} {h * 0.7} L{w * 0.55} {h - 3} L{w * 0.8} {h * 0.55} L{w - 3} 11Z"
    top = f'<ellipse cx="{w / 2}" cy="11" rx="{w / 2 - 3}" ry="9" fill="#756d9c" {ink}/>'
    return f'<path d="{under}" fill="{palette.NIGHT}" {ink}/>{top}'


def lay_out_gate(canvas: Canvas) -> Layout:
    """Keeper's layout, with the fighters clear of the relics."""
    layout = lay_out(canvas.area)
    page = layout.page
    return layout._replace(page=FRect(page.left + RELIC_RAIL, 0, page.w - RELIC_RAIL, page.h))
