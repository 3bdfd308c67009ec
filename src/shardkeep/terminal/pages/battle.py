"""The battle page, with its table of enemies, and the pages that open from it."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from shardkeep.campaigns.keeper.behaviours.hooks import Omen
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import MASK, shown
from shardkeep.campaigns.keeper.text.narration import intent_text
from shardkeep.campaigns.keeper.view import BattleView, Foe, Sign
from shardkeep.terminal.displays.page import KEY_STYLE, Page, Space
from shardkeep.terminal.log import Log
from shardkeep.terminal.pages.widgets import accent_of, bar, text_page
from shardkeep.text import in_context, number, tr, tr_count, tr_later
from shardkeep.text.punctuation import COMMA, STOP, joined, labelled, paragraph, with_stop

LEAST_LOG = 4  # lines, with its heading
HERO_BAR = 20
# A word for when the sentence does not fit, and a colour.
OMENS: dict[Omen, tuple[str, str]] = {
    "attack": (in_context("a stat", "Attack"), "red"),
    "miss": (tr_later("Miss"), "dim"),
    "wait": (tr_later("Wait"), "dim"),
    "charge": (tr_later("Charge"), "yellow"),
    "summon": (tr_later("Summon"), "magenta"),
    "heal": (in_context("a stat", "Heal"), "green"),
    "drain": (tr_later("Drain"), "red"),
    "halve": (tr_later("Drain"), "red"),
    "empower": (tr_later("Empower"), "yellow"),
    "slow": (tr_later("Your actions:"), "blue"),
    "repeat": (tr_later("Repeat attacks"), "red"),
    "swap": (tr_later("Swap HP"), "cyan"),
    "dodge": (tr_later("Party dodge"), "cyan"),
    "hurt": (tr_later("Backfire"), "yellow"),
    "burst": (tr_later("Burst"), "yellow"),
    "shatter": (tr_later("Shatter"), "magenta"),
    "secret": (MASK, "bold magenta"),
}
HEADINGS = (
    "",
    tr_later("Enemy"),
    "",
    tr_later("HP"),
    tr_later("Takes"),
    in_context("a stat", "Dodge"),
    tr_later("Intent"),
)
SHORTEST_NAME, NARROWEST_INTENT, NARROWEST_BAR, WIDEST_BAR = 12, 24, 5, 14


def health_text(foe: Foe) -> str:
    return MASK if foe.health is None else f"{shown(foe.health)}/{shown(foe.max_health)}"


def foe_in_words(foe: Foe) -> str:
    health = tr("HP unknown")
    if foe.health is not None:
        health = tr("HP {health} of {most}", health=foe.health, most=shown(foe.max_health))
    odds = [tr("You would deal {damage}", damage=foe.blow)]
    if foe.dodge:
        odds.append(tr("{chance}% dodge", chance=foe.dodge))
    if foe.block:
        odds.append(tr("{chance}% block", chance=foe.block))
    target = tr("Cannot be targeted") if foe.is_shielded else joined(COMMA, odds)
    who = joined(COMMA, [foe.name, health])
    return f"{foe.number}. {with_stop(who, intent_text(foe.intent), target)}"


def foe_table(foes: Sequence[Foe], width: int, is_brief: bool) -> Table:
    """Brief rows shorten names and intents so that each takes one line."""
    headings = [tr(heading) if heading else "" for heading in HEADINGS]
    figures = [(health_text(foe), _blow_text(foe), f"{foe.dodge}%") for foe in foes]
    widths = [max(map(len, column)) for column in zip(headings[3:6], *figures, strict=True)]
    left = width - sum(widths) - len(HEADINGS) - 1
    longest = max(cell_len(foe.name) for foe in foes) + 1
    name = min(longest, max(SHORTEST_NAME, left - NARROWEST_BAR - NARROWEST_INTENT))
    gauge = max(NARROWEST_BAR, min(WIDEST_BAR, (left - name - NARROWEST_INTENT) // 2))
    if left - name - gauge < SHORTEST_NAME:  # the figures say all that the bar does
        gauge = 1
    intent = max(1, left - name - gauge)

    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, header_style="dim")
    table.add_column(width=1)
    table.add_column(headings[1], width=name, no_wrap=is_brief)
    table.add_column(width=gauge)
    for heading, figure in zip(headings[3:6], widths, strict=True):
        table.add_column(heading, width=figure, justify="right", no_wrap=True)
    table.add_column(headings[6], width=intent)
    for foe, (health, blow, dodge) in zip(foes, figures, strict=True):
        is_kill = foe.health is not None and foe.blow >= foe.health and not foe.is_shielded
        table.add_row(
            Text(str(foe.number), "dim" if foe.is_shielded else KEY_STYLE),
            Text(foe.name, "bold magenta" if foe.is_boss else "bold"),
            _health_bar(foe, gauge),
            Text(health),
            Text(blow, "bold green" if is_kill else ""),
            Text(dodge, "cyan" if foe.dodge else "dim"),
            _intent(foe, is_brief and cell_len(intent_text(foe.intent)) > intent),
        )
    return table


def _blow_text(foe: Foe) -> str:
    return tr("safe") if foe.is_shielded else number(foe.blow)


def _health_bar(foe: Foe, width: int) -> Text:
    if foe.health is None or foe.max_health is None:
        return Text("?" * width, "magenta")
    return bar(foe.health / foe.max_health, width)


def _intent(foe: Foe, is_brief: bool) -> Text:
    parts = (
        Text(_brief(sign, foe.damage is None) if is_brief else sign.text, OMENS[sign.omen][1])
        for sign in foe.intent
    )
    return Text(", " if is_brief else ". ").join(parts)


def _brief(sign: Sign, is_masked: bool) -> str:
    if sign.brief:
        return sign.brief
    word = tr(OMENS[sign.omen][0])
    if sign.amount is not None:
        return f"{word} {number(sign.amount)}{sign.unit}"
    return f"{word} {MASK}" if is_masked and sign.omen not in ("miss", "wait", "secret") else word


def battle_page(
    view: BattleView, stage: int, log: Log, keys: Mapping[str, str], hint: str | None = None
) -> Page:
    advice = tr(narration.HOPELESS) if view.is_hopeless else hint
    words = [
        view.place.rule,
        *filter(None, [_party_text(view)]),
        *(with_stop(countdown.text) for countdown in view.countdowns),
        *map(foe_in_words, view.foes),
        tr_count(
            "You have {health} of {most} HP and {count} action. Heal restores {heal}.",
            "You have {health} of {most} HP and {count} actions. Heal restores {heal}.",
            view.actions,
            health=view.health,
            most=view.max_health,
            heal=view.heal,
        ),
        joined(STOP, [_incoming(view), narration.danger_text(view)]),
        *filter(None, [advice]),
    ]
    where = (
        tr("The Keeper, stage {act}", act=view.act)
        if view.act
        else tr("Stage {stage}", stage=stage)
    )
    return Page(
        f"{where} · {view.place.name}",
        lambda space: _draw(view, log, advice, space),
        words,
        keys,
        status=tr("Turn {turn}", turn=view.turn),
        accent=accent_of(view.place.kind),
    )


def _party_text(view: BattleView) -> str:
    return paragraph([with_stop(view.party.name), view.party.about]) if view.party else ""


def _draw(view: BattleView, log: Log, advice: str | None, space: Space) -> RenderableType:
    """The roomiest layout that leaves the log its lines, or else the tightest."""
    top = [
        Text(view.place.rule, "italic"),
        Text(" · ".join(countdown.text for countdown in view.countdowns), "yellow"),
        *([Text(_party_text(view), "magenta")] if view.party else []),
    ]
    bottom = [_hero(view, space.width), _threat(view)]
    if advice:
        bottom.append(Text(advice, "bold red" if view.is_hopeless else "cyan"))
    for gap, is_brief in (([Text()], False), ([Text()], True), ([], True)):
        foes = foe_table(view.foes, space.width, is_brief)
        field = Group(*top, *gap, foes, *gap, *bottom, *gap)
        if (left := space.height - space.height_of(field)) >= LEAST_LOG:
            break
    return Group(field, *_log_tail(log, space, left - 1))


def _hero(view: BattleView, width: int) -> Text:
    return Text.assemble(
        (f"{tr('You')} ", "bold"),
        bar(view.health / view.max_health, min(HERO_BAR, width // 4)),
        (f" {number(view.health)}/{number(view.max_health)}", "bold"),
        f"   {tr(in_context('a stat', 'Attack'))} ",
        (number(view.attack), "bold yellow"),
        f"  {tr(in_context('a stat', 'Heal'))} ",
        (number(view.heal), "bold green"),
        f"  {tr('Actions')} ",
        ("●" * view.actions or tr(in_context("no actions left", "none")), "bold cyan"),
    )


def _incoming(view: BattleView) -> str:
    return tr("Incoming: {damage}", damage=narration.incoming_text(view))


def _threat(view: BattleView) -> Text:
    line = Text.assemble((_incoming(view), "bold red" if view.incoming.total else "bold"))
    if danger := narration.danger_text(view):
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
    heading = Text(tr("Log: more happened, press l"), "cyan") if is_cut else Text(tr("Log"), "dim")
    return [Rule(heading, style="dim", align="left"), *(row for row, _ in rows[-room:])]


def log_page(log: Log) -> Page:
    return text_page(tr("Log"), log.lines or [tr("Nothing has happened yet.")])._replace(
        opens_at_end=True
    )


def inspect_page(view: BattleView, dread: str) -> Page:
    lines: list[Text | str] = []
    for foe in view.foes:
        lines += [_inspected(foe), "   " + tr("Now: {intent}.", intent=intent_text(foe.intent))]
        lines += [f"   {note}" for note in foe.notes]
    place = view.place
    lines += ["", Text(place.name, "bold"), *(f"   {d}" for d in place.details or [place.rule])]
    lines += ["", Text(tr("Dread"), "bold"), f"   {dread}"]
    if view.perks:
        lines += ["", Text(tr("Your items"), "bold"), *(f"   {perk}" for perk in view.perks)]
    if view.shattered:
        lines += [
            "",
            tr_count(
                "{count} shard shattered for this fight.",
                "{count} shards shattered for this fight.",
                len(view.shattered),
            ),
        ]
    return text_page(tr("Inspect"), lines)


def _inspected(foe: Foe) -> Text:
    numbers = tr(
        "HP {health} of {most}, damage {damage}, dodge {dodge}%.",
        health=shown(foe.health),
        most=shown(foe.max_health),
        damage=shown(foe.damage),
        dodge=foe.dodge,
    )
    return Text.assemble((f"{foe.number}. {foe.name}", "bold"), labelled("", numbers))


def flee_page(view: BattleView, terms: list[str]) -> Page:
    lines = [tr(narration.HOPELESS)] if view.is_hopeless else terms
    return text_page(tr("Flee"), lines, {"y": tr("Flee"), "escape": tr("Stay and fight")})
