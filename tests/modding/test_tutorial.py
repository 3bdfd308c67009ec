import re
import shlex
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.mod_check import find_inspector
from tests.engine.folders import folder_with
from tests.modding.samples import installed

PAGE = (Path(__file__).parents[2] / "docs" / "modding.md").read_text("utf-8")
STEP = re.compile(r"(?:`(\S+)`:\n\n)?```(sh|toml|svg)\n(.*?)```", re.DOTALL)


def files_in(folder):
    return {file.relative_to(folder): file.read_text("utf-8") for file in folder.rglob("*.*")}


def test_the_pages_steps_build_the_shipped_example(tmp_path):
    for path, language, text in STEP.findall(PAGE):
        if language == "sh":
            ended = installed(*shlex.split(text)[1:], cwd=tmp_path)
            assert ended.returncode == 0, ended.stderr
        else:
            folder_with(tmp_path, {path: text})
    assert files_in(tmp_path / "menagerie") == files_in(EXAMPLE)
    for subject in ("good mod", "relics.snail", "enemies.snail", "mobs.hedgehog", "enemies.mimic"):
        assert subject in ended.stdout
    assert "never appears" not in ended.stdout


def test_the_example_can_be_had_at_once(tmp_path):
    installed("mod", "new", tmp_path / "mine", "--example")
    assert files_in(tmp_path / "mine") == files_in(EXAMPLE)


def test_the_page_lists_every_table():
    for campaign in CAMPAIGNS:
        row = next(line for line in PAGE.splitlines() if line.startswith(f"| [`{campaign}/`]"))
        assert set(re.findall(r"`(\w+)`", row)) == set(find_inspector(campaign).tables)
