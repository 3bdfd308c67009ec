import re
from pathlib import Path

from shardkeep.campaigns.loop.content.loading import loop_content

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text("utf-8")


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in read("README.md").splitlines() if "bin/pytest" in line)
    assert command in read(".ci/run")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {file}#{anchor}"


def test_the_manual_names_every_world():
    assert all(f"`{world}`" in read("docs/playing.md") for world in loop_content().worlds)
