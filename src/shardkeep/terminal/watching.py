"""Shows a bot's game, until it wins or the player has seen enough."""

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.commands import Challenge, Fight
from shardkeep.campaigns.keeper.view import see_battle, see_home
from shardkeep.engine.core.game import Bot
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.displays.page import Page
from shardkeep.terminal.pages.battle import battle_page
from shardkeep.terminal.pages.home import home_page
from shardkeep.terminal.pages.story import ending_page

PACES = {"Faster": 0.7, "Fastest": 0.2, "Slower": 0.02}  # what the key offers, at each pace


def watch(context: TerminalContext, bot: Bot) -> None:
    game, display, paces = context.game, context.display, list(PACES)
    display.tell("A bot is playing. Nothing is saved." + " Ctrl-C stops it." * display.is_plain)
    for _ in range(CAMPAIGN.max_steps):
        page = _page(context, {"space": "Pause", "f": paces[0], "q": "Quit"})
        key = display.linger(page, PACES[paces[0]])
        if key == "space":
            key = display.ask(page._replace(keys={"space": "Resume", "q": "Quit"}))
        if key == "q":
            return
        if key == "f":
            paces.append(paces.pop(0))
        command = game.parse(bot.choose(game))
        if display.is_plain and isinstance(command, Fight | Challenge):
            display.present(page)
        context.attempt(command)
        if game.outcome:
            display.present(ending_page(game)._replace(keys={"q": "Quit"}))
            return


def _page(context: TerminalContext, keys: dict[str, str]) -> Page:
    game = context.game
    if game.state.battle:
        return battle_page(see_battle(game.run), game.state.stage, context.log, keys)
    page = home_page(game, see_home(game.run), [], context.display.spell)
    return page._replace(keys=keys, has_legend=True)
