"""Keeper's pages of the Codex. Its behaviours describe themselves, and its masks hold here too."""

from collections.abc import Iterator

import pygame

from shardkeep.campaigns.keeper.behaviours.final_boss import Becomes, DealsOutItems
from shardkeep.campaigns.keeper.codex import SECRETS
from shardkeep.campaigns.keeper.content.schema import ANYWHERE
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.rules import spawning, stats
from shardkeep.campaigns.keeper.rules.health import unmasked
from shardkeep.campaigns.keeper.rules.stages import UNSCALED, open_battle, stages_to_boss
from shardkeep.campaigns.keeper.rules.stats import gear_of
from shardkeep.campaigns.keeper.run import STAT_NAMES, Run, Stats
from shardkeep.campaigns.keeper.state import Item, State
from shardkeep.campaigns.keeper.text.narration import MASK, shown
from shardkeep.campaigns.keeper.view import see_home, see_place
from shardkeep.engine.core.codex import Subject
from shardkeep.engine.core.dice import Dice
from shardkeep.text import number
from shardkeep.ui.journal.codex.pages import Book, Drawing, Figure, Page
from shardkeep.ui.keeper.scene.appearance import location_scene
from shardkeep.ui.toolkit.canvas import Canvas, Point

STAT_ICONS = ("heart", "sword", "potion")
BOSSES_LISTED = 3  # an enemy's table runs to the stage of this many bosses


class KeeperBook(Book):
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
        figures = [
            Figure("heart", "HP", health),
            Figure("sword", "Damage", damage),
            Figure("dodging", "Dodge", f"{spawning.make_enemy(run, kind, stages[0]).dodge}%"),
            Figure("coin", "Coins", coins),
        ]
        lines = [
            MASK if it.is_secret and not self.has_seen(SECRETS, kind) else it.describe(run.tables)
            for it in run.content.enemies[kind].values()
        ]
        category = "Boss" if spec.rank == "boss" else "Enemy"  # the classes go unnamed (K17)
        if is_scaled:
            category += f", on stage {stage}"
        table = [("Stage", "HP", "Damage", "Coins"), *rows] if is_scaled else []
        return Page(spec.name, category, figures, [*lines, *_facts(run, kind)], table)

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
        figures = [
            Figure("skull", "Enemies", number(len(natives))),
            Figure("shop", "Wares", number(len(wares))),
        ]
        lines = [*filter(None, [tables.locations[kind].rule]), *place.details]
        if len(natives) == len(run.content.natives[None]):
            lines.append("The enemies of every location roam here.")
        elif known := [tables.enemies[it].name for it in natives if self.has_seen("enemies", it)]:
            lines.append(f"Its known enemies: {', '.join(known)}.")
        if known := [tables.items[it].name for it in wares if self.has_seen("items", it)]:
            lines.append(f"Its known wares: {', '.join(known)}.")
        return Page(place.name, "Location", figures, lines)


def _final_boss_kinds(run: Run) -> list[str]:
    """K26: the Keeper's forms and their guards, whom no stage makes stronger."""
    kinds = [run.rules.keeper.enemy]
    for kind in kinds:
        traits = run.content.enemies[kind].values()
        summons = (it.enemy for it in traits if isinstance(it, Becomes | DealsOutItems))
        kinds += [summoned for summoned in summons if summoned not in kinds]
    return kinds


def _numbers(run: Run, kind: str, stage: int) -> tuple[str, str, str]:
    enemy = spawning.make_enemy(run, kind, stage)
    health, damage = (shown(unmasked(run, enemy, it)) for it in (enemy.health, enemy.damage))
    return health, "Varies" if run.traits_of(enemy).scalers else damage, number(enemy.coins)


def _facts(run: Run, kind: str) -> Iterator[str]:
    tables, spec = run.tables, run.tables.enemies[kind]
    if spec.is_masked:
        yield "It hides its numbers, even from this book."
    if spec.is_unbeatable:
        yield "It cannot be beaten, and fleeing from it costs nothing."
    if game := spec.minigame:
        which = "any of the mini-games" if game == ANYWHERE else f"the {game.title()} mini-game"
        yield f"Its attack starts {which}."
    yield from (f"It may drop the {it.name}." for it in tables.shards.values() if it.boss == kind)
    if spec.home:
        yield f"It roams {_where(run, spec.home)}."
    elif spec.rank == "sprite":
        yield f"It may join any party from stage {run.rules.party.sprites_from_stage}."
    if not spec.home and spec.rank != "boss":
        yield f"A summoned one pays only {run.rules.drops.summoned_coins:,} ◊."
    for trait in (trait for traits in run.content.enemies.values() for trait in traits.values()):
        if isinstance(trait, DealsOutItems) and trait.enemy == kind:
            yield "The items of yours that it holds add to its HP and damage."


def _where(run: Run, location: str) -> str:
    return "everywhere" if location == ANYWHERE else f"in {run.tables.locations[location].name}"


def _bonuses(gives: Stats) -> list[Figure]:
    named = zip(STAT_ICONS, STAT_NAMES, gives, strict=True)
    return [Figure(icon, name, f"+{amount:,}") for icon, name, amount in named if amount]


def _item(run: Run, kind: str) -> Page:
    spec, item = run.tables.items[kind], Item(kind)
    figures, lines = _bonuses(stats.item_stats(run, item)), []
    for perk, power, _ in gear_of(run, [item]).perks:
        lines += [perk.describe(power), f"Copies add up, to at most {perk.most}%."]
    if not spec.sold_in:
        return Page(spec.name, "Prize", figures, [*lines, "No shop sells it."])
    figures.append(Figure("coin", "Price", number(stats.price(run, item))))
    lines.append(f"For sale {_where(run, spec.sold_in)}.")
    modes = " and ".join(mode.name for mode in run.tables.modes.values() if mode.has_tiers)
    if not modes:
        return Page(spec.name, "Item", figures, lines)
    headings = [figure.label for figure in figures]
    table = [["Tier", *["Effect"] * len(run.content.items[kind]), *headings]]
    for tiered in (Item(kind, tier) for tier in run.tables.tiers):
        gains = [f"{power}%" for _, power, _ in gear_of(run, [tiered]).perks]
        gains += [f"+{stats.tiered(run, tiered, it):,}" for it in stats.item_stats(run, item) if it]
        table.append([str(tiered.tier), *gains, number(stats.price(run, tiered))])
    return Page(spec.name, "Item", figures, [*lines, f"In {modes} mode it has a tier:"], table)


def _shard(run: Run, kind: str) -> Page:
    ware = next(ware for ware in see_home(run).shards if ware.kind == kind)
    figures = [*_bonuses(ware.gives), Figure("token", "Tokens", number(ware.price))]
    return Page(ware.name, "Shard", figures, ware.effects)


BOOK = KeeperBook
