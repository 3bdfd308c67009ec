from shardkeep.campaigns.loop.behaviours import buildings, enemies, items
from shardkeep.campaigns.loop.behaviours.hooks import Behaviour
from shardkeep.campaigns.loop.content.loading import BEHAVIOURS
from tools import behaviour_reference


def test_the_page_is_as_the_code_would_write_it():
    written = behaviour_reference.PAGE.read_text("utf-8")
    assert written == behaviour_reference.page(), "run python tools/behaviour_reference.py"


def test_every_behaviour_of_loop_is_on_the_page():
    defined = {
        found
        for module in (buildings, enemies, items)
        for found in vars(module).values()
        if isinstance(found, type) and issubclass(found, Behaviour)
        if found.__module__ == module.__name__
    }
    assert defined == {it for table in BEHAVIOURS.values() for it in table.values()}
