"""The landing between battles, and the Keeper's door."""

from collections.abc import Callable

from rich.console import Group, RenderableType
from rich.text import Text

from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import HomeSight
from shardkeep.campaigns.story import story
from shardkeep.terminal.displays.page import Page, Space
from shardkeep.terminal.pages.widgets import Entry, accent_of, menu, purse, stats_text, text_page
from shardkeep.text import counted

END_STYLES = {"victory": "bold green", "defeat": "bold red"}


def home_page(
    game: KeeperGame, sight: HomeSight, entries: list[Entry], spell: Callable[[str], str]
) -> Page:
    report = _report(game, sight, spell)
    shards = f"{sum(shard.owned for shard in sight.shards)} of {len(sight.shards)} shards"
    gems = (("◆ ", "bold magenta") if shard.owned else ("◇ ", "dim") for shard in sight.shards)
    hero = Text.assemble(stats_text(sight.stats), "     ", *gems, shards)
    rule = Text(sight.place.rule, "italic")

    def draw(space: Space) -> RenderableType:
        for gap in ([Text()], []):
            news = [*report, *gap] if report else []
            drawing = Group(rule, *gap, *news, _stair(game, sight), hero, *gap, menu(entries))
            if space.height_of(drawing) <= space.height:
                break
        return drawing

    words = [
        *(line.plain for line in report),
        rule.plain,
        f"{stats_text(sight.stats).plain}. {shards}. {_boss_text(game, sight)}.",
        *(entry.in_words() for entry in entries if entry.is_locked),
    ]
    return Page(
        f"Stage {game.state.stage} · {sight.place.name}",
        draw,
        words,
        {entry.key: entry.label for entry in entries},
        status=spell(purse(game.state)),
        accent=accent_of(sight.place.kind),
        has_legend=False,
    )


def home_menu(game: KeeperGame, sight: HomeSight, timing: str | None) -> list[Entry]:
    """`timing` is the mini-game setting, where there is a choice."""
    shop, door = sight.token_shop_lock, sight.door_lock
    owned = sum(ware.owned for ware in sight.inventory)
    return [
        Entry("b", "Battle", _boss_text(game, sight) if sight.boss else "Climb the next step"),
        Entry("s", "Shop", f"{counted(len(sight.stock), 'item')} for sale"),
        Entry("t", "Token Shop", shop or "Trade tokens for shards", bool(shop)),
        Entry("i", "Inventory", counted(owned, "item")),
        Entry("k", "Keeper", door or "The door is open", bool(door)),
        Entry("p", "Practice", "Try the bosses' mini-games"),
        *([Entry("m", "Mini-games", timing)] if timing else []),
        Entry("l", "Log", "Read the last battle"),
        Entry("q", "Quit", "Save and leave"),
    ]


def _report(game: KeeperGame, sight: HomeSight, spell: Callable[[str], str]) -> list[Text]:
    if not (report := sight.report):
        return []
    end = (narration.ending(report.end, report.killer), END_STYLES.get(report.end, "bold"))
    lines = [Text.assemble(end, (f" {spell(narration.report_text(report))}".rstrip(), "yellow"))]
    if not game.outcome:
        remark = story().remark(game.setup.campaign, report.end, game.state.tally.battles)
        lines.append(Text.assemble(("The Keeper: ", "magenta"), (remark, "italic magenta")))
    return lines


def _boss_text(game: KeeperGame, sight: HomeSight) -> str:
    if sight.boss:
        return f"{game.run.tables.enemies[sight.boss].name} holds this stage"
    return f"A boss in {counted(sight.stages_to_boss, 'stage')}"


def _stair(game: KeeperGame, sight: HomeSight) -> Text:
    ahead = sight.stages_to_boss
    behind = min(game.run.rules.bosses.every - 1 - ahead, game.state.stage - 1)
    steps = [("●━", "green")] * behind + [("@", "bold cyan")] + [("─○", "dim")] * (ahead - 1)
    steps += [("─", "dim"), ("◆", "bold red")] * bool(ahead)
    return Text.assemble(*steps, "  ", (_boss_text(game, sight), "bold red" if sight.boss else ""))


def door_page(sight: HomeSight) -> Page:
    lines: list[Text | str] = [
        narration.DOOR,
        "",
        Text.assemble("With your items:  ", stats_text(sight.stats)),
        Text.assemble("Without them:     ", stats_text(sight.bare_stats)),
    ]
    return text_page("The Keeper's door", lines, {"y": "Go in", "escape": "Not yet"})
