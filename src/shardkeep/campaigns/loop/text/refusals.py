"""A sentence for each reason why Loop's rules refuse a command."""

from collections.abc import Sequence
from functools import reduce

from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.engine.core.messages import Refusal
from shardkeep.text import one_of, tr, tr_later
from shardkeep.text.refusals import Namers, Sentences, word_refusal

SENTENCES: Sentences = {
    "shop_is_open": tr_later("Time stands still until you leave the shop."),
    "no_such_card": tr_later("That card is not in your hand."),
    "off_the_map": tr_later("That is outside the map."),
    "cell_taken": tr_later("A building already stands there."),
    "needs_road": tr_later("A {building} must stand on the road."),
    "needs_roadside": tr_later("A {building} must stand right beside the road."),
    "needs_ground": tr_later("A {building} must stand off the road."),
    "enemy_too_close": tr_later("A {enemy} is too close for a {building}."),
    "no_building_to_undo": tr_later("A building can be taken back only until time moves."),
    "cannot_withdraw": tr_later("You cannot leave this road."),
    "in_battle": tr_later("Nobody flees a battle."),
    "no_such_item": tr_later("That item is not in your bag."),
    "not_wearable": tr_later("{item} cannot be worn."),
    "slot_empty": tr_later("Your {slot} slot is empty."),
    "bag_full": tr_later("Your bag is full."),
    "no_potion": tr_later("You have no potion."),
    "full_health": tr_later("You are already at full health."),
    "shop_closed": tr_later("The shop is not open."),
    "not_stocked": tr_later("The shop does not stock that."),
    "rationed": tr_later("{mode} mode allows only {most} {items} per visit."),
    "too_little_gold": tr_later("You need {short} more gold."),
    "bag_full_of_rares": tr_later("Your bag is full of rare items. Sell or wear one first."),
    "none_to_sell": tr_later("You have none in your bag."),
    "not_wanted": tr_later("The shop does not buy that."),
    "no_duplicates": tr_later("You have no duplicate gear."),
    "nothing_to_undo": tr_later("There is no trade to take back."),
    "no_room_to_undo": tr_later("Your bag has no room for it. Wear something first."),
}
SLOT_WORDS = {  # as they stand inside a sentence
    "weapon": tr_later("weapon"),
    "armour": tr_later("armour"),
    "shield": tr_later("shield"),
    "helmet": tr_later("helmet"),
}


def explain(refusal: Refusal, content: Content) -> str:
    namers: Namers = {
        "building": lambda kind: content.buildings[kind].name,
        "enemy": lambda kind: content.enemies[kind].name,
        "item": lambda kind: content.items[kind].name,
        "items": lambda kinds: any_item_of(kinds, content),
        "mode": lambda mode: content.modes[mode].name,
        "slot": lambda slot: tr(SLOT_WORDS[slot]),
        "short": str,
    }
    return word_refusal(refusal, SENTENCES, namers)


def any_item_of(kinds: Sequence[str], content: Content) -> str:
    """The items' names as alternatives: "Armour or Shield or Helmet"."""
    names = [content.items[kind].name for kind in kinds] or [""]
    return reduce(lambda others, last: one_of([others, last]), names)
