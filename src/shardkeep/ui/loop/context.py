"""What the parts of the playing screen share: the game, the stage, what is held, and the layout."""

from collections.abc import Sequence

from pygame import FRect

from shardkeep.campaigns.loop.commands import Advance, Drink, UndoBuild
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import building
from shardkeep.campaigns.loop.state import Card, Item
from shardkeep.campaigns.loop.worlds.world import Cell
from shardkeep.engine.core.messages import Command, Event
from shardkeep.playthrough.session import Session
from shardkeep.ui.loop.hud import tooltips
from shardkeep.ui.loop.hud.gear_comparison import is_upgrade
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.director import Director
from shardkeep.ui.loop.scene.effects import Effects
from shardkeep.ui.loop.scene.stage import Stage
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.play.host import Host
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action, Tip

MAP, UNDO = "map", "undo_build"  # the names of their controls
TIP_SECONDS = 5  # a pointer left lying somewhere stops covering the action after this
SIDEBAR = 280
HAND, LOW_HAND = 136, 112
LOW_WINDOW = 680


def sidebar_area(canvas: Canvas) -> FRect:
    return FRect(canvas.area.w - SIDEBAR, 0, SIDEBAR, canvas.area.h)


def hand_area(canvas: Canvas) -> FRect:
    height = HAND if canvas.area.h > LOW_WINDOW else LOW_HAND
    return FRect(0, canvas.area.h - height, canvas.area.w - SIDEBAR, height)


def map_area(canvas: Canvas) -> FRect:
    return FRect((0, 0), hand_area(canvas).topright)


class LoopContext(PlayContext[LoopGame]):
    """A screen that hosts Loop's map gives it a session of its own, and overrides what differs."""

    def __init__(self, host: Host, session: Session | None = None) -> None:
        super().__init__(host.ui, session or host.session, LoopGame)
        self.host, ui = host, host.ui
        self.run = self.game.run
        self.animator, self.director = Animator(ui), self.make_director()
        self.stage = self.director.stage
        self.held: Card | Item | None = None
        self.aim: Cell | None = None  # where the focus is, or last was, with a card
        self.wants_tooltips = True  # whether tooltips are wanted over the map
        self.commands_applied = 0  # whatever is worked out from the state is stale when this grows
        self._upgrades: dict[tuple[Item, tuple[Item, ...]], bool] = {}
        self._was_held = False
        self._place_in_hand = 0  # of the card last picked up
        self._tooltips_until = (ui.controls.mouse, 0.0)  # where the pointer rests, and a time

    def make_director(self) -> Director:
        return Director(Stage(self.run, Effects(self.ui)), self.ui.speaker)

    def map_area(self, canvas: Canvas) -> FRect:
        return map_area(canvas)

    def legal_cells(self, kind: str) -> list[Cell]:
        return building.legal_cells(self.run, kind)

    def actor_tip(self, actor: Actor, company: Sequence[Actor] = ()) -> Tip | None:
        return tooltips.actor_tip(self.run, actor, company)

    def verb(self, name: str) -> str | None:
        """The name of a key binding, or `None` if the host takes the keys, as a replay's does."""
        return None if self.host.takes_keys else f"loop.{name}"

    def shortcut(self, name: str, action: Action) -> None:
        if verb := self.verb(name):
            self.ui.controls.shortcut(verb, action, verb)

    def show_prompt(self, name: str, right: Point) -> None:
        """Show a verb's key, unless the mouse is in use and has no need of it."""
        if self.ui.prompts.device != "mouse" and (verb := self.verb(name)):
            widgets.prompt(self.ui, verb, right)

    @property
    def can_undo_build(self) -> bool:
        return bool(self.run.state.placements) and not self.refusal(UndoBuild())

    @property
    def moment(self) -> tuple[int, ...]:
        """A cache key that changes whenever the state does, or the stage shows more of it."""
        return self.commands_applied, self.stage.changes, self.director.owed.total()

    def is_upgrade(self, item: Item) -> bool:
        question = (item, tuple(self.run.hero.worn.values()))
        if question not in self._upgrades:
            if len(self._upgrades) > 100:
                self._upgrades.clear()
            self._upgrades[question] = is_upgrade(self.run, item)
        return self._upgrades[question]

    def update_tooltips(self, *, is_running: bool) -> None:
        ui = self.ui
        if ui.controls.mouse != self._tooltips_until[0]:
            self._tooltips_until = (ui.controls.mouse, ui.time + TIP_SECONDS)
        self.wants_tooltips = not self.held and (
            not is_running or ui.time < self._tooltips_until[1]
        )

    def hide_tooltips(self) -> None:
        self._tooltips_until = (self.ui.controls.mouse, 0.0)

    def attempt(self, command: Command) -> bool:
        if is_done := super().attempt(command):
            self.put_down()
        return is_done

    def apply(self, command: Command) -> None:
        time, is_round = self.run.rules.time, self.run.state.battle is not None
        seconds = 0.0
        if isinstance(command, Advance):
            seconds = time.round_seconds if is_round else time.tick_seconds
            self.stage.form_ranks(seconds)
        elif isinstance(command, Drink):  # blows still to be shown would carry the old health
            self.stage.finish_step()
        self.show(self.session.apply(command), seconds, is_round and seconds > 0)

    def show(self, happened: Sequence[Event], seconds: float = 0, is_round: bool = False) -> None:
        self.commands_applied += 1
        self.director.play(happened, seconds, is_round)
        self.announce(happened)

    def pick_up(self, thing: Card | Item) -> None:
        if reason := self.session.watching_only():
            self.ui.refuse(reason)
            return
        self._was_held, self.held = thing == self.held, thing
        if isinstance(thing, Card):
            self._place_in_hand = self.run.hero.hand.index(thing)
        self.ui.speaker.play("pick_up")

    @property
    def is_second_click(self) -> bool:
        """Whether the thing just clicked was in hand already."""
        return self._was_held and self.held is not None

    def put_down(self) -> None:
        if isinstance(self.held, Card):
            last = max(0, len(self.run.hero.hand) - 1)
            self.ui.focus.move_to(f"card:{min(self._place_in_hand, last)}")
        self.held = None

    def shown(self, what: str, amount: int) -> int:
        """Gold or experience, less what the stage has yet to show being gained."""
        return max(0, amount - self.director.owed[what])
