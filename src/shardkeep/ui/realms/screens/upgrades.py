"""The four upgrades, as the inventory and the shops offer them (R22)."""

from shardkeep.campaigns.realms.commands import Upgrade
from shardkeep.campaigns.realms.rules import shop
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import Plural, tr, tr_count
from shardkeep.ui.art import palette
from shardkeep.ui.realms.screens.detail_card import USUAL, Card, CardButton
from shardkeep.ui.realms.screens.panel import Panel
from shardkeep.ui.toolkit.controls import Line, Tip

POUCH = "pouch"
SPRITES = {"armour": "armour", "weapon": "sword", "potion": "potion", POUCH: "pouch"}


def slots_now(run: Run, section: str) -> int:
    return run.tables.upgrades[section].levels[run.hero.upgrades[section] - 1].slots


def slots_at_most(run: Run, section: str) -> int:
    return run.tables.upgrades[section].levels[-1].slots


def buy_upgrade(panel: Panel, section: str) -> None:
    if not panel.is_double_click(Upgrade(section)):
        panel.context.attempt(Upgrade(section))


def upgrade_tip(run: Run, section: str) -> Tip:
    now = slots_now(run, section)
    lines = [tr_count("{count} slot now.", "{count} slots now.", now)]
    if level := shop.next_upgrade(run, section):
        grows = Plural("Grows from {now} to {count} slot.", "Grows from {now} to {count} slots.")
        lines = [
            tr(grows, now=now, count=level.slots),
            tr("Costs {gold} gold, from level {level}.", gold=level.cost, level=level.level_req),
        ]
    if section == POUCH:
        lines.append(tr("Each slot takes one kind of potion into a stage."))
    title = tr("{section}: more slots", section=run.tables.upgrades[section].name)
    return Tip(title, [*map(Line, lines)])


def upgrade_card(panel: Panel, section: str) -> Card:
    run, refusal = panel.run, panel.context.refusal(Upgrade(section))
    title, lines, *_ = upgrade_tip(run, section)
    level = shop.next_upgrade(run, section)
    button = CardButton(
        "buy",
        tr("Buy for {gold}", gold=level.cost) if level else tr("Fully upgraded"),
        lambda: buy_upgrade(panel, section),
        USUAL,
        refusal,
        palette.LEAF,
    )
    most = len(run.tables.upgrades[section].levels)
    size = tr("Size {size} of {most}", size=run.hero.upgrades[section], most=most)
    warning = [Line(refusal, palette.BAD)] if refusal and level else []
    return Card(SPRITES[section], title, [Line(size, palette.FAINT), *lines, *warning], [[button]])
