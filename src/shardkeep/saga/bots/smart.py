"""The bot that plays to win. Its lazy and one-family variants are styles of it."""

from typing import Literal, NamedTuple

from shardkeep.campaigns.keeper.bots.smart import SCORES
from shardkeep.campaigns.keeper.commands import Defend
from shardkeep.campaigns.loop.commands import Advance, Build
from shardkeep.campaigns.loop.state import Card
from shardkeep.engine.core.bots import SeededBot
from shardkeep.engine.core.messages import Command
from shardkeep.saga.bots import greed, tactics
from shardkeep.saga.bots.picking import Picker
from shardkeep.saga.bots.placing import Survey
from shardkeep.saga.bots.raiding import Raider
from shardkeep.saga.combat import stats
from shardkeep.saga.commands import Drink, OpenGate, Pick, Raid, SoundHorn, UseShard, Withdraw
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import building, rousing
from shardkeep.saga.run import Run
from shardkeep.saga.state import Option

CROWD = 3  # lesser enemies that are worth a shard
DESPERATE = 0.35  # of his health, below which he drinks a flask that he was saving
LATE_IN_A_LAP = 0.7
LOOKS_EVERY = 15  # ticks of a raid, at his flasks and shards


class Style(NamedTuple):
    picks_at_random: bool = False
    places_at_random: bool = False
    hits_leftmost: bool = False
    only_attacks: bool = False  # in raids: it evades nothing and rouses nothing
    spares_flasks: bool = False  # outside the Gate, until he is desperate
    lairs: Literal["fewest", "by health", "every"] = "by health"
    family: str | None = None  # that it favours


BEST = Style()


class SmartBot(SeededBot[SagaGame]):
    def __init__(self, seed: int, style: Style = BEST) -> None:
        super().__init__(seed)
        self._style, self._raider = style, Raider(self.dice, only_attacks=style.only_attacks)

    def decide(self, game: SagaGame) -> Command:
        run, state = game.run, game.state
        if state.offers:
            return self._pick(game)
        if state.gate:
            if game.refusal(Defend(0.0)):
                return tactics.act(game, self._style.hits_leftmost)
            return Defend(self.dice.pick(SCORES))
        if state.raid:
            looks_up = state.raid.realms.tick % LOOKS_EVERY == 0
            return (looks_up and _press_button(game, self._style)) or self._raider.tick(run)
        if command := _press_button(game, self._style) or self._build(run):
            return command
        if state.phase == "day":
            return Advance()
        lair = greed.lair_to_raid(Survey(run))
        return Raid(lair.id) if lair else OpenGate()

    def _pick(self, game: SagaGame) -> Pick:
        run, offer, style = game.run, game.state.offers[-1], self._style
        legal = {Pick(n): it for n, it in enumerate(offer.options) if not game.refusal(Pick(n))}
        lairs = {pick: it for pick, it in legal.items() if _is_lair(run, it)}
        if style.lairs == "every":
            legal = lairs or legal
        elif style.lairs == "fewest":
            legal = {pick: it for pick, it in legal.items() if pick not in lairs}
        if style.picks_at_random:
            prizes = [pick for pick, it in legal.items() if it.what not in ("gold", "leave")]
            return self.dice.pick(prizes or list(legal))
        picker = Picker(Survey(run), style.family)
        return max(legal, key=lambda pick: picker.worth(offer, legal[pick]))

    def _build(self, run: Run) -> Build | None:
        for card in run.state.road.hero.hand:
            if not self._keeps(run, card) and (cells := building.legal_cells(run, card.kind)):
                if self._style.places_at_random:
                    return Build(card.id, *self.dice.pick(cells))
                if run.tables.cards[card.kind].lair:
                    placing = greed.best_for_lair(Survey(run), card.kind)
                else:
                    placing = Survey(run).best_for_helper(card.kind)
                assert placing
                return Build(card.id, *placing.cell)
        return None

    def _keeps(self, run: Run, card: Card) -> bool:
        is_lair = run.tables.cards[card.kind].lair is not None
        return is_lair and self._style.lairs != "every" and not greed.can_face_another_lair(run)


def _is_lair(run: Run, option: Option) -> bool:
    return option.what == "card" and run.tables.cards[option.kind].lair is not None


def _press_button(game: SagaGame, style: Style) -> Command | None:
    """A flask, a shard, the horn or a withdrawal, on the road or in a raid."""
    run = game.run
    if _is_thirsty(run, style) and not game.refusal(Drink()):
        return Drink()
    if ready := [shard for shard in run.hero.shards if shard not in run.me.cooldowns]:
        enemies = run.field.enemies()
        if len(enemies) >= CROWD or any(run.creature(it).rank != "lesser" for it in enemies):
            return UseShard(ready[0])
    if run.state.road.battle and not game.refusal(SoundHorn()) and _is_worth_the_horn(run):
        return SoundHorn()
    if greed.reserve(run) < greed.TO_STAY_IN_A_RAID and not game.refusal(Withdraw()):
        return Withdraw()
    return None


def _is_worth_the_horn(run: Run) -> bool:
    """Whether the buildings can cope with the crowd, and it is large or the lap nearly over."""
    crowd, roused = len(run.field.enemies()) + len(rousing.lured(run)), rousing.rousable(run)
    power = sum(run.tier(it.id) for it in roused)
    if crowd > CROWD * (power + 1):
        return False
    work = crowd * power
    is_late = run.state.road.hero.place > LATE_IN_A_LAP * len(run.state.land.road)
    return work >= (1 if is_late or run.is_finale else 2 * CROWD)


def _is_thirsty(run: Run, style: Style) -> bool:
    """Whether to drink. Dawn refills the flasks, so it saves them only for the last door."""
    most = run.me.max_health
    if run.health < DESPERATE * most:
        return True
    is_sparing = style.spares_flasks or run.is_finale
    return not is_sparing and most - run.health >= stats.flask_heal(run)
