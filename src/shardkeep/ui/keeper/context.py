"""What the parts of Keeper's screen share: the game, what is in sight, and the theatre."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.commands import Attack, KeepPuzzle, UndoTrade
from shardkeep.campaigns.keeper.game import KeeperGame, reveals_a_draw
from shardkeep.campaigns.keeper.text.narration import damage_summary
from shardkeep.campaigns.keeper.view import BattleSight, Foe, HomeSight, see_battle, see_home
from shardkeep.engine.core.messages import Command
from shardkeep.playthrough.session import Session
from shardkeep.ui.keeper.input.hotkeys import deal_digits
from shardkeep.ui.keeper.input.input_guard import Lull
from shardkeep.ui.keeper.scene.appearance import staging
from shardkeep.ui.keeper.scene.director import Entry, Theatre
from shardkeep.ui.play.context import PlayContext
from shardkeep.ui.toolkit.screen import Ui

FAST = 3
TURNING_POINTS = (events.TurnStarted, events.BattleEnded, events.DefenceNeeded, events.Spoke)


class KeeperContext(PlayContext[KeeperGame]):
    def __init__(self, ui: Ui, session: Session) -> None:
        super().__init__(ui, session, KeeperGame)
        self.state, self.tables = self.game.state, self.game.run.tables
        self.theatre = Theatre(ui.speaker)
        self.marked: int | None = None  # the enemy that the Attack button hits
        self.is_behind = False  # `sight` is from before what the theatre is still showing
        self.digits: dict[int, int] = {}  # the key of each enemy, by its id
        self.lull = Lull(ui)
        self._look()
        if isinstance(self.sight, BattleSight):
            self.theatre.cast(self.sight)
            self.theatre.log.append(
                Entry(f"The battle resumes in turn {self.sight.turn}.", "hourglass")
            )

    @property
    def target(self) -> Foe | None:
        foes = self.sight.foes if isinstance(self.sight, BattleSight) else []
        open_foes = [foe for foe in foes if not foe.is_shielded]
        return next(
            (foe for foe in open_foes if foe.id == self.marked), next(iter(open_foes), None)
        )

    def title_of(self, kind: str) -> str:
        return staging().titled(kind, self.tables.enemies[kind].name)

    def refusal(self, command: Command) -> str | None:
        return None if self.is_behind and not self.bot else super().refusal(command)

    def attempt(self, command: Command) -> bool:
        """Nobody acts on a turn they have not seen: until then, a command only skips ahead."""
        if self.is_behind:
            self.skip()
            return False
        return self.lull.press() and super().attempt(command)

    def skip(self) -> None:
        self.lull.press()
        self.theatre.skip()

    def apply(self, command: Command) -> None:
        if isinstance(command, KeepPuzzle):
            self.session.apply(command)
            self.session.save()
            return
        theatre, before = self.theatre, self.sight
        theatre.skip()
        self.ui.toast = None
        happened = self.session.apply(command)
        if reveals_a_draw(happened):
            self.session.save()
        self.announce(happened)
        if isinstance(command, Attack):
            self.marked = command.target
        if isinstance(before, HomeSight) and not self.state.battle:
            self.ui.speaker.play("sell" if isinstance(command, UndoTrade) else "buy")
            self._look()
            return
        if isinstance(before, HomeSight):
            theatre.open_battle(before.stats.health)
            self.marked = None
        theatre.play(happened, damage_summary(self.game.run))
        self.is_behind = any(isinstance(event, TURNING_POINTS) for event in happened)
        if isinstance(before, HomeSight) or not self.is_behind:
            self._look()

    def update(self, seconds: float, speed: float) -> None:
        theatre, was_busy = self.theatre, self.theatre.is_busy
        self.lull.update()
        theatre.update(seconds, speed * (FAST if self.ui.settings.fast_battles else 1))
        if not theatre.is_busy and (was_busy or self.is_behind):
            self.is_behind = False
            self._look()
            if isinstance(self.sight, BattleSight):
                theatre.cast(self.sight)
            else:
                self.lull.wait()

    def lead_focus(self, control: str) -> None:
        """The focus is dropped while there is nothing to choose. This takes it up again."""
        if self.ui.prompts.device != "mouse":
            self.ui.focus.turn_on()
            self.lull.follow_focus()
        self.ui.focus.move_to(control)

    def _look(self) -> None:
        run = self.game.run
        self.sight: BattleSight | HomeSight = (
            see_battle(run) if self.state.battle else see_home(run)
        )
        foes = self.sight.foes if isinstance(self.sight, BattleSight) else []
        self.digits = deal_digits(foes, self.digits)
        self.stage, self.tokens, self.shards = (
            self.state.stage,
            self.state.tokens,
            [*self.state.shards],
        )
