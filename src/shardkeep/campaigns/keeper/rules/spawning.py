"""Who the hero meets, and how they join a battle (K6-K8, K18, K36)."""

from functools import lru_cache

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, PartyMember, Source


def make_enemy(run: Run, kind: str, stage: int) -> Enemy:
    """An enemy scaled to a stage (K7). It has no place in the battle yet."""
    health, damage, dodge, coins = _scaled(run.content, kind, stage)
    battle = run.battle
    battle.last_id += 1
    return Enemy(battle.last_id, kind, stage, health, health, damage, dodge, coins)


@lru_cache(1024)
def _scaled(content: Content, kind: str, stage: int) -> tuple[int, int, int, int]:
    """Health, damage, dodge and coins."""
    spec, party, climbed = content.tables.enemies[kind], content.tables.rules.party, stage - 1
    steepness = 100 + int(party.steepening * climbed)
    return (
        percent_of(spec.health, 100 + percent_of(party.health_per_stage * climbed, steepness)),
        percent_of(spec.damage, 100 + percent_of(party.damage_per_stage * climbed, steepness)),
        min(spec.dodge, party.most_dodge),
        percent_of(spec.coins, 100 + party.coins_per_stage * climbed),
    )


def has_room(run: Run) -> bool:
    most = run.rules.party.most
    return len(run.battle.enemies) < most or len(run.living()) < most


def add_enemy(run: Run, enemy: Enemy, cause: Source | None = None, slot: int | None = None) -> None:
    """Put an enemy in the party, on the right unless a slot is given."""
    _place(run, enemy, cause, slot)
    _on_arrival(run, enemy)


def add_party(run: Run, enemies: list[Enemy]) -> None:
    """Place them all before any brings an escort, which could otherwise crowd them out."""
    for enemy in enemies:
        run.battle.is_hopeless |= run.spec(enemy).is_unbeatable
        _place(run, enemy, None)
    for enemy in enemies:
        _on_arrival(run, enemy)


def _on_arrival(run: Run, enemy: Enemy) -> None:
    for trait in run.traits_of(enemy).all:
        for kind in trait.escort(run):
            summon(run, make_enemy(run, kind, enemy.stage), enemy.as_source())
        trait.on_spawn(run, enemy)


def _place(run: Run, enemy: Enemy, cause: Source | None, slot: int | None = None) -> None:
    enemies, traits = run.battle.enemies, run.enemy_traits[enemy.quirk][enemy.kind]
    who = enemy.as_source() if enemy.items else traits.source
    taken, enemy.number = [other.number for other in enemies if other.health] if enemies else (), 1
    while enemy.number in taken:
        enemy.number += 1
    enemies.insert(len(enemies) if slot is None else slot, enemy)
    health, most = (None, None) if traits.spec.is_masked else (enemy.health, enemy.max_health)
    run.emit(events.Spawned(enemy.id, who, enemy.kind, enemy.number, health, most, cause))
    if speeches := run.tables.speeches.get(enemy.kind):
        is_rare = bool(speeches.rarely) and run.dice.chance(speeches.rare_chance)
        if is_rare or speeches.entrance:
            run.emit(events.Spoke(who, enemy.kind, "entrance", is_rare))


def summon(run: Run, enemy: Enemy, cause: Source) -> None:
    """Add a summoned enemy, unless the party is full (K8)."""
    if has_room(run):
        enemy.is_summoned = True
        add_enemy(run, enemy, cause)


def remove_enemy(run: Run, enemy: Enemy) -> None:
    """Take an enemy out of the party, and out of everything that refers to it."""
    battle = run.battle
    battle.enemies.remove(enemy)
    if enemy.id in battle.queue:
        battle.queue.remove(enemy.id)
    if battle.last_target == enemy.id:
        battle.last_target, battle.streak = None, 0
    for other in battle.enemies:
        if other.dies_with == enemy.id:
            other.dies_with = None


def raise_dodge(run: Run, points: int) -> None:
    for enemy in run.living():
        enemy.dodge = min(run.rules.party.most_dodge, enemy.dodge + points)


def members(enemies: list[Enemy]) -> list[PartyMember]:
    return [PartyMember(enemy.kind, enemy.quirk, enemy.is_summoned) for enemy in enemies]


def restore_party(run: Run) -> None:
    """Bring back the party that the player fled from, unhurt and with the same escorts (K14)."""
    leader = None
    for member in run.state.party:
        enemy = make_enemy(run, member.kind, run.state.stage)
        enemy.quirk, enemy.is_summoned = member.quirk, member.is_summoned
        enemy.has_paid = member.has_paid
        _place(run, enemy, leader.as_source() if leader and member.is_summoned else None)
        if not member.is_summoned:
            leader = enemy
    for enemy in run.battle.enemies[:]:
        for trait in run.enemy_traits[enemy.quirk][enemy.kind].all:
            trait.on_spawn(run, enemy)


def draw_party(run: Run) -> None:
    """Fill each slot of an ordinary party that is still empty (K6, K18, K36)."""
    wild, stage, dice, battle = run.rules.wild, run.state.stage, run.dice, run.battle
    may_have_quirks = run.mode.has_quirks and stage >= wild.quirks_from_stage
    filled = sum(not enemy.is_summoned for enemy in battle.enemies)
    chosen = [] if filled else _ambusher(run) or _named_party(run)
    for slot in range(filled, run.rules.party.size):
        enemy = make_enemy(run, chosen[slot] if slot < len(chosen) else _stray(run, slot), stage)
        if may_have_quirks and run.spec(enemy).rank != "sprite" and dice.chance(wild.quirk_chance):
            enemy.quirk = dice.pick(list(run.tables.quirks))
        battle.is_hopeless |= run.spec(enemy).is_unbeatable
        if has_room(run):
            add_enemy(run, enemy)


def _ambusher(run: Run) -> list[str]:
    kinds = [kind for hazard in run.hazards if (kind := hazard.ambusher(run))]
    return [run.dice.pick(kinds)] if kinds else []


def _named_party(run: Run) -> list[str]:
    """The members of one of this location's parties in a random order, or nobody."""
    rules, dice, parties = run.rules.party, run.dice, run.content.parties[run.battle.location]
    if run.state.stage < rules.named_from_stage or not (
        parties and dice.chance(rules.named_chance)
    ):
        return []
    met = run.state.met
    party = dice.pick([party for party in parties if tuple(party.members) not in met] or parties)
    run.state.met = [*met, tuple(party.members)][-rules.named_rest :] if rules.named_rest else []
    kinds = list(party.members)
    return [_or_a_loner(run, kinds.pop(dice.below(len(kinds)))) for _ in range(len(kinds))]


def _or_a_loner(run: Run, member: str) -> str:
    """A roamer of no party takes a member's place as often as it would be drawn for a slot."""
    if not (loners := run.content.loners):
        return member
    drawn = run.dice.pick(run.content.natives[run.battle.location])
    return drawn if drawn in loners else member


def _stray(run: Run, slot: int) -> str:
    """A roamer of this location, or now and then a sprite."""
    rules, kinds = run.rules.party, run.content.natives[run.battle.location]
    if (
        slot
        and run.state.stage >= rules.sprites_from_stage
        and run.dice.chance(rules.sprite_chance)
    ):
        kinds = run.content.ranks["sprite"] or kinds
    return run.dice.pick(kinds)
