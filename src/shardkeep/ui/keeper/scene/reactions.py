"""How each event shows on the fighter that it happens to: a clip, sparks, words and a sound."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.names import MASK, shown
from shardkeep.engine.core.messages import Event
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.effects import Burst, Effects, Kind
from shardkeep.ui.toolkit.floating_text import FloatingText
from shardkeep.ui.toolkit.screen import Ui

FADE_SECONDS, DOWNFALL_SECONDS = 0.9, 2.0  # for which the fallen stay on the field
WORD_SECONDS = 0.8
HEAVY = 0.25  # the share of the hero's health that shakes the ground
NUMBER, WORD, REACH = 38, 24, 240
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
LOST, GAINED = tr_later("−{amount}"), tr_later("+{amount}")


class Reactions:
    def __init__(self, ui: Ui) -> None:
        self._ui, self._speaker = ui, ui.speaker
        self._counted_at: dict[int, float] = {}  # by fighter, in real time
        self.effects, self.words = Effects(), FloatingText[int](ui, WORD_SECONDS, reach=REACH)

    def say(self, actor: Actor, text: str, colour: str) -> None:
        self.words.add(text, actor.id, colour, WORD)

    def has_number(self, fighter: int) -> bool:
        """Whether a number is floating over a fighter."""
        return self._ui.time - self._counted_at.get(fighter, -WORD_SECONDS) < WORD_SECONDS

    def show_wound(self, actor: Actor, amount: int | None) -> None:
        self._count(actor, LOST, amount, palette.GOLD if actor.is_enemy else palette.WOUND)

    def show(self, actor: Actor, event: Event, clock: float) -> None:
        def burst(kind: Kind, colour: str) -> None:
            self.effects.bursts.append(Burst(kind, actor.id, colour, clock))

        match event:
            case events.Spawned() if actor.walks_in:
                self._speaker.play("spawn")
            case events.Spawned():
                actor.play("entrance" if actor.is_boss else "appear", clock)
                burst("dust", palette.VIOLET if event.cause else palette.CREAM)
                self._speaker.play("summon" if event.cause else "spawn")
                if actor.is_boss:
                    self.effects.shaken_at = clock + 0.45
                    self._speaker.play("roar")
            case events.Damaged():
                actor.wound(event.health, clock)
                burst("hit", palette.GOLD if actor.is_enemy else palette.WOUND)
                self.show_wound(actor, event.amount)
                self._speaker.play("hurt" if actor.id == HERO else "hit")
                if actor.id == HERO and (event.amount or 0) > HEAVY * (actor.max_health or 0):
                    self.effects.shaken_at = clock
            case events.Healed():
                actor.health = event.health
                burst("rise", palette.LIME)
                self._count(actor, GAINED, event.amount, palette.LIME)
                self._speaker.play("heal")
            case events.Resized():
                actor.health, actor.max_health = event.health, event.max_health
                burst("rise", palette.SKY)
                self.say(actor, tr("Max {health}", health=shown(event.max_health)), palette.SKY)
                self._speaker.play("trance")
            case events.Missed():
                self.say(actor, tr(MISS_WORDS[event.how]), palette.SKY)
                escape = "block" if event.how == "blocked" else "dodge"  # a clip and a sound
                self._speaker.play(escape)
                if event.how == "blocked":
                    burst("parry", palette.SKY)
                if event.how != "missed":
                    actor.play(escape, clock)
            case events.Affected() if event.effect in EFFECT_WORDS:
                burst("rise", palette.VIOLET)
                self.say(actor, tr(EFFECT_WORDS[event.effect]), palette.VIOLET)
            case events.Died() if actor.is_boss or actor.style.is_grand:
                actor.gone_at, self.effects.shaken_at = clock + DOWNFALL_SECONDS, clock + 1
                actor.play("downfall", clock)
                burst("blast", palette.GOLD)
                self._speaker.play("boss_falls")
            case events.Died() | events.Vanished():
                actor.gone_at = clock + FADE_SECONDS
                actor.play("die", clock)
                burst("dust", palette.MUTED)
                self._speaker.play("enemy_dies")

    def _count(self, actor: Actor, template: str, amount: int | None, colour: str) -> None:
        self._counted_at[actor.id] = self._ui.time
        if amount is None:
            self.words.add(tr(template, amount=MASK), actor.id, colour, NUMBER)
        else:
            self.words.add(template, actor.id, colour, NUMBER, amount=amount)
