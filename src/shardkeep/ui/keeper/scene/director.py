"""Plays a command's events one after another, on actors that lag a little behind the rules."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.names import name_of
from shardkeep.campaigns.keeper.text.narration import Speech, narrate, speech_of
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.actors import WIND_UP, WORDS, Actor
from shardkeep.ui.sound.speaker import Speaker

PAUSES: dict[type[Event], float] = {  # seconds, after each kind of event
    events.Damaged: 0.26,
    events.Healed: 0.22,
    events.Resized: 0.2,
    events.Missed: 0.3,
    events.Affected: 0.4,
    events.Died: 0.22,
    events.Vanished: 0.25,
    events.Spawned: 0.1,
    events.BattleEnded: 1.1,
}
SPEECH_SECONDS, SECONDS_A_LETTER = 2.0, 0.055
LONGEST_LOG = 400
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


@dataclass
class Entry:
    text: str
    sprite: str | None = None
    colour: str = palette.MUTED


class Director:
    def __init__(self, speaker: Speaker, content: Content) -> None:
        self._speaker, self._content = speaker, content
        self.clock = 0.0
        self.actors: dict[int, Actor] = {}  # the hero, then the party from left to right
        self.log: deque[Entry] = deque(maxlen=LONGEST_LOG)
        self.speech: Speech | None = None
        self.speech_began = 0.0
        self.verdict: events.BattleEnded | None = None
        self.owed = 0  # coins gained but not yet shown
        self._script: deque[Event] = deque()
        self._damage_summary: str | None = None
        self._wait = 0.0
        self._has_wound_up = False

    @property
    def is_busy(self) -> bool:
        return bool(self._script) or self._wait > 0

    def sync_actors(self, view: BattleView) -> None:
        """Bring the actors into line with what the rules say."""
        old = self.actors
        self.actors = {HERO: old.get(HERO) or Actor(HERO, "hero", tr("You"), None, None)}
        self.actors[HERO].health, self.actors[HERO].max_health = view.health, view.max_health
        for foe in view.foes:
            actor = self.actors[foe.id] = old.get(foe.id) or Actor(foe.id, foe.kind, "", None, None)
            actor.name, actor.health, actor.max_health = foe.name, foe.health, foe.max_health
        self.actors |= {id_: actor for id_, actor in old.items() if actor.fell_at and id_ != HERO}

    def open_battle(self, health: int, max_health: int) -> None:
        self.actors = {HERO: Actor(HERO, "hero", tr("You"), health, max_health)}
        self.verdict = None
        self.log.clear()

    def play(self, happened: Iterable[Event], damage_summary: str | None) -> None:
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
            if actor.fell_at and self.clock - actor.fell_at > WORDS and actor.id != HERO:
                del self.actors[actor.id]

    def skip(self) -> None:
        """To the end, or to the next speech, which takes a skip of its own."""
        self.speech, self._wait = None, 0
        while self._script and not self.speech:
            self._next()
        if not self.speech:
            self._wait = 0

    def _next(self) -> None:
        event = self._script[0]
        if not self._has_wound_up and self._wind_up(event):
            self._has_wound_up, self._wait = True, WIND_UP
            return
        self._script.popleft()
        self._has_wound_up, self._wait = False, PAUSES.get(type(event), 0)
        if self._script and _come_together(event, self._script[0]):
            self._wait = 0
        self._show(event)
        self._write(event)

    def _wind_up(self, event: Event) -> bool:
        if not isinstance(event, events.Damaged | events.Missed) or event.source not in self.actors:
            return False
        self.actors[event.source].struck_at = self.clock
        self._speaker.play("swing")
        return True

    def _write(self, event: Event) -> None:
        if isinstance(event, events.TurnStarted):
            self.log.append(Entry(tr("Turn {turn}", turn=event.turn), "hourglass", palette.TRIM))
        elif text := narrate(self._content, event):
            target, source = getattr(event, "target", None), getattr(event, "source", None)
            subject = self.actors.get(next((n for n in (source, target) if n is not None), -1))
            is_wound = isinstance(event, events.Damaged) and target == HERO
            colour = palette.PINK if is_wound else palette.GOLD if source == HERO else palette.TEXT
            self.log.append(Entry(text, subject.kind if subject else None, colour))
        if isinstance(event, events.BattleEnded) and self._damage_summary:
            self.log.append(Entry(self._damage_summary, "skull", palette.PINK))

    def _show(self, event: Event) -> None:
        match event:
            case events.Spawned():
                numbers = (event.health, event.max_health)
                name = name_of(self._content.tables, event.who)
                newcomer = Actor(event.target, event.kind, name, *numbers, appeared_at=self.clock)
                self.actors[event.target] = newcomer
                self._speaker.play("summon" if event.cause else "spawn")
            case events.Spoke():
                self.speech, self.speech_began = speech_of(self._content.tables, event), self.clock
                self._wait = SPEECH_SECONDS + SECONDS_A_LETTER * len(self.speech.text)
                self._speaker.play(SPEECH_SOUNDS[event.occasion])
            case events.Gained():
                self._show_gain(event)
            case events.BattleEnded():
                self.verdict = event
                self._speaker.play(END_SOUNDS[event.end])
                if event.end == "defeat":
                    self.actors[HERO].fell_at = self.clock
            case events.Affected():
                self._speaker.play(EFFECT_SOUNDS.get(event.effect, "trance"))
        if actor := self.actors.get(getattr(event, "target", -1)):
            actor.show(event, self.clock, self._speaker)

    def _show_gain(self, event: events.Gained) -> None:
        self._speaker.play(LOOT_SOUNDS[event.what])
        if event.what == "coins":
            self.owed -= event.amount
        if event.who and HERO in self.actors:
            name = name_of(self._content.tables, event.who)
            self.actors[HERO].say(tr("{name}!", name=name), palette.CREAM, self.clock)


def _come_together(event: Event, following: Event) -> bool:
    """Whether two events share a cause, such as an eruption, and so are shown at once."""
    cause = getattr(event, "cause", None)
    is_attack = getattr(following, "source", None) is not None
    is_alike = type(event) is type(following) and not is_attack
    return is_alike and cause is not None and cause == getattr(following, "cause", None)
