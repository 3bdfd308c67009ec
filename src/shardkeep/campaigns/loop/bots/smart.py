"""The bot that plays to win, and which cards it thinks worth playing."""

from shardkeep.campaigns.loop.bots import equipment, forecast, placement, shopping
from shardkeep.campaigns.loop.bots.equipment import best_blow
from shardkeep.campaigns.loop.bots.forecast import current_aim, cycles_to_earn
from shardkeep.campaigns.loop.commands import Advance, Build, LeaveShop
from shardkeep.campaigns.loop.content.schema import Spawns
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import spawning
from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.rules.levels import enemy_points
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import Card
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command

GLANCE_TICKS = 4  # while walking, it looks over its hand and bag this often

FORESIGHT_CYCLES = 5  # a spawner is for ever, so it is judged by the enemies that it will breed
AFFORDABLE_DAMAGE = 0.1  # of full health per kill, which is what dropped potions give back
MOST_OF_A_KIND = 50  # bred per cycle; beyond this the road is one long battle


class SmartBot(SeededBot[LoopGame]):
    """Remembers nothing between commands, so it can take over any game at any moment."""

    def decide(self, game: LoopGame) -> Command:
        run, state = game.run, game.state
        if state.battle:
            return equipment.drink(run) or equipment.change_weapon(run) or Advance()
        if state.shop:
            return equipment.change_gear(run) or self.trade(run) or LeaveShop()
        if is_last_step_of_cycle(run) or state.ticks % GLANCE_TICKS == 0:
            return equipment.change_gear(run) or self.build(run) or Advance()
        return Advance()

    def trade(self, run: Run) -> Command | None:
        return shopping.trade(run)

    def build(self, run: Run) -> Command | None:
        for card in cards_to_consider(run):
            site = placement.best_site(run, card)
            if site and is_worth_building(run, card, site):
                return Build(card.id, *self.place(run, card, site))
        return None

    def place(self, run: Run, card: Card, best: Cell) -> Cell:
        """Where a card goes once the bot has decided to play it."""
        return best


def is_last_step_of_cycle(run: Run) -> bool:
    return run.hero.place == len(run.board.road) - 1


def cards_to_consider(run: Run) -> list[Card]:
    """One of each kind, newest first. Spawners wait for the cycle's end, which costs nothing."""
    specs = run.content.buildings
    wants_enemies = is_last_step_of_cycle(run) and _wants_more_enemies(run)
    cards = {card.kind: card for card in reversed(run.hero.hand)}
    return [card for kind, card in cards.items() if wants_enemies or not specs[kind].spawns]


def is_worth_building(run: Run, card: Card, site: Cell) -> bool:
    spawns = run.content.buildings[card.kind].spawns
    if spawns is None:
        return True
    if forecast.births_per_cycle(run)[spawns.enemy] >= MOST_OF_A_KIND:
        return False
    limit = run.options.cycle_limit
    if limit is not None:
        left = limit - run.state.cycles
        if spawns.every_cycles >= left:
            return False
        if cycles_to_earn(run, current_aim(run)) > 2 * left:
            return True
    if not any(forecast.spawners(run)) and forecast.crowding(run, spawns) == 1:
        return True  # without some prey there are no cards and no gold to grow on
    return _damage_per_kill(run, spawns, site) <= AFFORDABLE_DAMAGE * run.full_health


def _wants_more_enemies(run: Run) -> bool:
    """Whether earning the goal would take more cycles than the goal demands anyway."""
    aim = current_aim(run)
    return cycles_to_earn(run, aim) > aim.cycles


def _damage_per_kill(run: Run, spawns: Spawns, site: Cell) -> float:
    kind, level = spawns.enemy, run.state.cycles + FORESIGHT_CYCLES
    blow = best_blow(run, kind)
    health = enemy_points(run, run.content.enemies[kind].health, level)
    trance = max(known_loadout(run, item).trance_chance for item in (None, *run.hero.bag)) / 100

    def rounds_to_kill(place: int) -> float:
        """The rounds needed for an enemy that towers have shot at since the cycle began."""
        shots = forecast.tower_fire(run, place) * forecast.seconds_to_reach(run, place)
        left = max(0, health - shots / spawns.count)
        with_staff = forecast.tower_fire(run, place) + trance * left
        return left / max(forecast.firepower(run, blow, kind, place), with_staff)

    rounds = max(map(rounds_to_kill, spawning.spawner_places(run, spawns, site)))
    harm = forecast.harm_per_round(run, known_loadout(run), kind, level)
    return rounds * harm * forecast.crowding(run, spawns)
