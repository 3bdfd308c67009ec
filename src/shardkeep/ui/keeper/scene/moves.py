"""Works out, from an event, who acts before it is shown, and how."""

from collections.abc import Mapping
from typing import NamedTuple

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.state import HERO, Source
from shardkeep.engine.core.messages import Event
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import Missile, appearance

HERO_CLIPS = ("sword1", "sword2")
SPELLS: dict[type[Event], tuple[str, str]] = {  # each one's clip, and the colour of what flies
    events.Damaged: ("drain", palette.VIOLET),
    events.Healed: ("heal", palette.LIME),
    events.Resized: ("empower", palette.SKY),
    events.Spawned: ("summon", palette.VIOLET),
}
EFFECT_CLIPS = {"empower": "empower", "charge": "empower", "taken": "drain", "shatter": "slam"}
QUIET_EFFECTS = ("poison", "returned")  # they come with a blow or a death, and need no move


class ShownAction(NamedTuple):
    actor: Actor
    clip: str
    missile: Missile | str | None  # or the colour of a spell; None if it strikes at close quarters
    sound: str
    targets: tuple[int, ...] = ()  # if the event does not name them


def action_behind(event: Event, actors: Mapping[int, Actor]) -> ShownAction | None:
    is_blow = isinstance(event, events.Damaged | events.Missed)
    if is_blow and (attacker := actors.get(getattr(event, "source", -1))):
        return attack_by(attacker)
    if isinstance(event, events.Healed) and event.cause.how == "heal" and event.target == HERO:
        return ShownAction(actors[HERO], "heal", palette.LIME, "drink")
    if isinstance(event, events.Affected):
        caster = None if event.effect in QUIET_EFFECTS else _caster(event.who, event.target, actors)
        clip = EFFECT_CLIPS.get(event.effect, "cast")
        return ShownAction(caster, clip, palette.VIOLET, "wind_up") if caster else None
    if type(event) in SPELLS:
        caster = _caster(getattr(event, "cause", None), getattr(event, "source", None), actors)
        return ShownAction(caster, *SPELLS[type(event)], "wind_up") if caster else None
    return None


def attack_by(actor: Actor) -> ShownAction:
    is_hero, style = actor.id == HERO, actor.style
    kind = appearance().worn(actor.items).get("weapon", "") if is_hero else actor.kind
    missile = style.missile or appearance().missiles.get(kind)
    clips = style.blows or (("shoot",) if missile else HERO_CLIPS if is_hero else ("strike",))
    last = clips.index(actor.move.clip) if actor.move and actor.move.clip in clips else -1
    return ShownAction(
        actor, clips[(last + 1) % len(clips)], missile, "shoot" if missile else "swing"
    )


def _caster(cause: Source | None, named: int | None, actors: Mapping[int, Actor]) -> Actor | None:
    """The enemy that casts a spell: the one named, or else the first of the right kind."""
    if cause is None or cause.how != "enemy":
        return None
    alike = [it for it in actors.values() if it.kind == cause.kind and not it.has_fallen]
    return next((it for it in alike if it.id == named), next(iter(alike), None))
