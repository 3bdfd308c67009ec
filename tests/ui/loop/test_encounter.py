"""An encounter on the real playing screen, under a host that does nothing."""

from shardkeep.campaigns.loop.campaign import CAMPAIGN
from shardkeep.campaigns.loop.encounter import EnemySetup, HeroSetup, LoopEncounter
from shardkeep.playthrough.session import Session
from shardkeep.storage.saves import list_saves
from shardkeep.ui.loop.play import PlayScreen
from shardkeep.ui.play.host import Host
from tests.ui.reading import words_on


def test_it_shows_its_task_and_plays_to_its_end_with_nothing_stored(driver):
    hero, enemies = HeroSetup(health=700, soldiers=[10]), [EnemySetup("zombie", 4)]
    encounter = LoopEncounter(hero=hero, enemies=enemies, one_battle=True, seconds=90)
    game = CAMPAIGN.start_encounter(encounter)
    driver.ui.open(screen := PlayScreen(Host(driver.ui, Session(game))))
    driver.wait(0)
    for words in ("Win the battle", "1:30 left", "700 / 1,000"):
        assert words in words_on(driver)
    driver.click("speed:8")
    driver.wait_until(game.result)
    driver.wait(2, 0.1)
    assert (game.result().ending, driver.screen, list_saves().saves) == ("victory", screen, [])
