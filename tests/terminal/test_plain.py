from shardkeep.campaigns import new_bot, new_game
from shardkeep.campaigns.keeper import commands
from shardkeep.campaigns.keeper.rules.shop import missing_shards
from shardkeep.storage.profile import read_profile
from shardkeep.terminal.choices import KEYS
from tests.terminal.players import AtLines, facing

PUZZLE_ANSWERS = ("", "1", "2", "left")  # one of these moves any puzzle on


def lines_for(game, command):
    state = game.state
    match command:
        case commands.Attack(target):
            return [f"attack {next(e.number for e in state.battle.enemies if e.id == target)}"]
        case commands.Buy(kind):
            return ["shop", KEYS[[item.kind for item in state.stock].index(kind)], "back"]
        case commands.BuyShard(kind):
            return ["token shop", KEYS[missing_shards(game.run).index(kind)], "back"]
    return {
        commands.Fight: ["battle"],
        commands.Challenge: ["keeper", "yes"],
        commands.Heal: ["heal"],
        commands.Flee: ["flee", "yes"],
    }[type(command)]


def campaign(game):
    """The smart bot's choices as typed lines. It guesses at every mini-game."""
    bot = new_bot("keeper", "smart")
    while not game.outcome:
        assert game.state.tally.battles < 500
        if game.state.battle and game.state.battle.minigame:
            guesses = (line for _ in range(9) for line in PUZZLE_ANSWERS)
            while game.state.battle and game.state.battle.minigame:
                yield next(guesses)
        else:
            yield from lines_for(game, game.parse(bot.choose(game)))
    yield from ("play on", "battle", "quit")


def test_a_whole_campaign_in_plain_words():
    game = new_game("keeper", seed=1)
    output = AtLines(campaign(game)).play(game)
    for moment in ("The Keeper, stage 1", "stage 2", "stage 3", "nothing to guard", "The end."):
        assert moment in output
    assert game.state.battle
    assert "keeper_last_boss" in read_profile()[0].milestones
    assert output.isascii()
    assert output.replace("\n", "").isprintable()


def test_only_what_changed_is_read_again_until_the_player_looks():
    _, after_attack, after_look, _ = (
        AtLines(["1", "look"]).play(facing("giant", "ogre")).split("Choose.")
    )
    assert "1. Giant" in after_attack
    assert "2. Ogre" not in after_attack
    assert "2. Ogre" in after_look
