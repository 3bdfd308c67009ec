"""What the player does besides fighting: portals, merchants, the bag, and quick changes of gear."""

from collections.abc import Iterable, Sequence
from functools import partial

from shardkeep.campaigns.realms import advice, commands, events
from shardkeep.campaigns.realms.rules import equipment, inventory, loot
from shardkeep.campaigns.realms.rules.stations import Station, in_reach
from shardkeep.campaigns.realms.state import Item
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.input.player_input import POTIONS
from shardkeep.ui.realms.screens.inventory.screen import InventoryScreen
from shardkeep.ui.realms.screens.portal import PortalScreen
from shardkeep.ui.realms.screens.shop.screen import ShopScreen
from shardkeep.ui.toolkit.controls import Action, Key
from shardkeep.ui.toolkit.screen import DOUBLE_CLICK

RETURN_DELAY = 3  # seconds after arriving in which the portal back is not offered
OFFER_TICKS = 20 * 60


class Interactions:
    def __init__(self, context: RealmsContext) -> None:
        self._context, self._ui, self._run = context, context.ui, context.run
        self._arrived: float = -RETURN_DELAY
        self._offers: dict[int, int] = {}  # new gear by id, with the tick at which its offer ends
        self._actions: dict[Key, Action] = {
            "realms.use": self.use,
            "realms.inventory": self.open_inventory,
            "realms.swap": self.swap_weapon,
            "realms.equip": self.take_offer,
        }
        for slot, key in enumerate(POTIONS):
            self._actions[key] = partial(context.attempt, commands.Drink(slot))
        context.listeners.append(self._notice)

    def listen(self, pressed: Iterable[Key]) -> None:
        screen = self._ui.screens[-1]
        for verb in pressed:
            if verb in self._actions and self._ui.screens[-1] is screen:
                self._actions[verb]()

    def open_inventory(self) -> None:
        self._ui.open(InventoryScreen(self._context))

    def station(self) -> Station | None:
        """What `use` would use. A second press must not undo the first."""
        station, since = in_reach(self._run), self._ui.time - self._arrived
        if station and since < (RETURN_DELAY if station.kind in ("home", "hub") else DOUBLE_CLICK):
            return None
        return station

    def use(self) -> None:
        context = self._context
        if (station := self.station()) is None:
            return
        if station.kind == "home":
            self._go_home()
        elif station.kind == "hub":
            context.attempt(commands.Travel(station.to))
        elif station.kind != "map":
            self._ui.speaker.play("shop")
            self._ui.open(ShopScreen(context, station.kind))
        elif len(ways := [c for c in context.game.choices() if isinstance(c, commands.Enter)]) == 1:
            context.attempt(ways[0])
        else:
            self._ui.open(PortalScreen(context, station.to))

    def swap_weapon(self) -> None:
        """Swap between the best melee weapon and the best ranged one."""
        run, held = self._run, equipment.loadout(self._run).weapon
        others = [
            item
            for item in filter(None, run.hero.bags["weapon"])
            if run.tables.weapons[item.kind].kind != held.kind and self._is_wearable(item)
        ]
        if others:
            best = max(others, key=lambda item: advice.rating(run, item.kind))
            self._context.attempt(commands.Equip(best.id))
        else:
            lack = tr("You have no melee weapon that you can use.")
            if held.kind == "melee":
                lack = tr("You have no ranged weapon that you can use.")
            self._ui.refuse(self._context.session.watching_only() or lack)

    def offer(self) -> Item | None:
        """New gear that is better than what is worn. A free weapon's successor never lapses."""
        run = self._run
        for item_id, lapses in list(self._offers.items()):
            item = inventory.find(run, item_id)
            if item and self._is_wearable(item) and advice.is_better(run, item.kind):
                is_urgent = (
                    item.kind in run.tables.weapons and not equipment.loadout(run).weapon.cost
                )
                if is_urgent or run.state.tick < lapses:
                    return item
            del self._offers[item_id]
        return None

    def take_offer(self) -> None:
        if item := self.offer():
            self._context.attempt(commands.Equip(item.id))

    def _is_wearable(self, item: Item) -> bool:
        return not self._context.game.refusal(commands.Equip(item.id))

    def _go_home(self) -> None:
        leave, run = partial(self._context.attempt, commands.Leave()), self._run
        if loot.chest_to_open(run) and not self._context.refusal(commands.Leave()):
            lines = [tr("This room has a chest that you have not opened. Leaving resets the map.")]
            choices = [Choice(tr("Stay")), Choice(tr("Leave it"), leave, palette.RED)]
            self._ui.open(Dialog(self._ui, tr("A chest is still shut"), lines, choices))
        else:
            leave()

    def _notice(self, happened: Sequence[Event]) -> None:
        run, lapses = self._run, self._run.state.tick + OFFER_TICKS
        for event in () if self._context.bot else happened:
            match event:
                case events.Arrived():
                    self._arrived = self._ui.time
                case events.Gained("item", _, _, int(item_id)):
                    self._offers[item_id] = lapses
                case events.LevelledUp(level):
                    for item in inventory.carried(run):
                        if getattr(run.content.items[item.kind], "level_req", 0) == level:
                            self._offers[item.id] = lapses
