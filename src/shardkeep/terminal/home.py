"""Takes the player's next choice between battles."""

from shardkeep.campaigns.keeper.commands import Challenge, Fight
from shardkeep.campaigns.keeper.sight import see_home
from shardkeep.terminal import minigames, shops
from shardkeep.terminal.pages.battle import log_page
from shardkeep.terminal.pages.home import door_page, home_menu, home_page
from shardkeep.terminal.pages.parts import purse
from shardkeep.terminal.pages.wares import inventory_page
from shardkeep.terminal.sitting import Sitting


def rest(sitting: Sitting) -> None:
    game, display = sitting.game, sitting.display
    sight = see_home(game.run)
    entries = home_menu(game, sight, sitting.timing)
    match display.ask(home_page(game, sight, entries, display.spell)):
        case "b":
            sitting.attempt(Fight())
        case "s":
            shops.visit_shop(sitting)
        case "t" if sight.token_shop_lock:
            display.tell(sight.token_shop_lock)
        case "t":
            shops.visit_token_shop(sitting)
        case "i":
            display.present(inventory_page(sight, display.spell(purse(game.state))))
        case "k" if sight.door_lock:
            display.tell(sight.door_lock)
        case "k":
            if display.ask(door_page(sight)) == "y":
                sitting.attempt(Challenge())
        case "p":
            minigames.practise(sitting)
        case "m":
            sitting.switch_timing()
        case "l":
            display.present(log_page(sitting.log))
        case "q":
            sitting.quit()
