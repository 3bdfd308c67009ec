"""Every screen of the tours, in a made-up language whose words are 35% longer than English."""

from functools import partial
from unittest.mock import patch

import pytest
from driver.screen_check import misprints, noting_cuts_on_sheets
from screenshots import TOURS, note_fault, touring
from translating import pseudo

from shardkeep.ui.toolkit.shading_limit import ShadingLimit

WORDLESS = {"realms_maps"}  # it takes minutes, and adds only the names of maps and bosses


@pytest.mark.parametrize("name", [name for name in TOURS if name not in WORDLESS])
def test_no_word_is_untranslated_cut_short_or_overlapped(name):
    faults = {}

    def shoot(screen):
        for fault in misprints(driver):
            note_fault(faults, screen, fault)

    with (
        patch.object(ShadingLimit, "allows", lambda *_: False),  # sprites are slow to shade
        touring(name, (1024, 576), pseudo.CODE) as driver,
        pseudo.noting_english(partial(note_fault, faults, name)),
        noting_cuts_on_sheets(driver, partial(note_fault, faults, name)),
    ):
        for tour in TOURS[name][1]:
            tour(driver, shoot)
    assert not faults, "\n".join(f"{screen}: {fault}" for fault, screen in faults.items())
