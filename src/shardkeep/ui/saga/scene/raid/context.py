"""Realms' context, over a raid's ruleset and the Saga game."""

from collections.abc import Sequence

from msgspec.structs import replace

from shardkeep.campaigns.realms.events import Damaged
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.engine.core.messages import Command, Event
from shardkeep.saga.bots.smart import SmartBot, Style
from shardkeep.saga.commands import Withdraw
from shardkeep.saga.events import Fired
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.state import NOBODY
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.saga.context import SagaContext


class RaidContext(RealmsContext):
    def __init__(self, outer: SagaContext, field: RaidField) -> None:
        super().__init__(outer.ui, outer.inner_session(RealmsGame(outer.game.setup, field.ruleset)))
        self._outer, self._field = outer, field
        self._stand_in = SmartBot(outer.game.setup.seed, Style(spares_flasks=True))

    @property
    def is_stopped(self) -> bool:
        return self._outer.is_waiting or self._field.raid.ending is not None

    @property
    def is_unaided(self) -> bool:
        """Whether the hero fights by himself, at the player's wish."""
        return self.ui.settings.unaided_raids and not self.bot

    def bots_command(self) -> Command | None:
        """Unaided, he uses his shards, and drinks only when in danger. He never withdraws."""
        if not self.is_unaided:
            return super().bots_command()
        command = self._stand_in.decide(self._outer.game)
        return None if isinstance(command, Withdraw) else command

    def announce(self, happened: Sequence[Event]) -> None:
        fired = {event.source for event in happened if type(event) is Fired}
        super().announce([self._marked(event, fired) for event in happened])

    def _marked(self, event: Event, fired: set[str]) -> Event:
        """Damage that nobody dealt and nothing fired is Bleed or Burn, which is shown as no hit."""
        if isinstance(event, Damaged) and event.source == NOBODY and event.cause.kind not in fired:
            body = self._field.body(event.target)
            is_burning = body and "bleeding" not in body.afflictions
            return replace(event, debuff="burning" if is_burning else "bleeding")
        return event
