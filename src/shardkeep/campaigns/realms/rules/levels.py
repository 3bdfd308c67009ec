"""Healing the hero, and his gains of gold, XP and levels (R3)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import rounded
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import HERO


def heal(run: Run, amount: int) -> None:
    """Heal the hero, unless he has fallen in this very tick."""
    hero = run.hero
    if hero.health and (amount := min(amount, run.max_health - hero.health)) > 0:
        hero.health += amount
        run.emit(events.Healed(HERO, amount, hero.health))


def gain_gold(run: Run, amount: int) -> None:
    run.hero.gold += amount
    run.scene.gold += amount
    run.emit(events.Gained("gold", amount))


def gain_xp(run: Run, amount: int) -> None:
    hero, levels = run.hero, run.content.levels
    hero.xp += amount
    run.emit(events.Gained("experience", amount))
    while hero.level < len(levels) and hero.xp >= levels[hero.level].xp_total:
        hero.level += 1
        run.emit(events.LevelledUp(hero.level))
        heal(run, rounded(run.max_health * run.rules.hero.level_up_heals))


def xp_progress(run: Run) -> tuple[int, int] | None:
    """The XP gained in this level, and what the whole level takes; `None` at the cap."""
    hero, levels = run.hero, run.content.levels
    if hero.level == len(levels):
        return None
    base = levels[hero.level - 1].xp_total
    return hero.xp - base, levels[hero.level].xp_total - base
