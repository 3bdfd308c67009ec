"""Where in the bag each item is shown. Nothing shifts under a mouse that may be about to click."""

from collections.abc import Container, Sequence

from shardkeep.campaigns.loop.state import Item

Pockets = list[Item | None]


def closed_up(bag: Sequence[Item], size: int) -> Pockets:
    return [*bag, *[None] * (size - len(bag))]


def kept_still(shown: Pockets, bag: Sequence[Item], finds: Container[int]) -> Pockets:
    """What has gone leaves a gap. The gaps close only when one of the `finds` needs the room."""
    pockets = [item if item in bag else None for item in shown]
    for item in bag:
        if item not in pockets:
            end = max((place + 1 for place, held in enumerate(pockets) if held), default=0)
            if end == len(pockets) and item.id in finds:
                return closed_up(bag, len(pockets))
            pockets[end if end < len(pockets) else pockets.index(None)] = item
    return pockets
