"""What the rest of this turn would cost if no enemy died, found by playing it out on a copy.

The copy's dice never let a chance come up, and mini-games score 0. So the forecast is exact
wherever chance plays no part, and no rule is written a second time.
"""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll
from shardkeep.campaigns.keeper.rules import turns
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, Battle, Enemy
from shardkeep.engine.core.dice import LucklessDice


class Forecast(NamedTuple):
    total: int  # without what is hidden
    is_lethal: bool
    hides_more: bool  # a masked attack or an unseen secret is coming too
    blow: int = 0  # the part of the total that the waiting mini-game is played against


def defended_blow(battle: Battle, happened: Iterable[object]) -> int:
    """The first wound that the hero takes from the attacker in a battle's waiting mini-game."""
    for event in happened if battle.minigame else ():
        if isinstance(event, events.Damaged) and (event.source, event.target) == (
            battle.queue[0],
            HERO,
        ):
            return event.amount or 0
    return 0


def is_known(run: Run, enemy: Enemy, key: str) -> bool:
    """A secret behaviour is known once it has been witnessed (K33)."""
    return not run.traits_of(enemy).by_key[key].is_secret or enemy.kind in run.state.witnessed


def forecast(run: Run, score: float = 0.0) -> Forecast:
    state = run.state
    battle = msgspec.convert(msgspec.to_builtins(run.battle), Battle)
    lists = {"items": list(state.items), "witnessed": list(state.witnessed)}
    copy = msgspec.structs.replace(state, battle=battle, wounds=None, encounter=None, **lists)
    preview = Run(run.content, run.mode_id, copy, LucklessDice())
    preview.is_forecast, preview.loadout = True, run.loadout
    hides_more = _drop_what_is_hidden(preview)
    if not battle.minigame:
        for hazard in preview.hazards * battle.actions:  # the actions left may have a price
            hazard.after_action(preview, SharedRoll())
        turns.queue_enemies(preview)
    battle.score = score
    turns.resolve_intents(preview)
    wounds = (e for e in preview.events if isinstance(e, events.Damaged) and e.target == HERO)
    total, blow = sum(it.amount or 0 for it in wounds), defended_blow(run.battle, preview.events)
    return Forecast(total, not battle.health, hides_more, blow)


def _drop_what_is_hidden(run: Run) -> bool:
    hides_more = False
    for enemy in run.battle.enemies:
        if intent := enemy.intent:
            known = [key for key in intent.moves if is_known(run, enemy, key)]
            is_masked = run.spec(enemy).is_masked and intent.damage is not None
            hides_more |= is_masked or known != intent.moves
            intent.moves, intent.damage = known, None if is_masked else intent.damage
    return hides_more
