"""The sentence for each reason that the rules give for refusing a command."""

from functools import lru_cache, partial
from typing import Any

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.text.names import stage_title
from shardkeep.engine.core.messages import Refusal
from shardkeep.engine.errors import unknown
from shardkeep.text import language, tr_later
from shardkeep.text.refusals import Namers, word_refusal

SENTENCES = {
    "not_carried": tr_later("You do not carry that item."),
    "no_room": tr_later("The {section} section of your inventory is full."),
    "item_needs_level": tr_later("You need level {level} for {item}."),
    "potion_not_worn": tr_later("A potion is drunk from the pouch."),
    "already_equipped": tr_later("You have already equipped {item}."),
    "weapon_needed": tr_later("You always hold a weapon. Equip another instead."),
    "nothing_worn": tr_later("You wear nothing there."),
    "no_such_slot": tr_later("That section has no such slot."),
    "already_there": tr_later("It is already there."),
    "nothing_to_sort": tr_later("There is nothing to sort."),
    "drop_equipped": tr_later("You cannot drop what is equipped."),
    "reclaim_away": tr_later("Stand by a merchant to take something from the lost and found."),
    "not_lost": tr_later("The lost and found has no such item."),
    "fewer_lost": tr_later("The lost and found has only {count}."),
    "no_pouch_slot": tr_later("Your pouch has no such slot."),
    "no_potion_left": tr_later("That slot of your pouch is empty. It is filled in a hub."),
    "drink_in_hub": tr_later("Potions are drunk in a stage."),
    "potion_not_ready": tr_later("{item} is ready in {seconds} s."),
    "full_health": tr_later("You are at full health."),
    "pack_in_stage": tr_later("You can change what is in your pouch only in a hub."),
    "already_empty": tr_later("That slot is already empty."),
    "no_such_potion": tr_later("You carry no such potion."),
    "buy_away": tr_later("Stand by a merchant to buy."),
    "not_sold": tr_later("This merchant does not sell that."),
    "sell_away": tr_later("Stand by a merchant to sell."),
    "sell_equipped": tr_later("You cannot sell what is equipped."),
    "fewer_carried": tr_later("You have only {count}."),
    "fully_upgraded": tr_later("It is as large as it gets."),
    "upgrade_needs_level": tr_later("This upgrade needs level {level}."),
    "upgrade_in_stage": tr_later("Upgrades are bought in a hub."),
    "too_dear": tr_later("You need {gold} more gold."),
    "no_trade": tr_later("There is no trade to undo on this visit."),
    "purchase_gone": tr_later("You no longer have the {item} that you bought."),
    "only_weapon": tr_later("You have no weapon but {item} that you can hold."),
    "no_room_to_unpack": tr_later("Your inventory has no room for the potions in the new slot."),
    "too_full_to_shrink": tr_later("The {section} section holds too much to be made smaller."),
    "needs_clear": tr_later("First clear {stage}."),
    "needs_level": tr_later("First reach level {level}."),
    "needs_clear_and_level": tr_later("First clear {stage} and reach level {level}."),
    "enter_away": tr_later("Stand by the hub's portal to {map}."),
    "entrance_locked": tr_later("Touch that portal inside the stage to unlock it."),
    "in_hub": tr_later("You are in a hub already."),
    "no_leaving": tr_later("You cannot leave this fight."),
    "leave_away": tr_later("Stand by a portal to return to the hub."),
    "travel_away": tr_later("Stand by a hub's portal to the {region} hub."),
}


def explain(content: Content, refusal: Refusal) -> str:
    if refusal.reason == "unknown_id":  # a program's mistake, which no player meets
        details = refusal.details
        return unknown(details["what"], details["given"], details["known"])
    return _sentence(content, language(), refusal.reason, *refusal.details.items())


@lru_cache(256)
def _sentence(content: Content, code: str, reason: str, *details: tuple[str, Any]) -> str:
    """Kept for each language, since every view words the needs of every shut stage."""
    return word_refusal(Refusal(reason, dict(details)), SENTENCES, _namers(content))


def _namers(content: Content) -> Namers:
    return {
        "item": lambda kind: content.items[kind].name,
        "section": lambda section: content.tables.upgrades[section].name,
        "stage": partial(stage_title, content),
        "map": lambda name: content.tables.maps[name].name,
        "region": lambda region: content.tables.regions[region].name,
    }
