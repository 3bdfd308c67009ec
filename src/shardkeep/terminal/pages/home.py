"""The pages between battles: home, the Keeper's door, the two shops and the inventory."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.narration import bonuses, stat_changes
from shardkeep.campaigns.keeper.view import (
    HomeView,
    Readiness,
    Ware,
    see_boss_readiness,
    see_door_readiness,
)
from shardkeep.campaigns.story import story
from shardkeep.terminal.displays.page import KEY_STYLE, Page, Space, back_key
from shardkeep.terminal.pages.widgets import Entry, accent_of, menu, purse, stats_text, text_page
from shardkeep.text import in_context, listed, number, tr, tr_count
from shardkeep.text.punctuation import COMMA, STOP, joined, labelled, paragraph, with_stop

END_STYLES = {"victory": "bold green", "defeat": "bold red"}
ODDS_STYLES = {"ready": "green", "even": "yellow", "risky": "red", "outmatched": "bold red"}


class Offer(NamedTuple):
    key: str
    name: str
    ware: Ware | None  # None once it is bought
    price: str = ""
    refusal: str | None = None


def shop_page(title: str, view: HomeView, offers: Sequence[Offer], purse: str) -> Page:
    table = Table(box=None, padding=(0, 2, 0, 0), pad_edge=False, header_style="dim")
    table.add_column(justify="right", no_wrap=True)
    table.add_column(tr("Item"), no_wrap=True)
    for heading in (tr("Price"), tr("Own")):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(tr("If you buy it"))
    words = [with_stop(stats_text(view.stats).plain)]
    for key, name, ware, price, refusal in offers:
        if ware is None:
            table.add_row("", Text(name, "dim"), "", "", Text(tr("Yours"), "green"))
            continue
        table.add_row(
            Text(key, "dim" if refusal else KEY_STYLE),
            Text(name, "dim" if refusal else "bold"),
            Text(price, "red" if refusal else "yellow"),
            str(ware.owned or ""),
            _promise(view.stats, ware),
        )
        heading = f"{key}. {with_stop(joined(COMMA, [name, price]))}"
        words.append(_offer_in_words(view.stats, ware, heading, refusal))
    has_specials = view.special_rule and any(it.ware and it.ware.is_special for it in offers)
    rules = [view.special_rule] if has_specials else []
    words += rules
    notes = [Text(rule, "cyan") for rule in rules]
    drawing = Group(Text(), stats_text(view.stats), *notes, Text(), table)
    keys = {offer.key: tr("Buy") for offer in offers} | back_key()
    return Page(title, lambda _: drawing, words, keys, purse, accent_of(view.place.kind))


def with_undo(page: Page, key: str, refund: str) -> Page:
    """A shop's page, with the offer to take back the latest purchase."""
    offer = tr("Undo: return the {refund}.", refund=refund)
    line = Text.assemble((key, KEY_STYLE), f"  {offer}")
    buying = {name: label for name, label in page.keys.items() if name not in back_key()}
    return page._replace(
        draw=lambda space: Group(page.draw(space), Text(), line),
        words=[*page.words, f"{key}. {offer}"],
        keys=buying | {key: tr("Undo")} | back_key(),
    )


def _promise(stats: Stats, ware: Ware) -> Text:
    changes = Text(tr(COMMA)).join(
        Text.assemble(f"{name} {number(old)} → ", (number(new), "bold green"))
        for name, old, new in stat_changes(stats, ware.after)
    )
    return Text("\n").join(filter(None, [changes, Text(paragraph(ware.effects), "cyan")]))


def _offer_in_words(stats: Stats, ware: Ware, heading: str, refusal: str | None) -> str:
    changes = [
        tr("{stat} from {old} to {new}.", stat=name, old=old, new=new)
        for name, old, new in stat_changes(stats, ware.after)
    ]
    owned = tr("You own {owned}.", owned=ware.owned) if ware.owned else None
    reason = None if ware.adds_nothing else refusal
    return paragraph([heading, *changes, *ware.effects, owned, reason])


def inventory_page(view: HomeView, purse: str) -> Page:
    wares = [*(shard for shard in view.shards if shard.owned), *view.inventory]
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    words = []
    for ware in wares:
        is_shard = ware in view.shards
        gives = bonuses(ware.gives)
        fact = tr("{bonuses} each.", bonuses=gives) if ware.owned > 1 else with_stop(gives)
        facts = [fact] if gives else []
        about = paragraph(facts + ([] if is_shard else ware.effects))
        name = Text(ware.name, "bold magenta" if is_shard else "bold")
        table.add_row("◆" if is_shard else f"{ware.owned}×", name, Text(about))
        words.append(labelled(f"{ware.owned} {ware.name}", about))
    nothing = (
        [] if wares else [tr("You carry nothing yet. Shops sell items, and enemies drop them.")]
    )
    stats = stats_text(view.stats)
    drawing = Group(Text(), stats, Text(), table, *map(Text, nothing))
    words = [with_stop(stats.plain), *words, *nothing]
    return Page(
        tr("Inventory"), lambda _: drawing, words, back_key(), purse, accent_of(view.place.kind)
    )


def home_page(
    game: KeeperGame, view: HomeView, entries: list[Entry], spell: Callable[[str], str]
) -> Page:
    report = _report(game, view, spell)
    held = sum(shard.owned for shard in view.shards)
    shards = tr_count(
        "{done} of {count} shard", "{done} of {count} shards", len(view.shards), done=held
    )
    gems = (("◆ ", "bold magenta") if shard.owned else ("◇ ", "dim") for shard in view.shards)
    hero = Text.assemble(stats_text(view.stats), "     ", *gems, shards)
    rule, boss_odds = Text(view.place.rule, "italic"), see_boss_readiness(game.run)

    def draw(space: Space) -> RenderableType:
        for gap in ([Text()], []):
            news = [*report, *gap] if report else []
            drawing = Group(rule, *gap, *news, _stair(game, view), hero, *gap, menu(entries))
            if space.height_of(drawing) <= space.height:
                break
        return drawing

    words = [
        *(line.plain for line in report),
        rule.plain,
        with_stop(stats_text(view.stats).plain, shards, _boss_text(game, view)),
        *([boss_odds.verdict] if boss_odds else []),
        *(entry.in_words() for entry in entries if entry.is_locked),
    ]
    return Page(
        tr("Stage {stage} · {location}", stage=game.state.stage, location=view.place.name),
        draw,
        words,
        {entry.key: entry.label for entry in entries},
        status=spell(purse(game.state)),
        accent=accent_of(view.place.kind),
        has_legend=False,
    )


def home_menu(game: KeeperGame, view: HomeView, timing: str | None) -> list[Entry]:
    """`timing` is the mini-game setting, where there is a choice."""
    shop, door = view.token_shop_lock, view.door_lock
    owned = sum(ware.owned for ware in view.inventory)
    battle = _boss_text(game, view) if view.boss else tr("Climb the next step")
    opening = door or _with_odds(tr("The door is open"), see_door_readiness(game.run))
    return [
        Entry("b", tr("Battle"), _with_odds(battle, see_boss_readiness(game.run))),
        Entry(
            "s",
            tr("Shop"),
            tr_count("{count} item for sale", "{count} items for sale", len(view.stock)),
        ),
        Entry("t", tr("Token Shop"), shop or tr("Trade tokens for shards"), bool(shop)),
        Entry("i", tr("Inventory"), tr_count("{count} item", "{count} items", owned)),
        Entry("k", tr(in_context("the last boss", "Keeper")), opening, bool(door)),
        Entry("p", tr("Practice"), tr("Try the bosses' mini-games")),
        *([Entry("m", tr("Mini-games"), timing)] if timing else []),
        Entry("l", tr("Log"), tr("Read the last battle")),
        Entry("q", tr("Quit"), tr("Save and leave")),
    ]


def _with_odds(text: str, readiness: Readiness | None) -> str:
    return f"{text} · {readiness.label}" if readiness else text


def _report(game: KeeperGame, view: HomeView, spell: Callable[[str], str]) -> list[Text]:
    if not (report := view.report):
        return []
    tables = game.run.tables
    rewards = (spell(reward.text) for reward in narration.rewards(tables, report, view))
    end = narration.ending(tables, report.end, report.killer)
    lines = [Text(paragraph([end, *rewards]))]
    lines[0].stylize(END_STYLES.get(report.end, "bold"), 0, len(end))
    lines[0].stylize("yellow", len(end))
    if not game.outcome:
        remark = story().remark(game.setup.campaign, report.end, game.state.tally.battles)
        lines.append(
            Text.assemble((labelled(tr("The Keeper"), ""), "magenta"), (remark, "italic magenta"))
        )
    return lines


def _boss_text(game: KeeperGame, view: HomeView) -> str:
    if view.boss:
        return tr("{boss} holds this stage", boss=game.run.tables.enemies[view.boss].name)
    return tr_count("A boss in {count} stage", "A boss in {count} stages", view.stages_to_boss)


def _stair(game: KeeperGame, view: HomeView) -> Text:
    ahead = view.stages_to_boss
    behind = min(game.run.rules.bosses.every - 1 - ahead, game.state.stage - 1)
    steps = [("●━", "green")] * behind + [("@", "bold cyan")] + [("─○", "dim")] * (ahead - 1)
    if ahead:
        steps += [("─", "dim"), ("◆", "bold red")]
    return Text.assemble(*steps, "  ", (_boss_text(game, view), "bold red" if view.boss else ""))


def door_page(view: HomeView, readiness: Readiness) -> Page:
    shards = listed(shard.name for shard in view.shards if shard.owned)
    equipped, bare = tr("With your items:"), tr("Without them:")
    margin = max(cell_len(equipped), cell_len(bare)) + 2
    lines: list[Text | str] = [
        tr(narration.DOOR),
        "",
        Text(tr("In the door: {shards}.", shards=shards), "magenta"),
        "",
        Text.assemble(set_cell_size(equipped, margin), stats_text(view.stats)),
        Text.assemble(set_cell_size(bare, margin), stats_text(view.bare_stats)),
        "",
        Text(joined(STOP, [readiness.label, readiness.verdict]), ODDS_STYLES[readiness.odds]),
        Text(readiness.basis, "dim"),
    ]
    return text_page(tr("The Keeper's door"), lines, {"y": tr("Go in"), "escape": tr("Not yet")})
