"""The lost and found, where the merchants keep every item that was left on the ground (R37).

It holds one count for each kind of item, so it never fills and never grows beyond the item tables.
"""

from shardkeep.campaigns.realms import commands, events
from shardkeep.campaigns.realms.rules import inventory, shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.state import Loot
from shardkeep.engine.core.messages import Refusal, refuse


def hand_in(run: Run, loot: Loot) -> None:
    """Move an item from the ground to the lost and found."""
    kept = run.state.lost_and_found
    kept[loot.kind] = kept.pop(loot.kind, 0) + loot.count
    run.scene.loot.remove(loot)
    run.emit(events.Abandoned(loot.kind, loot.count))


def why_not_reclaim(run: Run, command: commands.Reclaim) -> Refusal | None:
    if shop.merchant_in_reach(run) is None:
        return refuse("reclaim_away")
    kept = run.state.lost_and_found.get(command.kind, 0)
    if not kept:
        return refuse("not_lost")
    if command.count > kept:
        return refuse("fewer_lost", count=kept)
    is_too_many = command.count > shop.room_for(run, command.kind)
    return inventory.no_room(run, command.kind) if is_too_many else None


def reclaim(run: Run, command: commands.Reclaim) -> None:
    kept = run.state.lost_and_found
    kept[command.kind] -= command.count
    if not kept[command.kind]:
        del kept[command.kind]
    shop.hand_over(run, command.kind, command.count)
    run.emit(events.Reclaimed(command.kind, command.count))
