"""A fighter as the player last saw it, and how each event shows on it."""

import math
from dataclasses import dataclass, field

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.names import shown
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.play.floating_text import FloatingText, TextStyle
from shardkeep.ui.sound.speaker import Speaker

WIND_UP, FALL, WORDS = 0.16, 0.4, 1.1  # seconds
TEXT = TextStyle[None](WORDS, rise=34, row_height=34, overlap=lambda *_: True, pushes_up=True)
MISS_WORDS = {
    "dodged": tr_later("Dodged"),
    "blocked": tr_later("Blocked"),
    "missed": tr_later("Missed"),
}
EFFECT_WORDS = {
    "charge": tr_later("Charging"),
    "empower": tr_later("Stronger!"),
    "slow": tr_later("Weakening"),
    "repeat": tr_later("Again!"),
    "dodge": tr_later("Gust"),
    "poison": tr_later("Poisoned"),
    "shatter": tr_later("Shattered!"),
    "taken": tr_later("Mine!"),
}


@dataclass
class Actor:
    id: int
    kind: str
    name: str
    health: int | None
    max_health: int | None
    x: float | None = None  # None until the arena has given it a place
    # Moments on the director's clock:
    appeared_at: float = -math.inf
    struck_at: float = -math.inf
    hurt_at: float = -math.inf
    fell_at: float | None = None
    words: FloatingText[None] = field(default_factory=lambda: FloatingText(TEXT))

    def say(self, text: str, colour: str, clock: float) -> None:
        """Float text up from its chest."""
        self.words.add(text, None, colour, 38 if len(text) < 7 else 24, clock)

    def show(self, event: Event, clock: float, speaker: Speaker) -> None:
        def say(text: str, colour: str, sound: str) -> None:
            self.say(text, colour, clock)
            speaker.play(sound)

        match event:
            case events.Damaged():
                self.health, self.hurt_at = event.health, clock
                colour = palette.WOUND if self.id == HERO else palette.GOLD
                say(f"−{shown(event.amount)}", colour, "hurt" if self.id == HERO else "hit")
            case events.Healed():
                self.health = event.health
                say(f"+{shown(event.amount)}", palette.LIME, "heal")
            case events.Resized():
                self.health, self.max_health = event.health, event.max_health
                say(tr("Max {health}", health=shown(event.max_health)), palette.SKY, "trance")
            case events.Missed():
                say(
                    tr(MISS_WORDS[event.how]),
                    palette.SKY,
                    "block" if event.how == "blocked" else "dodge",
                )
            case events.Affected():
                if event.effect in EFFECT_WORDS:
                    self.say(tr(EFFECT_WORDS[event.effect]), palette.VIOLET, clock)
            case events.Died() | events.Vanished():
                self.fell_at = clock or 1e-9
                speaker.play("enemy_dies")
