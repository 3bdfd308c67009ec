"""Takes the player's next choice, at home or in a battle."""

from collections.abc import Callable
from typing import NamedTuple

from shardkeep.campaigns.keeper.commands import (
    Attack,
    Buy,
    BuyShard,
    Challenge,
    Fight,
    Flee,
    Heal,
    UndoTrade,
)
from shardkeep.campaigns.keeper.text.names import COIN, TOKEN
from shardkeep.campaigns.keeper.text.narration import flight_terms, refund_text
from shardkeep.campaigns.keeper.view import (
    BattleView,
    HomeView,
    Ware,
    dread_rule,
    see_battle,
    see_door_readiness,
    see_home,
)
from shardkeep.engine.core.messages import Command
from shardkeep.terminal import minigames
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.pages.battle import battle_page, flee_page, inspect_page, log_page
from shardkeep.terminal.pages.home import (
    Offer,
    door_page,
    home_menu,
    home_page,
    inventory_page,
    shop_page,
    with_undo,
)
from shardkeep.terminal.pages.widgets import purse
from shardkeep.text import number, tr, tr_later

KEYS = "123456789abcdefghijklmoprstuvwxy"  # n and q lead back
UNDO = "z"
NEXT_SHELF = "0"  # a mod may stock more wares than there are keys


def visit_shop(context: TerminalContext) -> None:
    _trade(context, tr("Shop"), lambda view: view.stock, Buy, COIN)


def visit_token_shop(context: TerminalContext) -> None:
    def missing(view: HomeView) -> list[Ware]:
        return [shard for shard in view.shards if not shard.owned]

    _trade(context, tr("Token Shop"), missing, BuyShard, TOKEN)


def _trade(
    context: TerminalContext,
    title: str,
    on_sale: Callable[[HomeView], list[Ware]],
    buy: Callable[[str], Command],
    currency: str,
) -> None:
    game, display = context.game, context.display
    # Each ware keeps its key for the whole visit, so a key pressed twice buys nothing else.
    wares = on_sale(see_home(game.run))
    if not wares and game.refusal(UndoTrade()):
        display.tell(tr("The {shop} has nothing left to sell you.", shop=title))
        return
    start = 0
    while True:
        view = see_home(game.run)
        left, listed = {ware.kind: ware for ware in on_sale(view)}, [ware.kind for ware in wares]
        wares += [ware for kind, ware in left.items() if kind not in listed]  # returned by an undo
        shelf = dict(zip(KEYS, wares[start:], strict=False))
        offers = [
            Offer(
                key,
                ware.name,
                left.get(ware.kind),
                display.spell(f"{number(ware.price)} {currency}"),
                game.refusal_text(buy(ware.kind)),
            )
            for key, ware in shelf.items()
        ]
        page = shop_page(title, view, offers, display.spell(purse(game.state)))
        if view.undo:
            page = with_undo(page, UNDO, refund_text(view.undo))
        if len(wares) > len(KEYS):
            page = page._replace(keys={NEXT_SHELF: tr("More wares"), **page.keys})
        if (key := display.ask(page)) == "escape":
            return
        if key == NEXT_SHELF:
            start = start + len(KEYS) if start + len(KEYS) < len(wares) else 0
        elif key == UNDO:
            context.attempt(UndoTrade())
        else:
            context.attempt(buy(shelf[key].kind))


def choose_at_home(context: TerminalContext) -> None:
    game, display = context.game, context.display
    view = see_home(game.run)
    entries = home_menu(game, view, context.timing)
    match display.ask(home_page(game, view, entries, display.spell)):
        case "b":
            context.attempt(Fight())
        case "s":
            visit_shop(context)
        case "t" if view.token_shop_lock:
            display.tell(view.token_shop_lock)
        case "t":
            visit_token_shop(context)
        case "i":
            display.present(inventory_page(view, display.spell(purse(game.state))))
        case "k" if view.door_lock:
            display.tell(view.door_lock)
        case "k":
            readiness = see_door_readiness(game.run)
            if readiness and display.ask(door_page(view, readiness)) == "y":
                context.attempt(Challenge())
        case "p":
            minigames.practise(context)
        case "m":
            context.switch_timing()
        case "l":
            display.present(log_page(context.log))
        case "q":
            context.quit()


class Hint(NamedTuple):
    lesson: str
    text: str
    is_due: Callable[[BattleView], bool] = lambda view: True


HINTS = (
    Hint("keeper.terminal.attack", tr_later("Hint: choose an enemy's number to attack it.")),
    Hint(
        "keeper.terminal.intent",
        tr_later("Hint: when your actions run out, each enemy still alive does what it shows."),
    ),
    Hint(
        "keeper.terminal.heal",
        tr_later("Hint: h heals you for one action. Each Heal in a battle is weaker."),
        lambda view: view.health < view.max_health,
    ),
    Hint(
        "keeper.terminal.inspect",
        tr_later("Hint: i explains every enemy and this place, for free."),
    ),
)


def next_hint(context: TerminalContext, view: BattleView) -> Hint | None:
    if context.game.state.level or not context.settings.hints:
        return None
    return next((h for h in HINTS if not context.knows(h.lesson) and h.is_due(view)), None)


def choose_in_battle(context: TerminalContext) -> None:
    game, display = context.game, context.display
    view = see_battle(game.run)
    if view.minigame:
        minigames.defend(context, view.minigame, view)
        return
    targets = {str(foe.number): foe.id for foe in sorted(view.foes, key=lambda foe: foe.number)}
    keys = dict.fromkeys(targets, tr("Attack")) | {
        "h": tr("Heal"),
        "i": tr("Inspect"),
        "l": tr("Log"),
        "f": tr("Flee"),
    }
    if context.timing:
        keys["m"] = tr("Timed games") if context.is_timed else tr("Untimed games")
    keys |= {"q": tr("Quit")}
    hint = next_hint(context, view)
    page = battle_page(view, game.state.stage, context.log, keys, tr(hint.text) if hint else None)
    match key := display.ask(page):
        case "i":
            display.present(inspect_page(view, dread_rule(game.run)))
        case "l":
            display.present(log_page(context.log))
        case "f":
            if display.ask(flee_page(view, flight_terms(game.run))) == "y":
                context.attempt(Flee())
        case "m":
            context.switch_timing()
            display.tell(
                tr("Mini-games are now timed.")
                if context.is_timed
                else tr("Mini-games are now untimed.")
            )
        case "q":
            context.quit()
        case _:
            if context.attempt(Heal() if key == "h" else Attack(targets[key])) and hint:
                context.session.learn(hint.lesson)
