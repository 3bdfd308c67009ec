"""Sells items and shards until the player leaves the shop."""

from collections.abc import Callable

from shardkeep.campaigns.keeper.commands import Buy, BuyShard
from shardkeep.campaigns.keeper.narration import COIN, TOKEN
from shardkeep.campaigns.keeper.sight import HomeSight, Ware, see_home
from shardkeep.engine.messages import Command
from shardkeep.terminal.pages.parts import purse
from shardkeep.terminal.pages.wares import Offer, shop_page
from shardkeep.terminal.sitting import Sitting

KEYS = "123456789abcdefghijklmoprstuvwxyz"  # n and q lead back


def visit_shop(sitting: Sitting) -> None:
    _trade(sitting, "Shop", lambda sight: sight.stock, Buy, COIN)


def visit_token_shop(sitting: Sitting) -> None:
    def missing(sight: HomeSight) -> list[Ware]:
        return [shard for shard in sight.shards if not shard.owned]

    _trade(sitting, "Token Shop", missing, BuyShard, TOKEN)


def _trade(
    sitting: Sitting,
    title: str,
    on_sale: Callable[[HomeSight], list[Ware]],
    buy: Callable[[str], Command],
    currency: str,
) -> None:
    game, display = sitting.game, sitting.display
    # Each ware keeps its key for the whole visit, so a key pressed twice buys nothing else.
    shelf = dict(zip(KEYS, on_sale(see_home(game.run)), strict=False))
    if not shelf:
        display.tell(f"The {title} has nothing left to sell you.")
    while shelf:
        sight = see_home(game.run)
        left = {ware.kind: ware for ware in on_sale(sight)}
        offers = [
            Offer(
                key,
                ware.name,
                left.get(ware.kind),
                display.spell(f"{ware.price:,} {currency}"),
                game.refusal(buy(ware.kind)),
            )
            for key, ware in shelf.items()
        ]
        key = display.ask(shop_page(title, sight, offers, display.spell(purse(game.state))))
        if key == "escape":
            return
        sitting.attempt(buy(shelf[key].kind))
