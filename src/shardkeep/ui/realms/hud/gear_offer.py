"""The banner that offers to equip a better piece of gear."""

from pygame import FRect

from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud.icons import draw_item
from shardkeep.ui.realms.hud.signs import cap_width
from shardkeep.ui.realms.hud.tooltips import summary
from shardkeep.ui.realms.input.interactions import Interactions
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Control

HEIGHT = 68


class GearOffer:
    def __init__(self, context: RealmsContext, interactions: Interactions) -> None:
        self._ui, self._run, self._interactions = context.ui, context.run, interactions
        self._gain = ""
        self._compared: object = None  # all that the gain depends on

    def draw(self, canvas: Canvas, bottom: Point, is_clickable: bool) -> bool:
        """Returns whether there is anything to offer."""
        ui, run, item = self._ui, self._run, self._interactions.offer()
        if item is None:
            return False
        if (compared := (item.id, *run.hero.worn.values(), *run.hero.buffs)) != self._compared:
            self._gain, self._compared = summary(run, item.kind), compared
        name = tr("Equip {item}", item=run.content.items[item.kind].name)
        title = canvas.lettering(name, 21, palette.GOLD, "heading", is_outlined=True)
        words, cap = canvas.lettering(self._gain, 16, palette.LIME), cap_width(ui, "realms.equip")

        def paint(box: FRect) -> None:
            if is_clickable:
                ui.controls.add(Control("offer", box, self._interactions.take_offer))
            canvas.box(chrome.panel, box, palette.LIME)
            x, y = box.left + 20 + cap, box.centery - 2
            widgets.prompt(ui, "realms.equip", (x, y))
            draw_item(canvas, run, item.kind, (x + 30, y), 46)
            canvas.put(title, (x + 58, y - 10), "midleft")
            canvas.put(words, (x + 60, y + 13), "midleft")

        width = max(canvas.measure(title)[0], canvas.measure(words)[0]) + cap + 102
        ui.notices.show("offer", FRect(0, 0, width, HEIGHT).move_to(midbottom=bottom), paint)
        return True
