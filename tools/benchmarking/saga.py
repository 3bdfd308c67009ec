"""Saga's frames in its busiest raid, and how long its hand-offs take to begin."""

import time
from itertools import cycle
from pathlib import Path

from driver import SagaDriver
from driver.saga import played_to

from benchmarking.scenes import CROWDED_MS, Scene, judge_scenes
from benchmarking.timing import FRAME, Figures, Stopwatch
from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.campaigns.realms.commands import ATTACK, Tick
from shardkeep.campaigns.realms.space.directions import AIMS
from shardkeep.engine.core.messages import Command
from shardkeep.saga import commands
from shardkeep.saga.combat import effects, stats
from shardkeep.saga.content.schema import TOP_LEVEL, Effect
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import building, picking, raids
from shardkeep.saga.run import Happening, Run
from shardkeep.saga.state import HERO, Cell, Held

OFTEN = ("hit", "kill", "beat", "dealing", "kindle")  # triggers
RAID = "A full arena, with eight relics, towers and soldiers"
SCENES = {
    "720p": Scene(f"{RAID}, 720p", CROWDED_MS),
    "1080p": Scene(f"{RAID}, 1080p", 16, launches=1, share=1 / 4, is_720p=False),
    "dive": Scene("The hand-off from the map to that arena", launches=2, share=1 / 8),
    "gate": Scene("The hand-off from the map to the Gate", launches=2, share=1 / 8),
}


def built_up_dusk() -> tuple[SagaGame, int]:
    """A dusk, and the id of a lair round which every cell holds a building of the top tier."""
    game = played_to("dusk")
    run, tables = game.run, game.run.tables
    busiest = sorted(tables.relics, key=lambda kind: -_often(run, kind))
    run.hero.relics = [Held(kind, TOP_LEVEL) for kind in busiest[: run.rules.hero.relic_slots]]
    stats.refresh_hero(run)
    for old in tuple(run.state.road.buildings):
        run.road.board.remove(old)
    plots, reach = run.state.land.plots, run.rules.day.reach
    centre = max(plots, key=lambda plot: sum(distance(plot, it) <= reach for it in plots))
    lair = _build(run, next(kind for kind, card in tables.cards.items() if card.lair), centre)
    helpers = [
        kind
        for kind in tables.cards
        if any(run.content.has_trigger(kind, it) for it in ("volley", "step"))
    ]
    for kind in helpers * len(plots):
        if cells := [it for it in _free(run, kind) if distance(it, centre) <= reach]:
            _build(run, kind, cells[0])
    run.state.road.enemies.clear()
    run.state.raids_left = 1
    return game, lair


def _often(run: Run, relic: str) -> int:
    return sum(rule.on in OFTEN for rule in run.tables.relics[relic].rules)


def _free(run: Run, kind: str) -> list[Cell]:
    return [it for it in building.legal_cells(run, kind) if it not in run.road.board.building_at]


def _build(run: Run, kind: str, cell: Cell) -> int:
    picking.gain_card(run, kind)
    building.build(run, Build(run.road.hero.hand[-1].id, *cell))
    built = run.road.board.building_at[cell].id
    run.state.land.tiers[built] = TOP_LEVEL
    return built


class FullArena:
    """Keeps the hero and the chief alive, and a wave coming as fast as the rules let it."""

    def __init__(self, run: Run) -> None:
        self._run, self._field = run, raids.field_of(run)
        raid = self._field.raid
        self._coming = cycle(raid.waves[0])
        raid.waiting, raid.rests_until = raid.waves.pop(), None

    def top_up(self) -> None:
        run, raid = self._run, self._field.raid
        self._field.set_hero_health(run.me.max_health, run.me.max_health)
        for mob in self._field.scene.mobs:
            if (body := self._field.ruleset.stats(mob)).is_boss:
                mob.health = max(mob.health, body.max_health * 2 // 5)  # enraged, but far from dead
        raid.next_spawn = 0
        if len(raid.waiting) < 2:
            raid.waiting.append(next(self._coming))

    def next_tick(self) -> Tick:
        """A tick in which the hero runs in circles, swinging."""
        now = self._field.ruleset.state.tick
        return Tick(now * 2 % AIMS, now * 3 % AIMS, ATTACK)


def play_scene(scene: str, seconds: float) -> Figures:
    driver = SagaDriver((1920, 1080) if scene == "1080p" else (1280, 720))
    driver.app.warm_up()
    game, lair = built_up_dusk()
    figures = (_hand_off if scene in ("dive", "gate") else _raid)(
        driver, game, commands.OpenGate() if scene == "gate" else commands.Raid(lair), seconds
    )
    driver.app.close()
    return figures


def _raid(driver: SagaDriver, game: SagaGame, enter: commands.Raid, seconds: float) -> Figures:
    game.step(enter)
    run, arena = game.run, FullArena(game.run)
    soldier = Effect(do="recruit", amount=stats.most_soldiers(run))
    effects.perform(run, [soldier], Happening("power", HERO), "")
    started = time.perf_counter()
    driver.open(game, is_kept=True)
    loading = time.perf_counter() - started
    driver.play.view.clock.freeze = lambda seconds: None  # so that every frame has its tick
    driver.app.frame = watch = Stopwatch(driver.app.frame, arena.top_up)
    while len(watch.frames) < seconds / FRAME:
        driver.steer(arena.next_tick())
    return watch.figures(loading)


def _hand_off(driver: SagaDriver, game: SagaGame, enter: Command, seconds: float) -> Figures:
    """Time a hand-off, which "opens" in the frames before its picture starts to move."""
    driver.open(game, is_kept=True)
    driver.wait(1)
    started = time.perf_counter()
    driver.context.apply(enter)
    driver.wait_until(lambda: driver.context.is_handing_off, frame=FRAME)
    driver.app.frame(FRAME)
    loading = time.perf_counter() - started
    driver.app.frame = watch = Stopwatch(driver.app.frame, lambda: None)
    while driver.context.is_handing_off or len(watch.frames) < seconds / FRAME:
        driver.app.frame(FRAME)
    return watch.figures(loading)


def report(seconds: float, beside: Path | None) -> bool:
    return judge_scenes("saga", SCENES, seconds, beside)
