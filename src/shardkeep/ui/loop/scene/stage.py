"""Holds the actors and a queue of timed cues. The director decides what the cues do."""

from bisect import insort
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.rules.levels import WHOLE, full_health, growth
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import HERO, Building, Enemy
from shardkeep.ui.art.rig import Held
from shardkeep.ui.loop.hud.gear_comparison import possible_enemies
from shardkeep.ui.loop.scene import formation
from shardkeep.ui.loop.scene.actors import Actor, Station
from shardkeep.ui.loop.scene.effects import Effects, Missile

FORMING_SHARE = 0.25  # of a round, spent taking places
RANKS = (4, 10)  # how many times its listed strength makes an enemy a veteran, and a champion


class Cue(NamedTuple):
    time: float
    action: Callable[[], None]


class HeroStyle(NamedTuple):
    sprite: str
    wearing: tuple[str, ...]
    holding: Held | None = None
    clips: tuple[str, ...] = ("sword1", "sword2", "sword3")  # the attacks that he makes in turn
    missile: Missile | None = None


def rank_at(run: Run, kind: str, level: int) -> int:
    if run.content.enemies[kind].is_boss:
        return 0
    return sum(growth(run.options.enemy_growth, level) >= times * WHOLE for times in RANKS)


class Stage:
    most_in_file = 3  # figures that stand for any number of marching soldiers

    def __init__(self, run: Run, effects: Effects) -> None:
        self.run, self.effects = run, effects
        self.clock = 0.0  # game time
        self.changes = 0  # rises whenever an actor comes, goes, moves or changes sides
        self.battles = 0  # that have begun on it
        self.side = 0  # on which the enemies stand in the battle, or 0 if there is none
        self.towers: dict[int, Building] = {}  # that cover the battle, or the last
        self.boost: tuple[float, Building | None] = (1, None)  # to the hero's damage in it
        station = Station(formation.at_cell(*run.hero_cell))
        self.hero = Actor(HERO, "hero", station, run.hero.health / 100, run.full_health / 100)
        self.actors = {HERO: self.hero}
        self.soldiers: list[Actor] = []  # who are alive
        self._bosses: list[Actor] = []
        self._busy_until = 0.0
        self._cues: list[Cue] = []
        self._fallen: list[Actor] = []
        self.add_actors(is_visible=True)
        self.march(0)
        self.form_ranks(0)

    @property
    def is_busy(self) -> bool:
        return self.clock < self._busy_until

    @property
    def boss(self) -> Actor | None:
        """A boss that is in the battle, or is still falling."""
        return next((boss for boss in self._bosses if boss.is_fighting), None)

    @property
    def outlook(self) -> Hashable:
        """A cache key that changes whenever `expected` may."""
        return self.run.state.cycles

    def expected(self) -> Iterator[tuple[str, int]]:
        """The kind and rank of each enemy that this cycle or the next may bring."""
        run, state = self.run, self.run.state
        for kind in possible_enemies(run):
            if (boss := run.content.enemies[kind].boss) is None:
                ranks = {rank_at(run, kind, state.cycles), rank_at(run, kind, state.cycles + 1)}
                yield from ((kind, rank) for rank in sorted(ranks))
            elif state.cycles + 1 >= boss.cycles and state.bosses.get(kind) != "dead":
                yield kind, 0

    def hero_style(self) -> HeroStyle:
        style = HeroStyle("hero", tuple(sorted(item.kind for item in self.run.hero.worn.values())))
        weapon = known_loadout(self.run).weapon
        if weapon.battle_radius:
            return style._replace(clips=("bow",), missile="arrow")
        return style._replace(clips=("staff",)) if weapon.entrances else style

    def occupy(self, seconds: float) -> None:
        self._busy_until = max(self._busy_until, self.clock + seconds)

    def cue(self, delay: float, action: Callable[[], None]) -> None:
        if delay <= 0:
            action()
        else:
            self.occupy(delay)
            insort(self._cues, Cue(self.clock + delay, action), key=lambda cue: cue.time)

    def advance(self, seconds: float) -> float:
        """Play on to the end of the current step at most, and return the time left over."""
        wanted = self.clock + seconds
        while self._cues and self._cues[0].time <= wanted:
            self.clock, action = self._cues.pop(0)
            action()
        self.clock = min(wanted, self._busy_until)
        return wanted - self.clock

    def finish_step(self) -> None:
        """Show at once whatever is still to come."""
        if self._cues:
            self.advance(self._cues[-1].time - self.clock + 1e-6)

    def pass_real_time(self, seconds: float) -> None:
        now = self.effects.now = self.effects.now + seconds
        for actor in [a for a in self._fallen if now - (a.fell_at or 0) > a.fall_seconds]:
            self._fallen.remove(actor)
            del self.actors[actor.id]
            if actor.is_boss:
                self._bosses.remove(actor)
            self.changes += 1

    def reveal(self, actor: Actor) -> None:
        actor.is_waiting, actor.appeared_at = False, self.effects.now
        self.changes += 1

    def fell(self, actor: Actor) -> None:
        actor.health, actor.fell_at = 0, self.effects.now or 1e-9
        self.changes += 1
        if actor is not self.hero:
            self._fallen.append(actor)
        if actor in self.soldiers:
            self.soldiers.remove(actor)

    def add_actors(self, is_visible: bool = False) -> None:
        """Give an actor to everyone without one. Unless visible, each waits for its cue."""
        run, battle = self.run, self.run.state.battle
        newcomers = [
            self.enemy_actor(e) for e in run.state.all_enemies() if e.id not in self.actors
        ]
        newcomers += [
            Actor(it.id, "soldier", self.hero.station, it.health / 100, run.numbers_of(it).health)
            for it in run.state.soldiers
            if it.id not in self.actors
        ]
        for actor in newcomers:
            actor.is_waiting = not is_visible
            self.actors[actor.id] = actor
            if actor.is_boss:
                self._bosses.append(actor)
            elif not actor.is_enemy:
                self.soldiers.append(actor)
            self.changes += 1
        self.hero.is_stunned |= bool(is_visible and battle and battle.stunned_round > battle.round)

    def march(self, seconds: float) -> None:
        """Walk everyone to where the last tick put them."""
        self.side = 0
        self.changes += 1
        for actor_id, station in formation.marching(self.run, self.most_in_file).items():
            actor = self.actors[actor_id]
            actor.is_fighting = False
            actor.go(station, self.clock, seconds)

    def form_ranks(self, round_seconds: float) -> None:
        """Take places for the coming round, if there is a battle."""
        if not (battle := self.run.state.battle):
            return
        if not self.side:
            self.side = formation.enemy_side(self.run, battle)
            self.battles, self.towers = self.battles + 1, {}
        self.changes += 1
        board = self.run.board
        for place in {foe.place for foe in battle.foes}:
            self.towers |= {tower.id: tower for tower in board.towers_covering(place)}
        self.boost = board.boost(self.run.hero.place)
        for foe in battle.foes:
            self.actors[foe.id].gap = foe.gap
        for actor_id, station in formation.fighting(self.run, battle, self.side).items():
            actor = self.actors[actor_id]
            actor.is_fighting, actor.faces_left = True, actor.is_ours != (self.side > 0)
            actor.go(station, self.clock, round_seconds * FORMING_SHARE)

    def enemy_actor(self, enemy: Enemy) -> Actor:
        run, place = self.run, enemy.place
        station = Station(formation.at_cell(*run.board.road[place]), (place, enemy.kind), place)
        health, full = enemy.health / 100, full_health(run, enemy) / 100
        actor = Actor(enemy.id, enemy.kind, station, health, full, enemy.level, is_enemy=True)
        actor.rank = rank_at(run, enemy.kind, enemy.level)
        actor.is_boss = run.content.enemies[enemy.kind].is_boss
        actor.is_entranced, actor.faces_left = enemy.trance > 0, enemy.id % 2 == 0
        return actor
