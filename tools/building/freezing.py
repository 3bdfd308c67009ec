"""Has PyInstaller gather the game, a Python and their libraries into one folder."""

import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from building import ROOT, WORK, icons, licences, requirements
from shardkeep.engine.release import RELEASE

SOURCE = ROOT / "src"
# Bots of the user's own may import the standard library, so all of it goes in but these.
LEFT_OUT = {
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "antigravity", "this", "test"),
    *("distutils", "ensurepip", "venv", "lib2to3", "pydoc_data", "curses", "_curses"),
    *("_curses_panel", "nis", "crypt", "_crypt", "_uuid", "msilib", "_msi"),
    *("readline", "_dbm", "_gdbm"),  # whose libraries are under the GPL
    *("pygments", "markdown_it", "pygame.docs", "pygame.examples", "pygame.tests"),
    "shardkeep.lab.envs",  # needs Gymnasium
}
# Every Linux desktop has these, and its graphics driver may not load beside older copies.
FROM_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so", "libz.so")


def freeze() -> None:
    """Called from within PyInstaller, which takes its orders only from a file that it runs."""
    found = _analysis()
    libraries = [it for it in found.binaries if not it[0].startswith(FROM_THE_SYSTEM)]
    # On Windows, pygame's own hook has put each of these at the top as well.
    libraries = [it for it in libraries if not Path(it[0]).match("pygame/*.dll")]
    licences.gather([*found.pure, *libraries], WORK / "Licences")
    contents, icon = (PYZ(found.pure), found.scripts), icons.write(WORK)
    options = {"exclude_binaries": True, "upx": False}
    if sys.platform == "win32":
        # A Windows program has a console or has none, so there are two. See `packing`.
        options |= {"icon": str(icon), "append_pkg": False}
        window = EXE(*contents, name="Shardkeep", console=False, **options)
        programs = [window, EXE(*contents, name="console", **options)]
    else:
        programs = [EXE(*contents, name="shardkeep", console=sys.platform != "darwin", **options)]
    folder = COLLECT(*programs, libraries, found.datas, name="Shardkeep", upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name="Shardkeep.app",
            icon=str(icon),
            version=RELEASE,
            info_plist={"LSApplicationCategoryType": "public.app-category.role-playing-games"},
        )


def _analysis() -> Analysis:
    """PyInstaller's analysis. The game finds many modules by name, so each is listed."""
    files = [
        path.relative_to(SOURCE)
        for path in sorted((SOURCE / "shardkeep").rglob("*"))
        if path.is_file()
    ]
    files = [it for it in files if not any(part.startswith((".", "__pyc")) for part in it.parts)]
    modules = [".".join(it.with_suffix("").parts) for it in files if it.suffix == ".py"]
    data = [(SOURCE / it, it.parent) for it in files if it.suffix != ".py"]
    needed = _needed_distributions()
    fonts = [file for it in needed if it.startswith("fontpkg-") for file in metadata.files(it)]
    fonts = [file for file in fonts if file.suffix == ".ttf" and "Italic" not in file.name]
    data += [(file.locate(), file.parent) for file in fonts]
    unneeded = {  # whatever else is installed, such as Dask, which a library may try to import
        package
        for package, owners in metadata.packages_distributions().items()
        if package.isidentifier() and needed.isdisjoint(map(canonicalize_name, owners))
    }
    left_out = (LEFT_OUT | unneeded) - {"shardkeep", "PyInstaller"}
    wanted = {*(it.removesuffix(".__init__") for it in modules), *sys.stdlib_module_names}
    return Analysis(
        [str(Path(__file__).with_name("start.py"))],
        pathex=[str(SOURCE)],
        hiddenimports=sorted(it for it in wanted if _is_available(it, left_out)),
        excludes=sorted(left_out),
        datas=[(str(source), str(target)) for source, target in data],
    )


def _is_available(module: str, left_out: set[str]) -> bool:
    """Part of the standard library is for other systems."""
    if any(f"{module}.".startswith(f"{name}.") for name in left_out):
        return False
    return module.startswith("shardkeep") or find_spec(module) is not None


def _needed_distributions() -> set[str]:
    needed, waiting = set(), requirements()
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in needed:
            needed.add(name)
            waiting += metadata.requires(name) or []
    return needed
