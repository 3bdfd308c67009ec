"""Keeper's pages of the Codex. Numbers that an enemy hides in battle are hidden here too."""

from collections.abc import Iterator

import pygame

from shardkeep.campaigns.keeper.behaviours.final_boss import DealsOutItems
from shardkeep.campaigns.keeper.codex import SECRETS
from shardkeep.campaigns.keeper.content.schema import ANYWHERE
from shardkeep.campaigns.keeper.encounter import keeper_forms
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules import spawning, stats
from shardkeep.campaigns.keeper.rules.health import unmasked
from shardkeep.campaigns.keeper.rules.stages import UNSCALED, open_battle, stages_to_boss
from shardkeep.campaigns.keeper.rules.stats import gear_of
from shardkeep.campaigns.keeper.run import Run, Stats
from shardkeep.campaigns.keeper.state import Item, State
from shardkeep.campaigns.keeper.text.names import MASK, MINIGAME_NAMES, STAT_NAMES, shown
from shardkeep.campaigns.keeper.view import see_home, see_place
from shardkeep.engine.core.codex import Subject
from shardkeep.engine.core.dice import Dice
from shardkeep.text import all_of, in_context, listed, number, tr
from shardkeep.ui.journal.codex.pages import Drawing, Page, PageSource, StatRow
from shardkeep.ui.keeper.scene.appearance import location_scene
from shardkeep.ui.toolkit.canvas import Canvas, Point

STAT_ICONS = ("heart", "sword", "potion")
BOSSES_LISTED = 3  # an enemy's table runs to the stage of this many bosses


class KeeperPages(PageSource):
    game: KeeperGame

    def drawing(self, subject: Subject) -> Drawing:
        return Drawing(subject.kind)

    def page(self, subject: Subject) -> Page:
        run = self._sample_run()
        if subject.table == "enemies":
            return self._enemy(run, subject.kind)
        if subject.table == "locations":
            return self._location(run, subject.kind)
        return (_item if subject.table == "items" else _shard)(run, subject.kind)

    def paint(self, canvas: Canvas, place: Subject, size: Point) -> pygame.Surface:
        return location_scene(canvas, place.kind, size)

    def _sample_run(self) -> Run:
        """A battle of its own, in which to make enemies."""
        played = self.game.run
        run = Run(played.content, played.mode_id, State(played.state.location, 0), Dice(0))
        open_battle(run, run.state.location)
        return run

    def _enemy(self, run: Run, kind: str) -> Page:
        spec, stages = run.tables.enemies[kind], self._stages(run, kind)
        rows = [(number(stage), *_numbers(run, kind, stage)) for stage in stages]
        (stage, health, damage, coins), is_scaled = rows[0], len(rows) > 1
        stat_rows = [
            StatRow("heart", tr("HP"), health),
            StatRow("sword", tr("Damage"), damage),
            StatRow(
                "dodging",
                tr(in_context("a stat", "Dodge")),
                f"{spawning.make_enemy(run, kind, stages[0]).dodge}%",
            ),
            StatRow("coin", tr("Coins"), coins),
        ]
        lines = [
            MASK if it.is_secret and not self.has_seen(SECRETS, kind) else it.describe(run.tables)
            for it in run.content.enemies[kind].values()
        ]
        category = (
            tr("Boss") if spec.rank == "boss" else tr("Enemy")
        )  # the classes go unnamed (K17)
        if is_scaled:
            category = tr("{category}, on stage {stage}", category=category, stage=stage)
        stage_heading = tr(in_context("a step of Keeper's stair", "Stage"))
        table = [(stage_heading, tr("HP"), tr("Damage"), tr("Coins")), *rows] if is_scaled else []
        return Page(spec.name, category, stat_rows, [*lines, *_facts(run, kind)], table)

    def _stages(self, run: Run, kind: str) -> list[int]:
        if kind in _final_boss_kinds(run):
            return [UNSCALED]
        stages = {run.rules.bosses.every * (boss + 1) for boss in range(BOSSES_LISTED)}
        if run.tables.enemies[kind].rank != "boss":
            stages |= {UNSCALED, self.game.state.stage}
        elif self.game.state.stage > min(stages):
            stages.add(self.game.state.stage + stages_to_boss(self.game.run))
        return sorted(stages)

    def _location(self, run: Run, kind: str) -> Page:
        place, tables = see_place(run, kind), run.tables
        natives, wares = run.content.natives[kind], [it.kind for it in run.content.wares[kind]]
        stat_rows = [
            StatRow("skull", tr("Enemies"), number(len(natives))),
            StatRow("shop", tr("Wares"), number(len(wares))),
        ]
        lines = [*filter(None, [tables.locations[kind].rule]), *place.details]
        if len(natives) == len(run.content.natives[None]):
            lines.append(tr("The enemies of every location roam here."))
        elif known := [tables.enemies[it].name for it in natives if self.has_seen("enemies", it)]:
            lines.append(tr("Its known enemies: {names}.", names=listed(known)))
        if known := [tables.items[it].name for it in wares if self.has_seen("items", it)]:
            lines.append(tr("Its known wares: {names}.", names=listed(known)))
        return Page(place.name, tr("Location"), stat_rows, lines)


def _final_boss_kinds(run: Run) -> list[str]:
    """The Keeper's forms and their guards, whom no stage makes stronger (K26)."""
    forms = keeper_forms(run.content)
    traits = (trait for form in forms for trait in run.content.enemies[form].values())
    return forms + [trait.enemy for trait in traits if isinstance(trait, DealsOutItems)]


def _numbers(run: Run, kind: str, stage: int) -> tuple[str, str, str]:
    enemy = spawning.make_enemy(run, kind, stage)
    health, damage = (shown(unmasked(run, enemy, it)) for it in (enemy.health, enemy.damage))
    return health, tr("Varies") if run.traits_of(enemy).scalers else damage, number(enemy.coins)


def _facts(run: Run, kind: str) -> Iterator[str]:
    tables, spec = run.tables, run.tables.enemies[kind]
    if spec.is_masked:
        yield tr("It hides its numbers, even from this book.")
    if spec.is_unbeatable:
        yield tr("It cannot be beaten, and fleeing from it costs nothing.")
    if spec.minigame == "any":
        yield tr("Its attack starts any of the mini-games.")
    elif spec.minigame:
        yield tr("Its attack starts the {game} mini-game.", game=tr(MINIGAME_NAMES[spec.minigame]))
    yield from (
        tr("It may drop the {name}.", name=it.name)
        for it in tables.shards.values()
        if it.boss == kind
    )
    if spec.home == ANYWHERE:
        yield tr("It roams everywhere.")
    elif spec.home:
        yield tr("It roams in {location}.", location=tables.locations[spec.home].name)
    elif spec.rank == "sprite":
        yield tr(
            "It may join any party from stage {stage}.", stage=run.rules.party.sprites_from_stage
        )
    if not spec.home and spec.rank != "boss":
        yield tr("A summoned one pays only {coins} ◊.", coins=run.rules.drops.summoned_coins)
    for trait in (trait for traits in run.content.enemies.values() for trait in traits.values()):
        if isinstance(trait, DealsOutItems) and trait.enemy == kind:
            yield tr("The items of yours that it holds add to its HP and damage.")


def _bonuses(gives: Stats) -> list[StatRow]:
    named = zip(STAT_ICONS, STAT_NAMES, gives, strict=True)
    return [StatRow(icon, tr(name), f"+{number(amount)}") for icon, name, amount in named if amount]


def _item(run: Run, kind: str) -> Page:
    spec, item = run.tables.items[kind], Item(kind)
    stat_rows, lines = _bonuses(stats.item_stats(run, item)), []
    for perk, power, _ in gear_of(run, [item]).perks:
        lines += [perk.describe(power), tr("Copies add up, to at most {most}%.", most=perk.most)]
    if not spec.sold_in:
        return Page(spec.name, tr("Prize"), stat_rows, [*lines, tr("No shop sells it.")])
    stat_rows.append(StatRow("coin", tr("Price"), number(stats.price(run, item))))
    if spec.sold_in == ANYWHERE:
        lines.append(tr("For sale everywhere."))
    else:
        lines.append(
            tr("For sale in {location}.", location=run.tables.locations[spec.sold_in].name)
        )
    if spec.sold_from > 1:
        lines.append(tr("Shops stock it from stage {stage}.", stage=spec.sold_from))
    if spec.sold_until is not None:
        lines.append(tr("Shops stock it until stage {stage}.", stage=spec.sold_until))
    modes = all_of(mode.name for mode in run.tables.modes.values() if mode.has_tiers)
    if not modes:
        return Page(spec.name, tr("Item"), stat_rows, lines)
    headings = [stat_row.label for stat_row in stat_rows]
    table = [[tr("Tier"), *[tr("Effect")] * len(run.content.items[kind]), *headings]]
    for tiered in (Item(kind, tier) for tier in run.tables.tiers):
        gains = [f"{power}%" for _, power, _ in gear_of(run, [tiered]).perks]
        gains += [
            f"+{number(stats.tiered(run.tables, tiered, it))}"
            for it in stats.item_stats(run, item)
            if it
        ]
        table.append([str(tiered.tier), *gains, number(stats.price(run, tiered))])
    return Page(
        spec.name,
        tr("Item"),
        stat_rows,
        [*lines, tr("In {modes} mode it has a tier:", modes=modes)],
        table,
    )


def _shard(run: Run, kind: str) -> Page:
    ware = next(ware for ware in see_home(run).shards if ware.kind == kind)
    stat_rows = [*_bonuses(ware.gives), StatRow("token", tr("Tokens"), number(ware.price))]
    return Page(ware.name, tr("Shard"), stat_rows, ware.effects)


PAGE_SOURCE = KeeperPages
