"""The enemies of a battle, one to a row."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from shardkeep.campaigns.keeper.behaviours.hooks import Omen, Sign
from shardkeep.campaigns.keeper.text.narration import MASK, intent_text, shown
from shardkeep.campaigns.keeper.view import Foe
from shardkeep.terminal.displays.frame import KEY_STYLE
from shardkeep.terminal.pages.widgets import bar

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
