"""Sets Wine up with a Windows Python, runs tests there, and builds and plays the Windows game.

python tools/under_wine.py               the tests, the build, its check and its timing
python tools/under_wine.py tests         only the tests; also `setup` and `build`
python tools/under_wine.py python ARGS   the Windows Python, on this checkout

It needs `pip install -e ".[build]"`, micromamba, and Debian's wine, wine64 and
binutils-mingw-w64-x86-64.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import platformdirs
from building import ROOT, requirements
from building.licences import fetch_pygame_licences

PROGRAMS = ("wine", "micromamba", "x86_64-w64-mingw32-ld")
PYTHON = "3.11"  # 3.12 crashes Wine 8 in `platform`
PACKAGES = (
    "numpy<2",  # as has been run under Wine 8
    *("hypothesis", "pytest", "pillow", "pyinstaller"),
    *("colorama", "pefile", "pywin32-ctypes"),  # for Windows only, and pip's markers follow Linux
)
# Extensions written in Rust need this library, which Wine 8 lacks.
RANDOM_LIBRARY = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
TESTS = (
    "tests/storage",
    "tests/terminal",
    "tests/test_released_formats.py",
    "tests/engine/test_dice.py",
    "tests/campaigns/test_catalogue.py",  # seeds whose digests were pinned on Linux
    *sorted(str(it.relative_to(ROOT)) for it in ROOT.glob("tests/**/test_determinism.py")),
)


class Wine:
    def __init__(self, folder: Path) -> None:
        self.folder, self.prefix, self.home = folder, folder / "prefix", folder / "python"
        self.packages = self.home / "Lib" / "site-packages"
        self.variables = os.environ | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or it offers to download .NET and a browser
            "WINEPATH": windows_path(self.home / "Library" / "bin"),
            "PYTHONPATH": windows_path(ROOT / "src"),
            "PYTHONPYCACHEPREFIX": windows_path(folder / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
            "LC_ALL": "C.UTF-8",  # for file names
        }

    def set_up(self) -> None:
        """Does only what an earlier call has not."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self.home / "python.exe").exists():
            where = ("-r", self.folder / "conda", "-p", self.home, "--platform", "win-64")
            self.run("micromamba", "create", "-qy", *where, "-c", "conda-forge", f"python={PYTHON}")
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self.run("wine", "winecfg", "-v", "win10")
        if not library.exists():
            (exports := self.folder / "bcryptprimitives.def").write_text(RANDOM_LIBRARY, "ascii")
            self.run("x86_64-w64-mingw32-ld", "-shared", "-e", "0", "-o", library, exports)
        wanted = "\n".join([*requirements(), *PACKAGES])
        installed = self.packages / "requirements.txt"
        if not installed.exists() or installed.read_text("utf-8") != wanted:
            shutil.rmtree(self.packages, ignore_errors=True)
            pip = (sys.executable, "-m", "pip", "install", "--quiet", "--no-compile")
            system = ("--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:")
            self.run(*pip, *system, "--target", self.packages, *wanted.splitlines())
            installed.write_text(wanted, "utf-8")

    def test(self) -> None:
        self.python("-m", "pytest", "-q", "-p", "no:cacheprovider", *TESTS)

    def build(self) -> None:
        [pygame] = self.packages.glob("pygame_ce-*.dist-info")
        fetch_pygame_licences(pygame.stem.partition("-")[2])  # Wine's Python needs no network
        self.python("tools/build.py", "--check", "--time")

    def python(self, *arguments: str) -> None:
        self.run("wine", self.home / "python.exe", *arguments)

    def run(self, *command: str | Path) -> None:
        """Through pipes, since Python does not start under Wine with a file for a stream."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        variables = self.variables if command[0] == "wine" else None  # its paths are Windows'
        with subprocess.Popen(command, cwd=ROOT, env=variables, **pipes) as process:
            process.stdin.close()
            while output := process.stdout.read1():
                sys.stdout.buffer.write(output)
                sys.stdout.buffer.flush()
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} exited with {process.returncode}")


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    kept = platformdirs.user_cache_path("shardkeep-wine")
    parser.add_argument("--folder", type=Path, default=kept, help="default: %(default)s")
    parser.add_argument("step", nargs="?", choices=("setup", "tests", "build", "python"))
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for `python`")
    options = parser.parse_args()
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        parser.error(f"install {' and '.join(missing)} first")
    wine = Wine(options.folder.resolve())
    for name, step in {"setup": wine.set_up, "tests": wine.test, "build": wine.build}.items():
        if name == "setup" or options.step in (name, None):
            began = time.monotonic()
            step()
            print(f"{name}: {time.monotonic() - began:.0f} s", flush=True)
    if options.step == "python":
        wine.python(*options.arguments)


if __name__ == "__main__":
    main()
