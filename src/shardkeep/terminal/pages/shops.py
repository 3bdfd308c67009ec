"""The two shops and the inventory."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Group
from rich.table import Table
from rich.text import Text

from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.text.narration import bonuses, stat_changes
from shardkeep.campaigns.keeper.view import HomeSight, Ware
from shardkeep.terminal.displays.frame import KEY_STYLE
from shardkeep.terminal.displays.page import BACK, Page
from shardkeep.terminal.pages.widgets import accent_of, stats_text


class Offer(NamedTuple):
    key: str
    name: str
    ware: Ware | None  # None once it is bought
    price: str = ""
    refusal: str | None = None


def shop_page(title: str, sight: HomeSight, offers: Sequence[Offer], purse: str) -> Page:
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="dim")
    for heading in ("", "Item", "Price", "Own"):
        table.add_column(heading, justify="left" if heading == "Item" else "right", no_wrap=True)
    table.add_column("If you buy it")
    words = [f"{stats_text(sight.stats).plain}."]
    for key, name, ware, price, refusal in offers:
        if ware is None:
            table.add_row("", Text(name, "dim"), "", "", Text("Yours", "green"))
            continue
        table.add_row(
            Text(key, "dim" if refusal else KEY_STYLE),
            Text(name, "dim" if refusal else "bold"),
            Text(price, "red" if refusal else "yellow"),
            str(ware.owned or ""),
            _promise(sight.stats, ware),
        )
        words.append(_offer_in_words(sight.stats, ware, f"{key}. {name}, {price}.", refusal))
    drawing = Group(Text(), stats_text(sight.stats), Text(), table)
    keys = {offer.key: "Buy" for offer in offers} | BACK
    return Page(title, lambda _: drawing, words, keys, purse, accent_of(sight.place.kind))


def with_undo(page: Page, key: str, refund: str) -> Page:
    """A shop's page, with the offer to take back the latest purchase."""
    offer = f"Undo: return the {refund}."
    line = Text.assemble((key, KEY_STYLE), f"  {offer}")
    buying = {name: label for name, label in page.keys.items() if name not in BACK}
    return page._replace(
        draw=lambda space: Group(page.draw(space), Text(), line),
        words=[*page.words, f"{key}. {offer}"],
        keys=buying | {key: "Undo"} | BACK,
    )


def _promise(stats: Stats, ware: Ware) -> Text:
    changes = Text(", ").join(
        Text.assemble(f"{name} {old:,} → ", (f"{new:,}", "bold green"))
        for name, old, new in stat_changes(stats, ware.after)
    )
    return Text("\n").join(filter(None, [changes, Text(" ".join(ware.effects), "cyan")]))


def _offer_in_words(stats: Stats, ware: Ware, heading: str, refusal: str | None) -> str:
    changes = [f"{name} from {a:,} to {b:,}." for name, a, b in stat_changes(stats, ware.after)]
    owned = f"You own {ware.owned}." if ware.owned else None
    reason = None if refusal in ware.effects else refusal
    return " ".join(filter(None, [heading, *changes, *ware.effects, owned, reason]))


def inventory_page(sight: HomeSight, purse: str) -> Page:
    wares = [*(shard for shard in sight.shards if shard.owned), *sight.inventory]
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    words = []
    for ware in wares:
        is_shard = ware in sight.shards
        gives = bonuses(ware.gives)
        facts = [f"{gives}{' each' * (ware.owned > 1)}."] if gives else []
        about = " ".join(facts + ([] if is_shard else ware.effects))
        name = Text(ware.name, "bold magenta" if is_shard else "bold")
        table.add_row("◆" if is_shard else f"{ware.owned}×", name, Text(about))
        words.append(f"{ware.owned} {ware.name}: {about}")
    nothing = [] if wares else ["You carry nothing yet. Shops sell items, and enemies drop them."]
    stats = stats_text(sight.stats)
    drawing = Group(Text(), stats, Text(), table, *map(Text, nothing))
    words = [f"{stats.plain}.", *words, *nothing]
    return Page("Inventory", lambda _: drawing, words, BACK, purse, accent_of(sight.place.kind))
