"""What the hero gains in a fight: gold, the meter, and what a dead enemy had taken from him."""

from shardkeep.saga import events
from shardkeep.saga.combat.stats import percent_of, refresh_hero, stat
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO


def change_gold(run: Run, amount: int, at: int) -> None:
    if amount := max(amount, -run.hero.gold):
        run.hero.gold += amount
        run.emit(events.GoldChanged(amount, at))


def earn_gold(run: Run, amount: int, at: int) -> None:
    change_gold(run, percent_of(amount, 100 + stat(run, HERO, "gold") + run.changes["gold"]), at)


def count(tally: dict[str, int], key: str, amount: int = 1) -> None:
    tally[key] = tally.get(key, 0) + amount


def pay_for_kill(run: Run, enemy: int) -> None:
    fighter, rank, rewards = run.fighters[enemy], run.creature(enemy).rank, run.rules.rewards
    is_on_road = run.field.name == "road"
    if not fighter.is_summoned:
        count(run.state.tally.kills, fighter.kind)
        is_cheap = rank == "lesser" and not is_on_road
        earn_gold(run, rewards.raid_gold if is_cheap else rewards.gold[rank], enemy)
        if is_on_road:
            run.state.meter += run.rules.day.meter_per_kill
    change_gold(run, fighter.gold, enemy)
    if relic := fighter.carries:
        run.hero.relics.append(relic)
        run.emit(events.RelicReturned(relic.kind, enemy))
        refresh_hero(run)
