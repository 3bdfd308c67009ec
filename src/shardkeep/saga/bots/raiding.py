"""Fights a raid with the hands of Realms' smart bot: its reaction time, lapses and aim."""

from shardkeep.campaigns.realms.bots import dodging, fighting
from shardkeep.campaigns.realms.bots.dodging import Attention, next_notice, noticed
from shardkeep.campaigns.realms.bots.smart import press
from shardkeep.campaigns.realms.bots.walking import HELD, STAND, Walker, distance_to
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.rules.equipment import loadout
from shardkeep.campaigns.realms.space.directions import Point, normalised
from shardkeep.engine.core.dice import Dice
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.rules import yard
from shardkeep.saga.rules.raid_allies import can_rouse
from shardkeep.saga.rules.raids import field_of
from shardkeep.saga.run import Run

REACTION_S, LAPSE_PERCENT = 0.25, 12
THINKS_EVERY = 2 * HELD  # ticks, unless a threat is noticed sooner
AT_POST, DETOUR = 1.0, 7.0  # tiles
WORTH_ROUSING = 4  # enemies
WELL_INSIDE = 0.8  # of the distance at which a building is roused


class Raider:
    """Plays raids for the smart bot, and for a player who has asked to watch them."""

    def __init__(self, dice: Dice, *, only_attacks: bool = False) -> None:
        self._only_attacks = only_attacks
        self._attention, self._walker = Attention(dice, REACTION_S, LAPSE_PERCENT), Walker()
        self._held, self._thinks_at = Tick(), 0.0
        self._field: RaidField | None = None

    def tick(self, run: Run) -> Tick:
        field = field_of(run)
        realms, now = field.ruleset, field.ruleset.state.tick
        if field is self._field and now < self._thinks_at:
            return self._held
        foes, held = _foes(run, field), loadout(realms)
        attack = fighting.attack(realms, foes, held) if foes else None
        step = fighting.take_position(realms, foes, held)
        if not self._only_attacks and (goal := _to_rouse(run, field)):
            step = self._walker.towards(realms, goal)
        elif step and (attack or step != STAND):
            self._walker.forget()
        else:
            goal = _nearest(field, [(it.x, it.y) for it in field.scene.mobs]) or _post(run, field)
            step = self._walker.towards(realms, goal) if goal else STAND
        if not self._only_attacks:
            step = dodging.evade(realms, step, noticed(realms, self._attention), True)
        self._held = press(realms, step, attack)
        self._field = field
        self._thinks_at = min(now + THINKS_EVERY, next_notice(realms, self._attention))
        return self._held


def _foes(run: Run, field: RaidField) -> list[fighting.Foe]:
    """What the lair's plan says to break or slay comes first, and the Keeper last."""
    plan, stats = field.plan, field.ruleset.stats
    if run.is_finale:
        keeper, foes = yard.find_keeper(run, field), fighting.foes(field.ruleset, minds_roles=False)
        return fighting.by_urgency(foe._replace(is_first=foe.mob.id != keeper) for foe in foes)
    return fighting.by_urgency(
        foe._replace(
            is_first=foe.mob.kind in plan.posts or (plan.chief_leads and stats(foe.mob).is_boss)
        )
        for foe in fighting.foes(field.ruleset, minds_roles=False)
    )


def _to_rouse(run: Run, field: RaidField) -> Point | None:
    """The side of a building that is ready and close by, when there are enough enemies for it."""
    if len(field.scene.mobs) < WORTH_ROUSING:
        return None
    hero, tiles = field.hero, run.rules.raid.rouse_tiles * WELL_INSIDE
    site = _nearest(field, [at for it, at in field.sites if can_rouse(run, field, it)])
    if site is None or distance_to(field.ruleset, *site) > DETOUR:
        return None
    dx, dy = normalised(hero.x - site[0], hero.y - site[1])
    return site[0] + dx * tiles, site[1] + dy * tiles


def _post(run: Run, field: RaidField) -> Point | None:
    """Where to wait between waves: by an unvisited building, or else a campfire or trap."""
    unvisited, posts = [], []
    for building, site in field.sites:
        triggers = run.building_kit(building).rules
        if "visit" in triggers and building.id not in field.raid.visited:
            unvisited.append(site)
        elif triggers.keys() - {"visit", "volley", "lap"}:
            posts.append(field.arena.doorstep((building.x, building.y)))
    post = _nearest(field, unvisited or posts)
    return post if post and (unvisited or distance_to(field.ruleset, *post) > AT_POST) else None


def _nearest(field: RaidField, spots: list[Point]) -> Point | None:
    return min(spots, key=lambda spot: distance_to(field.ruleset, *spot), default=None)
