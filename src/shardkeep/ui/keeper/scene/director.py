"""Plays a command's events one after another, on actors that lag a little behind the rules."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice, takewhile

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.state import HERO, Item
from shardkeep.campaigns.keeper.text.names import name_of
from shardkeep.campaigns.keeper.text.narration import Speech, narrate, speech_of
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.actors import Actor, Move
from shardkeep.ui.keeper.scene.appearance import Missile
from shardkeep.ui.keeper.scene.effects import Burst, Flight
from shardkeep.ui.keeper.scene.moves import ShownAction, action_behind
from shardkeep.ui.keeper.scene.reactions import DOWNFALL_SECONDS, Reactions
from shardkeep.ui.toolkit.screen import Ui

PAUSES: dict[type[Event], float] = {  # seconds, after each kind of event
    events.Damaged: 0.2,
    events.Healed: 0.2,
    events.Resized: 0.2,
    events.Missed: 0.24,
    events.Affected: 0.3,
    events.Died: 0.22,
    events.Vanished: 0.25,
    events.Spawned: 0.1,
    events.BattleEnded: 1.2,
}
BOSS_PAUSES: dict[type[Event], float] = {events.Spawned: 1.3, events.Died: DOWNFALL_SECONDS}
WIND_UP, CAST, FLIGHT = 0.28, 0.16, 0.2  # seconds to land a blow, to loose a missile, and to fly
BOSS_WIND_UP = 0.25  # more for his first blow, so that his pose is seen
LOOT_FLIGHTS = 6  # the most items that are seen to fly when the hero is robbed
SPEECH_SECONDS, SECONDS_A_LETTER = 2.0, 0.055
LONGEST_LOG = 400
TURNS = (events.TurnStarted, events.BattleEnded, events.Died)  # no blow is taken from beyond one
EFFECT_SOUNDS = {"poison": "poison", "shatter": "shatter", "erupt": "explode", "taken": "overflow"}
LOOT_SOUNDS = {"coins": "coin", "tokens": "sell", "item": "loot", "shard": "shard"}
END_SOUNDS = {
    "victory": "battle_won",
    "defeat": "defeat",
    "fled": "flee",
    "escaped": "flee",
    "time": "flee",
}
SPEECH_SOUNDS = {"entrance": "boss", "death": "revive"}


Wording = Callable[[], str | None]


@dataclass
class Entry:
    """A line of the log. A copy made with `replace` is in the language of that moment."""

    wording: Wording
    sprite: str | None = None
    colour: str = palette.MUTED
    text: str = field(init=False)

    def __post_init__(self) -> None:
        self.text = self.wording() or ""


class Director:
    def __init__(self, ui: Ui, content: Content) -> None:
        self._speaker, self._content = ui.speaker, content
        self.reactions = Reactions(ui)
        self.clock = 0.0
        self.actors: dict[int, Actor] = {}  # the hero, then the party from left to right
        self.log: deque[Entry] = deque(maxlen=LONGEST_LOG)
        self.speech: Speech | None = None
        self.speech_began = 0.0
        self.verdict: events.BattleEnded | None = None
        self.owed = 0  # coins gained but not yet shown
        self._script: deque[Event] = deque()
        self._damage_summary: Wording | None = None
        self._wait = 0.0
        self._wound_up = 0  # how many of the next events have had their move

    @property
    def is_busy(self) -> bool:
        return bool(self._script) or self._wait > 0

    @property
    def coming(self) -> list[Actor]:
        """The enemies that have yet to be seen arriving."""
        return [self._newcomer(it) for it in self._script if isinstance(it, events.Spawned)]

    @property
    def line(self) -> list[Actor]:
        """The actors, and those for whom a place is kept as they walk in."""
        return [*self.actors.values(), *(it for it in self.coming if it.walks_in)]

    def sync_actors(self, view: BattleView, items: Iterable[Item]) -> None:
        """Bring the actors into line with what the rules say."""
        old = self.actors
        hero = old.get(HERO) or Actor(HERO, "hero", tr("You"), None, None)
        hero.health, hero.max_health = view.health, view.max_health
        alive = {foe.holds[0] for foe in view.foes if foe.holds}  # he wears no twin of these
        hero.items = tuple(item.kind for item in items if item.kind not in alive)
        hero.statuses = ("poison",) if view.poison else ()
        self.actors = {HERO: hero}
        for foe in view.foes:
            actor = self.actors[foe.id] = old.get(foe.id) or Actor(foe.id, foe.kind, "", None, None)
            actor.name, actor.health, actor.max_health = foe.name, foe.health, foe.max_health
            actor.is_boss, actor.items = foe.is_boss, tuple(foe.holds[:1])
            is_charging = any(sign.omen == "charge" for sign in foe.intent)
            actor.has_acted = False
            actor.stance = "channel" if is_charging else "idle"
            actor.aura = palette.GOLD if is_charging else palette.RED if foe.buff else None
        order = list(self.actors.values())
        for index, actor in enumerate(old.values()):
            if actor.post:
                order.append(actor)
            elif actor.has_fallen:  # it falls where it stood, between the same neighbours
                earlier = [it.id for it in old.values()][:index]
                order.insert(
                    1 + max(n for n, it in enumerate(order) if it.id in earlier and not it.post),
                    actor,
                )
        self.actors = {actor.id: actor for actor in order}

    def open_battle(self, health: int, max_health: int, items: Iterable[Item]) -> None:
        kinds = tuple(item.kind for item in items)
        self.actors = {HERO: Actor(HERO, "hero", tr("You"), health, max_health, items=kinds)}
        self.verdict = None
        self.reactions.words.clear()
        self.log.clear()

    def take_log(self, earlier: "Director") -> None:
        """Go on with another's log in the present language, with what it had yet to show."""
        for event in earlier._script:
            earlier._write(event)
        if earlier.log and not self._script:  # or else this one plays the same events again
            self.log = deque(map(replace, earlier.log), LONGEST_LOG)

    def play(self, happened: Iterable[Event], damage_summary: Wording | None) -> None:
        self._damage_summary = damage_summary
        for event in happened:
            self._script.append(event)
            if isinstance(event, events.Gained) and event.what == "coins":
                self.owed += event.amount

    def update(self, seconds: float, speed: float) -> None:
        self.clock += seconds * speed
        self._wait -= seconds * (1 if self.speech else speed)  # nobody reads faster on request
        while self._wait <= 0:
            self.speech = None
            if not self._script:
                break
            self._next()
        for actor in list(self.actors.values()):
            if actor.gone_at is not None and self.clock > actor.gone_at:
                del self.actors[actor.id]

    def skip(self) -> None:
        """Skip the speech that is showing, or else all up to the next speech or the end."""
        if self.speech:
            self.speech, self._wait = None, 0
            return
        while self._script and not self.speech:
            self._next()
        if not self.speech:
            self._wait = 0
        for actor in self.actors.values():
            if actor.walks_in and not actor.has_fallen:
                actor.x, actor.walks_in = None, False

    def take_blow(self, attacker: int) -> events.Damaged | None:
        """The blow that a mini-game has just answered, for its own screen to show."""
        for event in list(takewhile(lambda it: not isinstance(it, TURNS), self._script)):
            if isinstance(event, events.Defended):
                self._script.remove(event)
                self._write(event)
            elif isinstance(event, events.Damaged) and (event.source, event.target) == (
                attacker,
                HERO,
            ):
                self._script.remove(event)
                self._write(event)
                self.actors[HERO].health, self.actors[attacker].has_acted = event.health, True
                return event
        return None

    def _next(self) -> None:
        if not self._wound_up and self._wind_up():
            return
        event = self._script.popleft()
        self._wound_up, self._wait = max(0, self._wound_up - 1), PAUSES.get(type(event), 0)
        if self._script and _come_together(event, self._script[0]):
            self._wait = 0
        self._show(event)
        self._write(event)

    def _action(self, event: Event) -> ShownAction | None:
        return action_behind(event, self.actors)

    def _wind_up(self) -> bool:
        """Start the move that leads to the next event, and to all that come together with it."""
        first = self._script[0]
        if not (action := self._action(first)):
            return False
        group = [first, *takewhile(partial(_come_together, first), islice(self._script, 1, None))]
        targets = [it for event in group if (it := getattr(event, "target", None)) is not None]
        targets = [*action.targets] or targets
        actor, flights = action.actor, self.reactions.effects.flights
        self._wound_up, self._wait = len(group), WIND_UP if action.missile is None else CAST
        self._wait += BOSS_WIND_UP if actor.is_boss and not actor.has_acted else 0
        lands = self.clock + self._wait
        if action.missile is None:
            actor.move = Move(action.clip, self.clock, lands, crosses_to=targets[0])
        else:
            others = [target for target in targets if target != actor.id and target in self.actors]
            actor.move = Move(action.clip, self.clock, lands)
            if others:
                flights += [
                    Flight(action.missile, actor.id, it, lands, lands + FLIGHT) for it in others
                ]
                self._wait += FLIGHT
        actor.has_acted = True
        self._speaker.play(action.sound)
        return True

    def _write(self, event: Event) -> None:
        if isinstance(event, events.TurnStarted):
            self._add(Entry(lambda: tr("Turn {turn}", turn=event.turn), "hourglass", palette.TRIM))
        else:
            target, source = getattr(event, "target", None), getattr(event, "source", None)
            subject = self.actors.get(next((n for n in (source, target) if n is not None), -1))
            is_wound = isinstance(event, events.Damaged) and target == HERO
            colour = palette.PINK if is_wound else palette.GOLD if source == HERO else palette.TEXT
            wording = partial(narrate, self._content, event)
            self._add(Entry(wording, subject.kind if subject else None, colour))
        if isinstance(event, events.BattleEnded) and self._damage_summary:
            self._add(Entry(self._damage_summary, "skull", palette.PINK))

    def _add(self, entry: Entry) -> None:
        if entry.text:
            self.log.append(entry)

    def _show(self, event: Event) -> None:
        match event:
            case events.Spawned():
                self.actors[event.target] = self._newcomer(event)
            case events.Spoke():
                self.speech, self.speech_began = speech_of(self._content.tables, event), self.clock
                self._wait = SPEECH_SECONDS + SECONDS_A_LETTER * len(self.speech.text)
                self._speaker.play(SPEECH_SOUNDS[event.occasion])
                for actor in self.actors.values():
                    if actor.kind == event.kind and event.occasion == "death":
                        actor.stance = "stagger"
            case events.Gained():
                self._show_gain(event)
            case events.BattleEnded():
                self.verdict = event
                self._speaker.play(END_SOUNDS[event.end])
                if event.end == "defeat":
                    self.actors[HERO].play("fall", self.clock)
                elif event.end == "victory":
                    self.actors[HERO].stance = "cheer"
            case events.Affected():
                self._show_effect(event)
        if subject := self.actors.get(getattr(event, "target", -1)):
            self.reactions.show(subject, event, self.clock)
            if subject.is_boss:
                self._wait = BOSS_PAUSES.get(type(event), self._wait)

    def _newcomer(self, event: events.Spawned) -> Actor:
        tables, item = self._content.tables, event.who.item
        is_boss = tables.enemies[event.kind].rank == "boss"
        return Actor(
            event.target,
            event.kind,
            name_of(tables, event.who),
            event.health,
            event.max_health,
            is_boss=is_boss,
            walks_in=not (is_boss or event.cause),
            has_acted=True,  # its intent is not shown until the turn begins
            items=(item.kind,) if item else (),
        )

    def _show_effect(self, event: events.Affected) -> None:
        hero, effects = self.actors[HERO], self.reactions.effects
        self._speaker.play(EFFECT_SOUNDS.get(event.effect, "trance"))
        if event.effect == "erupt":
            effects.shaken_at = self.clock
        elif event.effect == "poison":
            hero.statuses = ("poison",)
        elif event.effect == "taken" and event.target is not None:
            for index, kind in enumerate([*dict.fromkeys(reversed(hero.items))][:LOOT_FLIGHTS]):
                leaves = self.clock + 0.1 * index
                loot = Flight(Missile(kind, 64), HERO, event.target, leaves, leaves + 0.5)
                effects.flights.append(loot)
                self._wait = loot.lands - self.clock
            hero.items = ()

    def _show_gain(self, event: events.Gained) -> None:
        if event.amount:
            self._speaker.play(LOOT_SOUNDS[event.what])
        if event.what == "coins" and event.amount:
            self.owed -= event.amount
            if fallen := [actor for actor in self.actors.values() if actor.has_fallen]:
                last = max(fallen, key=lambda actor: actor.clip_began)
                self.reactions.effects.bursts.append(
                    Burst("coins", last.id, palette.GOLD, self.clock)
                )
        if event.who and HERO in self.actors:
            name = name_of(self._content.tables, event.who)
            self.reactions.say(self.actors[HERO], tr("{name}!", name=name), palette.CREAM)


def _come_together(event: Event, following: Event) -> bool:
    """Whether two events share a cause, such as an eruption, and so are shown at once."""
    cause = getattr(event, "cause", None)
    is_alike = type(event) is type(following) and (
        getattr(following, "source", None) is None
        if isinstance(following, events.Damaged)
        else getattr(event, "source", None) == getattr(following, "source", None)
    )
    return is_alike and cause is not None and cause == getattr(following, "cause", None)
