"""What the parts of Keeper's screen share: the game, its view, the director and the hotkeys."""

from collections.abc import Mapping, Sequence
from functools import partial

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.commands import Attack, KeepPuzzle, UndoTrade
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.text.narration import damage_summary
from shardkeep.campaigns.keeper.view import BattleView, Foe, HomeView, Sign, see_battle, see_home
from shardkeep.engine.core.messages import Command
from shardkeep.playthrough.session import Session
from shardkeep.text import tr, tr_later
from shardkeep.ui.keeper.input.input_guard import InputGuard
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.keeper.scene.director import Director, Entry
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.toolkit.screen import Ui

FAST = 3
TURNING_POINTS = (events.TurnStarted, events.BattleEnded, events.DefenceNeeded, events.Spoke)
HIGHEST = 9
OPENING_FRAMES = 2  # one for the field and one for the buttons, before any enemy is first drawn


def assign_digits(foes: Sequence[Foe], before: Mapping[int, int]) -> dict[int, int]:
    """The digit that attacks each enemy, by id. Digits rise to the right, and seldom change.

    A newcomer's follows its neighbour's. If that is impossible, all count from 1 again.
    """
    digits, last = {}, 0
    for foe in foes:
        digit = before.get(foe.id, max(foe.number, last + 1))
        if not last < digit <= HIGHEST:
            return {foe.id: place for place, foe in enumerate(foes, 1)}
        digits[foe.id] = last = digit
    return digits


class KeeperContext(PlayContext[KeeperGame]):
    inspect_key = "keeper.inspect"

    def __init__(self, ui: Ui, session: Session, director: Director | None = None) -> None:
        super().__init__(ui, session, KeeperGame)
        self.state, self.tables = self.game.state, self.game.run.tables
        self.director = director or Director(ui, self.game.run.content)
        self.animator = Animator(ui)
        self.marked: int | None = None  # the enemy that the Attack button hits
        self.is_behind = False  # the director is still showing events that `view` does not include
        self.digits: dict[int, int] = {}  # the key of each enemy, by its id
        self.input_guard = InputGuard(ui)
        self._opening_frames = 0  # still to come before the director begins
        self._refresh_view()
        if isinstance(self.view, BattleView):
            self._show_opening(self.view)

    def _show_opening(self, view: BattleView) -> None:
        """An encounter starts without a command, so its first events are shown here."""
        happened = self.game.run.events
        if self.state.encounter and happened and isinstance(happened[0], events.BattleStarted):
            self.director.open_battle(view.health, view.max_health, self.state.items)
            self.director.play(happened, None)
            self.is_behind = True
        else:
            self._sync_actors(view)
            greeting = partial(tr, tr_later("The battle resumes in turn {turn}."), turn=view.turn)
            self.director.log.append(Entry(greeting, "hourglass"))

    @property
    def target(self) -> Foe | None:
        foes = self.view.foes if isinstance(self.view, BattleView) else []
        open_foes = [foe for foe in foes if not foe.is_shielded]
        return next(
            (foe for foe in open_foes if foe.id == self.marked), next(iter(open_foes), None)
        )

    @property
    def items(self) -> tuple[str, ...]:
        """The kinds of all that the hero owns, oldest first."""
        return tuple(item.kind for item in self.state.items)

    def icon_of(self, foe: Foe, sign: Sign) -> str:
        return appearance().omens[sign.omen]

    def title_of(self, kind: str) -> str:
        return appearance().titled(kind, self.tables.enemies[kind].name)

    def refusal(self, command: Command) -> str | None:
        is_skipping = self.is_behind and not (self.bot or self.game.is_over)
        return None if is_skipping else super().refusal(command)

    def attempt(self, command: Command) -> bool:
        """Give a command. While the screen is behind the rules, it only skips ahead."""
        if self.is_behind:
            self.skip()
            return False
        return self.input_guard.press() and super().attempt(command)

    def skip(self) -> None:
        self.input_guard.press()
        self.director.skip()

    def apply(self, command: Command) -> None:
        if isinstance(command, KeepPuzzle):
            self.session.apply(command)
            return
        director, before = self.director, self.view
        director.skip()
        self.ui.toast = None
        happened = self.session.apply(command)

        self.announce(happened)
        if isinstance(command, Attack):
            self.marked = command.target
        if isinstance(before, HomeView) and not self.state.battle:
            self.ui.speaker.play("sell" if isinstance(command, UndoTrade) else "buy")
            self._refresh_view()
            return
        if isinstance(before, HomeView):
            director.open_battle(before.stats.health, before.stats.health, self.state.items)
            self.marked = None
        director.play(happened, partial(damage_summary, self.game.run))
        self._opening_frames = OPENING_FRAMES if isinstance(before, HomeView) else 0
        self.is_behind = any(isinstance(event, TURNING_POINTS) for event in happened)
        if isinstance(before, HomeView) or not self.is_behind:
            self._refresh_view()

    def update(self, seconds: float, speed: float) -> None:
        director, was_busy = self.director, self.director.is_busy
        self.input_guard.update()
        if self._opening_frames:
            self._opening_frames -= 1
            return
        director.update(seconds, speed * (FAST if self.ui.settings.fast_battles else 1))
        if self.game.is_over:  # an encounter has no home to go to, so its last moment stays
            return
        if not director.is_busy and (was_busy or self.is_behind):
            self.is_behind = False
            self._refresh_view()
            if isinstance(self.view, BattleView):
                self._sync_actors(self.view)
            else:
                self.input_guard.wait()

    def lead_focus(self, control: str) -> None:
        """Move the focus to a control, and turn it on unless the player is using the mouse."""
        if self.ui.prompts.device != "mouse":
            self.ui.focus.turn_on()
            self.input_guard.follow_focus()
        self.ui.focus.move_to(control)

    def _see(self) -> BattleView | HomeView:
        return see_battle(self.game.run) if self.state.battle else see_home(self.game.run)

    def _sync_actors(self, view: BattleView) -> None:
        self.director.sync_actors(view, self.game.run.battle.kit)

    def _refresh_view(self) -> None:
        self.view: BattleView | HomeView = self._see()
        foes = self.view.foes if isinstance(self.view, BattleView) else []
        self.digits = assign_digits(foes, self.digits)
        self.stage, self.tokens, self.shards = (
            self.state.stage,
            self.state.tokens,
            [*self.state.shards],
        )
