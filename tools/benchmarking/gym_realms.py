"""Realms' environment, at one tick a step, held in a fight with 15 mobs awake and in view.

The rest of the stage's mobs sleep in their rooms, and an episode lasts a minute of play.
"""

from statistics import fmean

import gymnasium

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.rules import spawning, waking

ENVIRONMENT = "shardkeep.lab.envs:Shardkeep/Realms-v0"
STAGE, MOBS, WIDEST = "dungeon_1_nightmare", 15, 0.7
LOOKS_EVERY = 6  # steps, so that the time measured is the environment's


class Melee(gymnasium.Wrapper):
    """Keeps the hero alive in a room, and replaces each mob that dies or strays out of view."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        self._steps, self._counts = 0, []

    @property
    def mean_awake(self) -> float:
        """The mean count of awake mobs in view, taken before the missing are replaced."""
        return fmean(self._counts)

    def reset(self, **options):
        answer = self.env.reset(**options)
        self._run = run = self.unwrapped.game.run
        self._room = room = run.content.mob_rooms(run.stage)[0]
        self._spots = list(run.layout.free_spots(room, WIDEST))
        self._kinds = [mob.kind for mob in run.scene.mobs]
        run.scene.mobs = [mob for mob in run.scene.mobs if mob.room != room]
        self._crowd = []
        self._top_up()
        return answer

    def step(self, action):
        answer = self.env.step(action)
        self._steps += 1
        if self._run.stage and not self._steps % LOOKS_EVERY:
            self._counts.append(self._top_up())
        return answer

    def _top_up(self) -> int:
        """Returns how many were there before."""
        run, scene, hero, now = self._run, self._run.scene, self._run.hero, self._run.state.tick
        hero.health = run.max_health
        if scene.room != self._room:
            (hero.x, hero.y), scene.room = run.dice.pick(self._spots), self._room
        crowd = []
        for mob in self._crowd:
            if mob.health and mob.mode not in waking.UNAWARE and run.is_in_view(mob.x, mob.y):
                mob.provoked = now
                crowd.append(mob)
            elif mob.health:
                scene.mobs.remove(mob)
        self._crowd, found = crowd, len(crowd)
        while len(crowd) < MOBS:
            if run.is_in_view(*(spot := run.dice.pick(self._spots)), margin=1):
                crowd.append(spawning.spawn(run, run.dice.pick(self._kinds), spot, self._room))
                waking.wake(run, crowd[-1])
        return found


def make() -> gymnasium.Env:
    limit = 60 * TICKS_PER_SECOND
    return Melee(gymnasium.make(ENVIRONMENT, limit, stage=STAGE, ticks_per_step=1))
