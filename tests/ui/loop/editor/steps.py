"""Getting into the editor, and reading what it has done."""

import json

from shardkeep.storage.saved_worlds import list_worlds

RING = [(2, 2), (8, 2), (8, 6), (2, 6), (2, 2)]


def enter(driver):
    driver.click("workshop")
    driver.click("World editor")
    return driver


def marked(driver):
    return [set(problem.cells) for problem in driver.editor.state.problems]


def files():
    return {path.name: json.loads(path.read_text()) for path in list_worlds()}


def save(driver):
    """Save a world for the first time, and return what its file holds."""
    driver.click("save")
    driver.click("OK")
    driver.wait(0.5, 0.5)  # or the next click on Save would pass for half of a double click
    return files()[driver.editor.files.origin.file]
