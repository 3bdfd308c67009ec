"""Who the hero meets, and how they join a battle (K6-K8, K18, K36)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, PartyMember


def make_enemy(run: Run, kind: str, stage: int) -> Enemy:
    """K7. It has no place in the battle yet."""
    spec, party, climbed = run.tables.enemies[kind], run.rules.party, stage - 1
    health = percent_of(spec.health, 100 + party.health_per_stage * climbed)
    damage = percent_of(spec.damage, 100 + party.damage_per_stage * climbed)
    coins = percent_of(spec.coins, 100 + party.coins_per_stage * climbed)
    battle, dodge = run.battle, spec.dodge if spec.dodge < party.most_dodge else party.most_dodge
    battle.last_id += 1
    return Enemy(battle.last_id, kind, stage, health, health, damage, dodge, coins)


def has_room(run: Run) -> bool:
    most = run.rules.party.most
    return len(run.battle.enemies) < most or len(run.living()) < most


def add_enemy(run: Run, enemy: Enemy, cause: str | None = None, slot: int | None = None) -> None:
    """Put an enemy in the party, on the right unless a slot is given."""
    _place(run, enemy, cause, slot)
    for trait in run.traits_of(enemy).all:
        for kind in trait.escort(run):
            summon(run, make_enemy(run, kind, enemy.stage), run.name(enemy))
        trait.on_spawn(run, enemy)


def _place(run: Run, enemy: Enemy, cause: str | None, slot: int | None = None) -> None:
    enemies, name, traits = run.battle.enemies, run.name(enemy), run.traits_of(enemy)
    taken, enemy.number = [other.number for other in enemies if other.health], 1
    while enemy.number in taken:
        enemy.number += 1
    enemies.insert(len(enemies) if slot is None else slot, enemy)
    health, most = (None, None) if traits.spec.is_masked else (enemy.health, enemy.max_health)
    run.emit(events.Spawned(enemy.id, name, enemy.kind, enemy.number, health, most, cause))
    if speeches := run.tables.speeches.get(enemy.kind):
        is_rare = speeches.rarely and run.dice.chance(speeches.rare_chance)
        if text := speeches.rarely if is_rare else speeches.entrance:
            run.emit(events.Spoke(name, enemy.kind, text, "entrance"))


def summon(run: Run, enemy: Enemy, cause: str) -> None:
    """K8."""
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
        _place(run, enemy, leader if member.is_summoned else None)
        if not member.is_summoned:
            leader = run.name(enemy)
    for enemy in run.living():
        for trait in run.traits_of(enemy).all:
            trait.on_spawn(run, enemy)


def draw_party(run: Run) -> None:
    """Draw an enemy for each slot of an ordinary party that is still empty (K6, K18, K36)."""
    party, wild, stage, dice = run.rules.party, run.rules.wild, run.state.stage, run.dice
    battle, may_be_odd = run.battle, run.mode.has_quirks and stage >= wild.quirks_from_stage
    filled = sum(not enemy.is_summoned for enemy in battle.enemies)
    for slot in range(filled, party.size):
        kinds = run.content.natives[battle.location]
        if slot == 0:
            kinds = [kind for hazard in run.hazards if (kind := hazard.ambusher(run))] or kinds
        elif stage >= party.sprites_from_stage and dice.chance(party.sprite_chance):
            kinds = run.content.ranks["sprite"] or kinds
        enemy = make_enemy(run, dice.pick(kinds), stage)
        if may_be_odd and run.spec(enemy).rank != "sprite" and dice.chance(wild.quirk_chance):
            enemy.quirk = dice.pick(list(run.tables.quirks))
        battle.is_hopeless |= run.spec(enemy).is_unbeatable
        if has_room(run):
            add_enemy(run, enemy)
