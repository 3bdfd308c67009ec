"""What many mods, long text and many enemies cost, in processor time and with every cache cold."""

import compileall
import contextlib
import io
import json
import shutil
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import pygame
from driver import Driver

import shardkeep
from benchmarking.timing import Figures, in_fresh_process
from shardkeep.storage.folders import data_folder
from shardkeep.ui.navigation import open_lobby

PACKAGE = Path(shardkeep.__file__).parent
EXAMPLE = PACKAGE / "modding" / "menagerie"
CAMPAIGNS = ("saga", "loop", "realms", "keeper")
MODS, LETTERS, CHAIN, TOO_MANY, RUNS = 20, 4000, 1000, 10_000, 3
LONGEST_STEP, LONGEST_CHECK, LONGEST_REFUSAL = 0.3, 10, 1.5  # seconds
SENTENCE = "Slugs are tougher, and vampires drop better loot in the later cycles. "
TEXTS = {"short": "Tougher slugs.", "sentences": (SENTENCE * 60)[:LETTERS], "word": "w" * LETTERS}
DOT = '<svg viewBox="0 0 100 100"><circle class="part" fill="#f00" cx="50" cy="50" r="30"/></svg>'
ENEMIES = {  # each campaign's table, and the example's enemy in it
    "loop": ("enemies", "snail"),
    "realms": ("mobs", "hedgehog"),
    "keeper": ("enemies", "mimic"),
}
LINKS = {  # only in Keeper can one enemy bring another
    "splits": 'does.leaves = {{ enemy = "e{}", least = 2, most = 2 }}\n',
    "summons": 'does.summons = {{ enemy = "e{}", chance = 100 }}\n',
}


def report(seconds: float) -> bool:
    compileall.compile_dir(PACKAGE, quiet=1)  # an installed game has its bytecode
    met = []
    print("\n| Step | Without | With | Target |\n|---|---|---|---|")
    for campaign in CAMPAIGNS:
        plain, modded = (_measure(f"lobby {campaign} {count}") for count in (0, MODS))
        title = f"{campaign}, {MODS} mods"
        met += [_compare(f"{title}: {step}", plain[step], modded[step]) for step in plain]
    short = _measure("text short")["shown"]
    for kind in ("sentences", "word"):
        long = _measure(f"text {kind}")["shown"]
        met.append(_compare(f"Mods screen, {LETTERS:,} letters: {kind}", short, long))
    print("\n| `check` | Enemies | Time |\n|---|---|---|")
    checks = [(name, CHAIN, LONGEST_CHECK) for name in ("loop", "realms", *LINKS)]
    for name, count, most in [*checks, ("splits", TOO_MANY, LONGEST_REFUSAL)]:
        figures = _measure(f"check {name} {count}")
        print(f"| {name} | {count:,} | {figures['checked']:.1f} s |")
        met.append(figures["checked"] <= most and figures["is_sound"] == (count == CHAIN))
    return all(met)


def play_scene(scene: str, seconds: float) -> Figures:
    kind, *details = scene.split()
    return {"lobby": _lobby, "text": _text, "check": _check}[kind](*details)


def _measure(scene: str) -> Figures:
    program = str(Path(__file__).parents[1] / "benchmark.py")
    lines = (in_fresh_process(program, "--only", "mods", "--scene", scene)[0] for _ in range(RUNS))
    runs = [json.loads(line) for line in lines]
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def _compare(title: str, without: float, loaded: float) -> bool:
    is_met = loaded < LONGEST_STEP
    print(f"| {title} | {without:.2f} s | {loaded:.2f} s | {'met' if is_met else 'missed'} |")
    return is_met


def _timed(action: Callable[[], object]) -> float:
    """This thread's time, which leaves out the synthesis of sound."""
    started = time.thread_time()
    action()
    return time.thread_time() - started


def _lobby(campaign: str, count: str) -> Figures:
    keys = [f"m{number}" for number in range(int(count))]
    for key in keys:
        shutil.copytree(EXAMPLE, data_folder() / "mods" / key)
    (data_folder() / "settings.toml").write_text(f"mods = {keys}")
    driver = Driver()
    figures = {"lobby": _timed(lambda: (open_lobby(driver.ui, campaign), driver.wait(0)))}
    driver.wait(1, 0.25)
    figures["Play"] = _timed(lambda: driver.key(pygame.K_RETURN))
    assert len(driver.screen.session.game.setup.mods if keys else []) == len(keys)
    driver.app.close()
    return figures


def _text(kind: str) -> Figures:
    folder = data_folder() / "wordy"
    (folder / "loop").mkdir(parents=True)
    (folder / "loop" / "items.toml").write_text("sword.damage = 8")
    (folder / "mod.toml").write_text(f'name = "{TEXTS[kind]}"\ndescription = "{TEXTS[kind]}"')
    driver = Driver()
    seconds = _timed(lambda: (driver.drop_file(folder), driver.wait(0.1, 0.1)))
    driver.app.close()
    return {"shown": seconds}


def _check(name: str, count: str) -> Figures:
    import typer

    from shardkeep.cli.check import check

    campaign, folder = "keeper" if name in LINKS else name, data_folder() / "horde"
    table, example = ENEMIES[campaign]
    entry, last = (EXAMPLE / campaign / f"{table}.toml").read_text("utf-8"), int(count) - 1
    for part in (campaign, "sprites"):
        (folder / part).mkdir(parents=True)
    with (folder / campaign / f"{table}.toml").open("w", encoding="utf-8") as file:
        for number in range(last + 1):
            file.write(entry.replace(example, f"e{number}"))
            if name in LINKS and number < last:
                file.write(LINKS[name].format(number + 1))
            if number < CHAIN:
                (folder / "sprites" / f"e{number}.svg").write_text(DOT)
    started, is_sound = time.thread_time(), False
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(typer.Exit):
        check([str(folder)], as_json=True)
        is_sound = True
    return {"checked": time.thread_time() - started, "is_sound": is_sound}
