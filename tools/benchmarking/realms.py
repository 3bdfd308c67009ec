"""Realms' frames in a crowded fight, and how the cost of a tick grows with the crowd."""

import statistics
import time
from pathlib import Path

from driver import RealmsDriver

import shardkeep
from benchmarking.scenes import CROWDED_MS, Scene, judge_scenes
from benchmarking.timing import FRAME, Figures, Stopwatch
from shardkeep.campaigns.realms.commands import ATTACK, Enter, Tick
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules import attacks, portals, spawning, waking
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS, DIRECTIONS
from shardkeep.campaigns.realms.space.shapes import Lane
from shardkeep.campaigns.realms.state import NOBODY, Blow, Cause
from shardkeep.ui.navigation import offer_game

STAGE, WEAPON = "dungeon_1_nightmare", "MW16"
MOBS, SHOTS, HORDE = 50, 100, 500
TICK_RATIO, TICKS, ROUNDS = 15, 600, 5
SIZES = {"720p": (1280, 720), "1080p": (1920, 1080)}
CROWD = f"{MOBS} awake mobs and {SHOTS} shots"
SCENES = {
    "720p": Scene(f"{CROWD}, 720p", CROWDED_MS),
    "1080p": Scene(f"{CROWD}, 1080p", 16, launches=1, share=1 / 4, is_720p=False),
}


class CrowdedFight:
    """Holds a fight at its size in a stage's largest room, with the hero alive in the middle."""

    def __init__(self, mobs: int, shots: int) -> None:
        self.game: RealmsGame = shardkeep.new_game("realms", seed=1)
        self._run = run = self.game.run
        self._mobs, self._shots = mobs, shots
        portals.enter(run, Enter(STAGE))
        rooms = run.layout.rooms
        self._room = max(run.content.mob_rooms(run.stage), key=lambda r: len(_spots(run, r)))
        self._spots, self._kinds = _spots(run, self._room), [mob.kind for mob in run.scene.mobs]
        x, y = rooms[self._room].centre
        run.hero.x, run.hero.y = min(self._spots, key=lambda at: abs(at[0] - x) + abs(at[1] - y))
        run.hero.level, run.hero.bags["weapon"][0].kind = len(run.content.levels), WEAPON
        del run.scene.mobs[1:]  # the first is in the last room, so the stage is never cleared
        self.top_up()

    def top_up(self) -> None:
        run, scene, dice = self._run, self._run.scene, self._run.dice
        run.hero.health = run.max_health
        while len(scene.mobs) <= self._mobs:
            spawning.spawn(run, dice.pick(self._kinds), dice.pick(self._spots), self._room)
        for mob in scene.mobs[1:]:
            waking.wake(run, mob)
            mob.provoked = run.state.tick
        while len(scene.shots) < self._shots:
            (x, y), way = dice.pick(self._spots), dice.pick(DIRECTIONS)
            lane = Lane(x, y, 0.25, *way, run.floor.ray(x, y, way, 10))
            attacks.fire(run, lane, 6, Blow(NOBODY, Cause("hazards", "prisms"), 10, 1), "ring")

    def next_tick(self) -> Tick:
        """A tick in which the hero runs in circles, swinging."""
        now = self._run.state.tick
        return Tick(now * 2 % AIMS, now * 3 % AIMS, ATTACK)


def _spots(run: Run, room: int) -> list[tuple[float, float]]:
    centres = ((x + 0.5, y + 0.5) for x, y in run.layout.rooms[room].cells())
    return [at for at in centres if run.floor.fits(*at, 0.7)]


def play_scene(scene: str, seconds: float) -> Figures:
    driver, fight = RealmsDriver(SIZES[scene]), CrowdedFight(MOBS, SHOTS)
    driver.app.warm_up()
    started = time.perf_counter()
    offer_game(driver.ui, fight.game)
    driver.app.frame(0)
    loading = time.perf_counter() - started
    driver.play.clock.freeze = lambda seconds: None  # so that every frame has its tick

    def top_up() -> None:
        fight.top_up()
        driver.play.stage.add_new_mobs()

    driver.app.frame = watch = Stopwatch(driver.app.frame, top_up)
    while len(watch.frames) < seconds / FRAME:
        driver.steer(fight.next_tick())
    driver.app.close()
    return watch.figures(loading)


def tick_cost(mobs: int) -> float:
    """The mean, in seconds, once the crowd has closed in."""
    fight, costs = CrowdedFight(mobs, 0), []
    for _ in range(2 * TICKS):
        fight.top_up()
        command, started = fight.next_tick(), time.perf_counter()
        fight.game.step(command)
        costs.append(time.perf_counter() - started)
    return statistics.fmean(costs[TICKS:])


def report(seconds: float, beside: Path | None) -> bool:
    is_met = judge_scenes("realms", SCENES, seconds, beside)
    pairs = [(tick_cost(MOBS), tick_cost(HORDE)) for _ in range(ROUNDS)]
    few, many = (statistics.median(costs) * 1000 for costs in zip(*pairs, strict=True))
    print(f"\nA tick: {few:.2f} ms with {MOBS} mobs, {many:.2f} ms with {HORDE}: {many / few:.1f}×")
    return is_met and many / few <= TICK_RATIO
