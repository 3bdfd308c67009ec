"""Finds everything that is wrong with a mod, in one go."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from importlib import import_module
from itertools import islice
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS, open_mod, package_of, read_mods
from shardkeep.campaigns.story import story
from shardkeep.engine.content.audit import Audit
from shardkeep.engine.content.conflicts import as_conflict, conflict_in, overridden
from shardkeep.engine.content.files import unreadable
from shardkeep.engine.content.manifest import ModIdentity, identify_mod
from shardkeep.engine.content.mod_folders import ModFolder, check_not_empty
from shardkeep.engine.content.mod_order import depends_on, load_order, need_faults
from shardkeep.engine.content.mods import (
    LEADS_OUTSIDE,
    MANIFEST,
    Mod,
    check_bulk,
    name_of,
    outward_links,
)
from shardkeep.engine.content.validation import MOST_FAULTY
from shardkeep.engine.core.inspector import Inspector
from shardkeep.engine.errors import BadFile
from shardkeep.modding import bot_trials, changes, sprite_checks
from shardkeep.modding.findings import ModFindings
from shardkeep.modding.folder_scan import FolderScan, read_manifest
from shardkeep.modding.installed import identity_of
from shardkeep.modding.sprite_checks import SpriteChecker
from shardkeep.modding.translations import check_translations
from shardkeep.text import tr, tr_count

MOST_PARTS = 4000  # entries, worlds and drawings in one mod, which bounds the time of a check


def check_mod(
    path: Path, check_sprite: SpriteChecker, beneath: Sequence[Path] = (), *, plays: bool = True
) -> ModFindings:
    """Check a folder or zip on top of the working mods `beneath` it. Bots try it if `plays`."""
    findings = ModFindings(name_of(path))
    with noting_failure(path, findings), open_mod(path) as mod:
        findings.name = name_of(mod.folder)
        with noting_failure(path, findings):
            if scan := scan_mod(mod.folder, CAMPAIGNS, findings):
                _check_among(mod, scan, beneath, findings, check_sprite, plays)
        findings.name_zip(mod)
    findings.faults.sort(key=lambda fault: fault.source)
    return findings


def _check_among(
    mod: ModFolder,
    scan: FolderScan,
    others: Sequence[Path],
    findings: ModFindings,
    check_sprite: SpriteChecker,
    plays: bool,
) -> None:
    """An unmet need ends the check, as everything that builds on it would seem to be a fault."""
    identity = ModIdentity(mod.path, findings.name)
    if not any(fault.source == str(mod.folder / MANIFEST) for fault in findings.faults):
        identity = identify_mod(mod)
    mods = [*map(identity_of, others), identity]
    if unmet := list(need_faults(identity, mods)):
        findings.faults += unmet
        return
    order = load_order(mods)
    beneath = [mods[index] for index in order[: order.index(len(others))]]
    _ModCheck(scan, identity, beneath, findings).run(check_sprite, plays)


def scan_mod(folder: Path, campaigns: Sequence[str], findings: ModFindings) -> FolderScan | None:
    """Read a mod's files for these campaigns. `None` if it has a fault that ends the check."""
    with noting_failure(folder, findings):
        if links := list(outward_links(folder, campaigns)):
            findings.faults += [BadFile(link, tr(LEADS_OUTSIDE)) for link in links]
            return None
        check_bulk(folder, campaigns)
        read_manifest(folder, findings)
        scan = FolderScan(folder, {name: find_inspector(name) for name in campaigns}, findings)
        _check_size(scan)
        if not findings.faults:
            check_not_empty(folder, CAMPAIGNS)
        return scan
    return None


def _check_size(scan: FolderScan) -> None:
    size = len(scan.media)
    for mod in scan.mods.values():
        size += len(mod.worlds) + sum(map(len, mod.tables.values()))
    if size > MOST_PARTS:
        cause = tr(
            "a mod has at most {limit} entries, worlds and drawings, and this has {size}; "
            "split it into several",
            limit=MOST_PARTS,
            size=size,
        )
        raise BadFile(scan.folder, cause)


@contextmanager
def noting_failure(folder: Path, findings: ModFindings) -> Iterator[None]:
    try:
        yield
    except BadFile as fault:
        findings.faults.append(fault)
    except OSError as error:
        findings.faults.append(unreadable(error.filename or folder, error))


def find_inspector(campaign: str) -> type[Inspector]:
    found: type[Inspector] = import_module(f"{package_of(campaign)}.checks.mods").INSPECTOR
    return found


def loads(mods: Sequence[Mod], campaign: str) -> bool:
    find_inspector(campaign)(audit := Audit(campaign, mods))
    return not audit.faults


def conflicting_names(mods: Sequence[Mod], campaign: str) -> list[str]:
    """The names of the last mod, which fails, and of those in its way, if any are."""
    conflict = conflict_in(mods, partial(loads, campaign=campaign))
    return [name_of(Path(mod.name)) for mod in conflict]


def _written(mod: Mod, campaign: str) -> dict[str, object]:
    return {campaign: mod.tables | {"world_files": mod.worlds}, **mod.media_files()}


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(part)


def _listed(subjects: list[bot_trials.Subject]) -> str:
    return changes.listed([f"{table}.{entry}" for table, entry in subjects])


class _ModCheck:
    def __init__(
        self,
        scan: FolderScan,
        identity: ModIdentity,
        beneath: Sequence[ModIdentity],
        findings: ModFindings,
    ) -> None:
        """`beneath` is in the order of loading."""
        self._scan, self._identity, self._findings = scan, identity, findings
        self._others, self._beneath = beneath, [mod.path for mod in beneath]
        self._earlier = cache(partial(read_mods, self._beneath))
        self._folder = scan.folder
        self._needed: set[str] = set()  # sprites

    def run(self, check_sprite: SpriteChecker, plays: bool) -> None:
        scan, findings = self._scan, self._findings
        touched = [name for name, mod in scan.mods.items() if not mod.is_cosmetic]
        for campaign in touched:
            self._check_campaign(campaign, plays)
        sprite_checks.check_media(scan, check_sprite, findings)
        sprite_checks.describe_media(scan, self._needed, findings)
        check_translations(self._folder, findings, lambda message: message in self._texts)
        if not findings.faults:
            self._note_overrides()
            for campaign in touched or CAMPAIGNS[:1]:  # play's own reader, with its size limit
                read_mods([*self._beneath, self._folder], campaign)

    @cached_property
    def _texts(self) -> set[str]:
        """Every text in this mod and in those beneath it, any of which it may translate."""
        mods = [
            *self._scan.mods.values(),
            *(it for name in CAMPAIGNS for it in self._earlier(name)),
        ]
        found = {self._findings.name, self._findings.description}
        for mod in mods:
            found.update(_texts_in(mod.tables))
            for world in mod.worlds.values():
                with suppress(ValueError, RecursionError):  # which is reported as the world is read
                    found.update(_texts_in(json.loads(world)))
        return found

    def _check_campaign(self, campaign: str, plays: bool) -> None:
        mod, earlier = self._scan.mods[campaign], self._earlier(campaign)
        audit = Audit(campaign, [*earlier, mod])
        self._scan.warn(audit)
        inspector, subjects = find_inspector(campaign)(audit), changes.subjects_of(mod)
        if subjects or changes.removals_of(mod):
            new = audit.added.difference(*map(changes.subjects_of, earlier))
            self._findings.changes.append(changes.describe_changes(campaign, mod, new))
        is_loadable = audit.is_clean
        for flaw in islice(inspector.flaws(), MOST_FAULTY):
            audit.report(*flaw)
        self._find_missing_sprites(inspector, audit)
        broken = [name for name in mod.worlds if not self._read_world(inspector, audit, name)]
        if is_loadable:
            lines = changes.list_differences(campaign, type(inspector), [mod], earlier)
            self._findings.differences += [f"{campaign.title()}: {line}" for line in lines]
            subjects = [s for s in subjects if s[0] != "worlds" or s[1] not in broken]
            self._note_oddities(inspector, audit, subjects)
            self._play(inspector, audit, subjects if plays else None)
        if audit.faults and earlier and not is_loadable:
            names = conflicting_names([*earlier, mod], campaign)
            audit.faults[:] = [as_conflict(fault, names) for fault in audit.faults]
        self._add_faults(audit.faults)

    def _note_overrides(self) -> None:
        """Name each mod whose values or files this one replaces, unless it builds on that mod."""
        campaigns = [name for name, mod in self._scan.mods.items() if not mod.is_cosmetic]
        for index, other in enumerate(self._others):
            places: dict[str, None] = {}
            for campaign in [] if depends_on(self._identity, other) else campaigns or CAMPAIGNS[:1]:
                theirs = _written(self._earlier(campaign)[index], campaign)
                ours = _written(self._scan.mods[campaign], campaign)
                places |= dict.fromkeys(overridden(theirs, ours))
            if places:
                self._findings.overrides.append(
                    tr(
                        "{earlier} and {later} both set {places}; {later} loads later, and wins.",
                        earlier=other.name,
                        later=self._identity.name,
                        places=changes.listed(list(places)),
                    )
                )

    def _find_missing_sprites(self, inspector: Inspector, audit: Audit) -> None:
        entries = audit.mods[-1].tables
        wanted = [  # a stray line such as `health = 5` reads as an entry, but is none
            (table, place, sprite)
            for table, place, sprite in inspector.drawings()
            if isinstance(entries.get(table, {}).get(place, {}), dict)
        ]
        self._needed.update(sprite for *_, sprite in wanted)
        for table, place, remark in sprite_checks.missing_sprites(wanted, audit.mods):
            source = audit.source(table, place)
            self._findings.note(self._scan.origin(source, place), remark, place)

    def _read_world(self, inspector: Inspector, audit: Audit, name: str) -> bool:
        source = self._scan.file(f"{audit.campaign}/worlds/{name}.json")
        try:
            for note in inspector.world_notes(audit.mods[-1], name):
                self._findings.note(source, note)
        except BadFile as fault:
            audit.faults.append(fault)
            return False
        return True

    def _note_oddities(
        self, inspector: Inspector, audit: Audit, subjects: Collection[bot_trials.Subject]
    ) -> None:
        for table, entry, remark in inspector.oddities():
            if (table, entry) in subjects:
                self._findings.note(self._scan.origin(audit.source(table, entry)), remark, entry)

    def _play(
        self, inspector: Inspector, audit: Audit, subjects: list[bot_trials.Subject] | None
    ) -> None:
        """Let bots meet each subject. If `subjects` is `None`, only check that a game starts."""
        if subjects is None:
            try:
                inspector.trial(*bot_trials.PLAIN_START, 0)
            except BadFile as fault:
                audit.faults.append(fault)
            return
        subjects = sorted(subjects, key=lambda s: s not in audit.added)
        met, untried = subjects[: bot_trials.MOST_SUBJECTS], subjects[bot_trials.MOST_SUBJECTS :]
        steps, failures = bot_trials.play_trials(audit.campaign, inspector, met)
        for (table, entry), failure in failures.items():
            if isinstance(failure, str):
                source = audit.source(table, entry) if table else self._folder / audit.campaign
                failure = BadFile(source, failure, entry)
            audit.faults.append(failure)
        if met and not failures:
            played = tr_count(
                "bots played {count} step, meeting {entries}",
                "bots played {count} steps, meeting {entries}",
                steps,
                entries=_listed(met),
            )
            self._findings.note(story().name(audit.campaign), played)
        if untried:
            remark = tr(
                "bots try at most {limit} entries, so they did not try {entries}",
                limit=bot_trials.MOST_SUBJECTS,
                entries=_listed(untried),
            )
            self._findings.note(story().name(audit.campaign), remark)

    def _add_faults(self, faults: list[BadFile]) -> None:
        origin = self._scan.origin
        self._findings.faults += [
            BadFile(origin(f.source, f.place), f.cause, f.place) for f in faults
        ]
