"""The hero's part of a tick: dodging, walking and attacking (R2, R5)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Tick
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.rules import damage, equipment, hero_attacks
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, normalised
from shardkeep.campaigns.realms.state import Slide

SIDESTEPS = (0.3, -0.3, 0.6, -0.6, 0.9, -0.9)  # tiles to his right at which he looks for a way on
WAY_ON = 0.5


def act(run: Run, command: Tick) -> None:
    hero, now, radius = run.hero, run.state.tick, run.hero_radius
    hero.aim = command.aim
    if hero.dodge and not hero.dodge.ticks:  # only now, so that its last tick was safe too
        hero.dodge = None
    if command.buttons & DODGE and now >= hero.dodge_ready:
        _dodge(run, command.aim if command.direction == STILL else command.direction)
    if dodge := hero.dodge:
        dodge.ticks -= 1
        _step(run, dodge.dx * dodge.step, dodge.dy * dodge.step)
    elif command.direction != STILL:
        (dx, dy), step = DIRECTIONS[command.direction], equipment.hero_speed(run) / TICKS_PER_SECOND
        _step(run, dx * step, dy * step)
    if hero.push:
        damage.continue_push(run, hero, radius)
    if command.buttons & ATTACK or command.special or hero.charge:
        hero_attacks.act(run, command)


def _step(run: Run, dx: float, dy: float) -> None:
    """Stopped head on by a pillar or a corner, he steps round it."""
    hero, floor, radius = run.hero, run.floor, run.hero_radius
    x, y = floor.slide(hero.x, hero.y, dx, dy, radius)
    gone_x, gone_y = x - hero.x, y - hero.y
    if gone_x * gone_x + gone_y * gone_y < (dx * dx + dy * dy) / 4:
        ahead = normalised(dx, dy)
        for aside in SIDESTEPS:
            to_x, to_y = x - ahead[1] * aside, y + ahead[0] * aside
            if floor.is_clear(x, y, to_x, to_y, radius):
                if floor.run_up(to_x, to_y, ahead, radius, WAY_ON) >= WAY_ON:
                    x, y = floor.slide(x, y, *((-dy, dx) if aside > 0 else (dy, -dx)), radius)
                    break
    hero.x, hero.y = x, y


def _dodge(run: Run, direction: int) -> None:
    hero, rules = run.hero, run.rules.hero
    duration = max(1, ticks(rules.dodge_s))
    hero.dodge, hero.push = (
        Slide(*DIRECTIONS[direction], rules.dodge_tiles / duration, duration),
        None,
    )
    hero.dodge_ready = run.state.tick + duration + ticks(rules.dodge_cooldown_s)
    run.emit(events.Dodged())
