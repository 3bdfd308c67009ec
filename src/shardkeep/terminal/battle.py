"""Takes the player's next choice in a battle."""

from collections.abc import Callable
from typing import NamedTuple

from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.text.narration import flight_terms
from shardkeep.campaigns.keeper.view import BattleView, dread_rule, see_battle
from shardkeep.terminal import minigames
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.pages.battle import battle_page, flee_page, inspect_page, log_page
from shardkeep.text import tr, tr_later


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


def take_turn(context: TerminalContext) -> None:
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
