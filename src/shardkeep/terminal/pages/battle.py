"""The battle, and the pages that open from it."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from shardkeep.campaigns.keeper.behaviours.hooks import Omen, Sign
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.narration import MASK, intent_text, shown
from shardkeep.campaigns.keeper.view import BattleView, Foe
from shardkeep.terminal.displays.page import KEY_STYLE, Page, Space
from shardkeep.terminal.log import Log
from shardkeep.terminal.pages.widgets import accent_of, bar, text_page
from shardkeep.text import counted

LEAST_LOG = 4  # lines, with its heading
HERO_BAR = 20
# A word for when the sentence does not fit, and a colour.
OMENS: dict[Omen, tuple[str, str]] = {
    "attack": ("Attack", "red"),
    "miss": ("Miss", "dim"),
    "wait": ("Wait", "dim"),
    "charge": ("Charge", "yellow"),
    "summon": ("Summon", "magenta"),
    "heal": ("Heal", "green"),
    "drain": ("Drain", "red"),
    "halve": ("Drain", "red"),
    "empower": ("Empower", "yellow"),
    "slow": ("Your actions:", "blue"),
    "repeat": ("Repeat attacks", "red"),
    "swap": ("Swap HP", "cyan"),
    "dodge": ("Party dodge", "cyan"),
    "hurt": ("Backfire", "yellow"),
    "burst": ("Burst", "yellow"),
    "shatter": ("Shatter", "magenta"),
    "secret": (MASK, "bold magenta"),
}
HEADINGS = ("", "Enemy", "", "HP", "Takes", "Dodge", "Intent")
SHORTEST_NAME, NARROWEST_INTENT, NARROWEST_BAR, WIDEST_BAR = 12, 24, 5, 14


def health_text(foe: Foe) -> str:
    return MASK if foe.health is None else f"{shown(foe.health)}/{shown(foe.max_health)}"


def foe_in_words(foe: Foe) -> str:
    health = "unknown" if foe.health is None else f"{foe.health:,} of {shown(foe.max_health)}"
    blow = f"You would deal {foe.blow:,}" + f", {foe.dodge}% dodge" * bool(foe.dodge)
    blow += f", {foe.block:g}% block" * bool(foe.block)
    target = "Cannot be targeted" if foe.is_shielded else blow
    return f"{foe.number}. {foe.name}, HP {health}. {intent_text(foe.intent)}. {target}."


def foe_table(foes: Sequence[Foe], width: int, is_brief: bool) -> Table:
    """Brief rows shorten names and intents so that each takes one line."""
    figures = [(health_text(foe), _blow_text(foe), f"{foe.dodge}%") for foe in foes]
    widths = [max(map(len, column)) for column in zip(HEADINGS[3:6], *figures, strict=True)]
    left = width - sum(widths) - len(HEADINGS) - 1
    longest = max(cell_len(foe.name) for foe in foes) + 1
    name = min(longest, max(SHORTEST_NAME, left - NARROWEST_BAR - NARROWEST_INTENT))
    gauge = max(NARROWEST_BAR, min(WIDEST_BAR, (left - name - NARROWEST_INTENT) // 2))
    if left - name - gauge < SHORTEST_NAME:  # the figures say all that the bar does
        gauge = 1
    intent = max(1, left - name - gauge)

    table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False, header_style="dim")
    table.add_column(width=1)
    table.add_column(HEADINGS[1], width=name, no_wrap=is_brief)
    table.add_column(width=gauge)
    for heading, figure in zip(HEADINGS[3:6], widths, strict=True):
        table.add_column(heading, width=figure, justify="right", no_wrap=True)
    table.add_column(HEADINGS[6], width=intent)
    for foe, (health, blow, dodge) in zip(foes, figures, strict=True):
        is_kill = foe.health is not None and foe.blow >= foe.health and not foe.is_shielded
        table.add_row(
            Text(str(foe.number), "dim" if foe.is_shielded else KEY_STYLE),
            Text(foe.name, "bold magenta" if foe.is_boss else "bold"),
            _health_bar(foe, gauge),
            Text(health),
            Text(blow, "bold green" if is_kill else ""),
            Text(dodge, "cyan" if foe.dodge else "dim"),
            _intent(foe.intent, is_brief and cell_len(intent_text(foe.intent)) > intent),
        )
    return table


def _blow_text(foe: Foe) -> str:
    return "safe" if foe.is_shielded else f"{foe.blow:,}"


def _health_bar(foe: Foe, width: int) -> Text:
    if foe.health is None or foe.max_health is None:
        return Text("?" * width, "magenta")
    return bar(foe.health / foe.max_health, width)


def _intent(signs: Sequence[Sign], is_brief: bool) -> Text:
    parts = (Text(_brief(sign) if is_brief else sign.text, OMENS[sign.omen][1]) for sign in signs)
    return Text(", " if is_brief else ". ").join(parts)


def _brief(sign: Sign) -> str:
    if sign.omen == "charge":  # its amount is the wait, and the blow matters as much
        return sign.text.rpartition(": ")[2]
    word = OMENS[sign.omen][0]
    if sign.amount is not None:
        return f"{word} {sign.amount:,}{sign.unit}"
    return f"{word} {MASK}" if MASK in sign.text and word != MASK else word


def battle_page(
    view: BattleView, stage: int, log: Log, keys: Mapping[str, str], hint: str | None = None
) -> Page:
    advice = narration.HOPELESS if view.is_hopeless else hint
    words = [
        view.place.rule,
        *(f"{countdown}." for countdown in view.countdowns),
        *map(foe_in_words, view.foes),
        f"You have {view.health:,} of {view.max_health:,} HP and "
        f"{counted(view.actions, 'action')}. Heal restores {view.heal:,}.",
        ". ".join(filter(None, [_incoming(view), narration.danger_text(view)])),
        *filter(None, [advice]),
    ]
    where = f"The Keeper, stage {view.act}" if view.act else f"Stage {stage}"
    return Page(
        f"{where} · {view.place.name}",
        lambda space: _draw(view, log, advice, space),
        words,
        keys,
        status=f"Turn {view.turn}",
        accent=accent_of(view.place.kind),
    )


def _draw(view: BattleView, log: Log, advice: str | None, space: Space) -> RenderableType:
    """The roomiest layout that leaves the log its lines, or else the tightest."""
    top = [Text(view.place.rule, "italic"), Text(" · ".join(view.countdowns), "yellow")]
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
        ("You ", "bold"),
        bar(view.health / view.max_health, min(HERO_BAR, width // 4)),
        (f" {view.health:,}/{view.max_health:,}", "bold"),
        "   Attack ",
        (f"{view.attack:,}", "bold yellow"),
        "  Heal ",
        (f"{view.heal:,}", "bold green"),
        "  Actions ",
        ("●" * view.actions or "none", "bold cyan"),
    )


def _incoming(view: BattleView) -> str:
    return f"Incoming: {narration.incoming_text(view)}"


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
    heading = Text("Log: more happened, press l", "cyan") if is_cut else Text("Log", "dim")
    return [Rule(heading, style="dim", align="left"), *(row for row, _ in rows[-room:])]


def log_page(log: Log) -> Page:
    return text_page("Log", log.lines or ["Nothing has happened yet."])._replace(opens_at_end=True)


def inspect_page(view: BattleView, dread: str) -> Page:
    lines: list[Text | str] = []
    for foe in view.foes:
        lines += [_inspected(foe), f"   Now: {narration.intent_text(foe.intent)}."]
        lines += [f"   {note}" for note in foe.notes]
    place = view.place
    lines += ["", Text(place.name, "bold"), *(f"   {d}" for d in place.details or [place.rule])]
    lines += ["", Text("Dread", "bold"), f"   {dread}"]
    if view.perks:
        lines += ["", Text("Your items", "bold"), *(f"   {perk}" for perk in view.perks)]
    if view.shattered:
        lines += ["", f"{counted(len(view.shattered), 'shard')} shattered for this fight."]
    return text_page("Inspect", lines)


def _inspected(foe: Foe) -> Text:
    shown = narration.shown
    return Text.assemble(
        (f"{foe.number}. {foe.name}", "bold"),
        f": HP {shown(foe.health)} of {shown(foe.max_health)}, damage {shown(foe.damage)}, "
        f"dodge {foe.dodge}%.",
    )


def flee_page(view: BattleView, terms: list[str]) -> Page:
    lines = [narration.HOPELESS] if view.is_hopeless else terms
    return text_page("Flee", lines, {"y": "Flee", "escape": "Stay and fight"})
