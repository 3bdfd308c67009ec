"""Takes the player's next choice in a battle."""

from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.narration import flight_terms
from shardkeep.campaigns.keeper.sight import dread_rule, see_battle
from shardkeep.terminal import minigames
from shardkeep.terminal.hints import next_hint
from shardkeep.terminal.pages.battle import battle_page, flee_page, inspect_page, log_page
from shardkeep.terminal.sitting import Sitting


def take_turn(sitting: Sitting) -> None:
    game, display = sitting.game, sitting.display
    sight = see_battle(game.run)
    if sight.minigame:
        minigames.defend(sitting, sight.minigame, sight)
        return
    targets = {str(foe.number): foe.id for foe in sorted(sight.foes, key=lambda foe: foe.number)}
    keys = dict.fromkeys(targets, "Attack") | {"h": "Heal", "i": "Inspect", "l": "Log", "f": "Flee"}
    keys |= {"m": f"{sitting.timing} games"} if sitting.timing else {}
    keys |= {"q": "Quit"}
    hint = next_hint(sitting, sight)
    page = battle_page(sight, game.state.stage, sitting.log, keys, hint.text if hint else None)
    match key := display.ask(page):
        case "i":
            display.present(inspect_page(sight, dread_rule(game.run)))
        case "l":
            display.present(log_page(sitting.log))
        case "f":
            if display.ask(flee_page(sight, flight_terms(game.run))) == "y":
                sitting.attempt(Flee())
        case "m":
            sitting.switch_timing()
            display.tell(f"Mini-games are now {'timed' if sitting.is_timed else 'untimed'}.")
        case "q":
            sitting.quit()
        case _:
            if sitting.attempt(Heal() if key == "h" else Attack(targets[key])) and hint:
                sitting.session.learn(hint.lesson)
