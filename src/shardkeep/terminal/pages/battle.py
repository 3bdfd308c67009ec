"""The battle, and the pages that open from it."""

from collections.abc import Mapping

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import BattleSight, Foe
from shardkeep.terminal.displays.page import Page, Space
from shardkeep.terminal.log import Log
from shardkeep.terminal.pages.enemies import foe_in_words, foe_table
from shardkeep.terminal.pages.widgets import accent_of, bar, text_page
from shardkeep.text import counted

LEAST_LOG = 4  # lines, with its heading
HERO_BAR = 20


def battle_page(
    sight: BattleSight, stage: int, log: Log, keys: Mapping[str, str], hint: str | None = None
) -> Page:
    advice = narration.HOPELESS if sight.is_hopeless else hint
    words = [
        sight.place.rule,
        *(f"{countdown}." for countdown in sight.countdowns),
        *map(foe_in_words, sight.foes),
        f"You have {sight.health:,} of {sight.max_health:,} HP and "
        f"{counted(sight.actions, 'action')}. Heal restores {sight.heal:,}.",
        ". ".join(filter(None, [_incoming(sight), narration.danger_text(sight)])),
        *filter(None, [advice]),
    ]
    where = f"The Keeper, stage {sight.act}" if sight.act else f"Stage {stage}"
    return Page(
        f"{where} · {sight.place.name}",
        lambda space: _draw(sight, log, advice, space),
        words,
        keys,
        status=f"Turn {sight.turn}",
        accent=accent_of(sight.place.kind),
    )


def _draw(sight: BattleSight, log: Log, advice: str | None, space: Space) -> RenderableType:
    """The roomiest layout that leaves the log its lines, or else the tightest."""
    top = [Text(sight.place.rule, "italic"), Text(" · ".join(sight.countdowns), "yellow")]
    bottom = [_hero(sight, space.width), _threat(sight)]
    if advice:
        bottom.append(Text(advice, "bold red" if sight.is_hopeless else "cyan"))
    for gap, is_brief in (([Text()], False), ([Text()], True), ([], True)):
        foes = foe_table(sight.foes, space.width, is_brief)
        field = Group(*top, *gap, foes, *gap, *bottom, *gap)
        if (left := space.height - space.height_of(field)) >= LEAST_LOG:
            break
    return Group(field, *_log_tail(log, space, left - 1))


def _hero(sight: BattleSight, width: int) -> Text:
    return Text.assemble(
        ("You ", "bold"),
        bar(sight.health / sight.max_health, min(HERO_BAR, width // 4)),
        (f" {sight.health:,}/{sight.max_health:,}", "bold"),
        "   Attack ",
        (f"{sight.attack:,}", "bold yellow"),
        "  Heal ",
        (f"{sight.heal:,}", "bold green"),
        "  Actions ",
        ("●" * sight.actions or "none", "bold cyan"),
    )


def _incoming(sight: BattleSight) -> str:
    return f"Incoming: {narration.incoming_text(sight)}"


def _threat(sight: BattleSight) -> Text:
    line = Text.assemble((_incoming(sight), "bold red" if sight.incoming.total else "bold"))
    if danger := narration.danger_text(sight):
        line.append("  ").append(f" {danger} ", "bold reverse red")
    return line


def _log_tail(log: Log, space: Space, room: int) -> list[RenderableType]:
    if room < 1:
        return []
    rows: list[tuple[Text, bool]] = []
    for index, line in enumerate(log.lines[-room:], max(0, len(log.lines) - room)):
        is_news = index >= log.news_from
        text = line if is_news else Text(line.plain, "dim")
        rows += [(row, is_news) for row in text.wrap(space.console, space.width)]
    is_cut = len(log.news) > room or any(is_news for _, is_news in rows[:-room])
    heading = Text("Log: more happened, press l", "cyan") if is_cut else Text("Log", "dim")
    return [Rule(heading, style="dim", align="left"), *(row for row, _ in rows[-room:])]


def log_page(log: Log) -> Page:
    return text_page("Log", log.lines or ["Nothing has happened yet."])._replace(opens_at_end=True)


def inspect_page(sight: BattleSight, dread: str) -> Page:
    lines: list[Text | str] = []
    for foe in sight.foes:
        lines += [_inspected(foe), f"   Now: {narration.intent_text(foe.intent)}."]
        lines += [f"   {note}" for note in foe.notes]
    place = sight.place
    lines += ["", Text(place.name, "bold"), *(f"   {d}" for d in place.details or [place.rule])]
    lines += ["", Text("Dread", "bold"), f"   {dread}"]
    if sight.perks:
        lines += ["", Text("Your items", "bold"), *(f"   {perk}" for perk in sight.perks)]
    if sight.shattered:
        lines += ["", f"{counted(len(sight.shattered), 'shard')} shattered for this fight."]
    return text_page("Inspect", lines)


def _inspected(foe: Foe) -> Text:
    shown = narration.shown
    return Text.assemble(
        (f"{foe.number}. {foe.name}", "bold"),
        f": HP {shown(foe.health)} of {shown(foe.max_health)}, damage {shown(foe.damage)}, "
        f"dodge {foe.dodge}%.",
    )


def flee_page(sight: BattleSight, terms: list[str]) -> Page:
    lines = [narration.HOPELESS] if sight.is_hopeless else terms
    return text_page("Flee", lines, {"y": "Flee", "escape": "Stay and fight"})
