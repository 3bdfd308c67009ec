"""What is stored or published does not depend on the language."""

import pytest
from translating import pseudo

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.translation import use_catalogue
from shardkeep.playthrough.playback import verify
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.replay import Replay

STEPS = {"saga": 1500, "loop": 150, "realms": 1200, "keeper": 150}


def record_of(campaign):
    game, bot = shardkeep.new_game(campaign, seed=3), shardkeep.new_bot(campaign, "smart")
    published = []
    for step in range(STEPS[campaign]):
        if game.is_over:
            break
        published.append(game.apply(bot.choose(game)))
        if step % 25 == 0:
            published += [game.view(), game.legal_commands(), game.why_not({"type": "nonsense"})]
    return published, game.summary(), game.digest(), game.dumps()


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_events_views_digests_and_saves_are_the_same_in_any_language(campaign):
    use_catalogue(pseudo.catalogue())
    disguised = record_of(campaign)
    use_catalogue(None)
    assert disguised == record_of(campaign)


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_replay_recorded_in_one_language_verifies_in_another(campaign):
    use_catalogue(pseudo.catalogue())
    game, bot = shardkeep.new_game(campaign, seed=3), shardkeep.new_bot(campaign, "smart")
    playthrough = Playthrough.begin(game)
    for _ in range(STEPS[campaign]):
        if not game.is_over:
            playthrough.apply(game.parse(bot.choose(game)))
    playthrough.close()
    use_catalogue(None)
    replay = Replay(playthrough.replay_path().read_bytes(), "run.replay")
    assert verify(replay).game.digest() == game.digest()
