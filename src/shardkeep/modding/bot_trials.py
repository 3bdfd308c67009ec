"""Lets bots play short games that meet each entry a mod adds or changes."""

from collections.abc import Sequence

from shardkeep.campaigns import loads, new_bot
from shardkeep.engine.core.inspector import Inspector
from shardkeep.engine.errors import BadFile
from shardkeep.text import quoted_detail, tr

Subject = tuple[str, str]  # a table and an entry
PLAIN_START: Subject = ("", "")
BOTS = ("smart", "random")  # the first sees a fight through, and the second tries odd things
FULL_TRIALS = 30  # more subjects than this share as many steps
MOST_SUBJECTS = 120
LOOKS_EVERY = 25  # steps between views of the game, which run the code that describes content


def play_trials(
    campaign: str, inspector: Inspector, subjects: Sequence[Subject]
) -> tuple[int, dict[Subject, BadFile | str]]:
    """The steps played, and what went wrong with each subject. A failure is told once."""
    length = inspector.trial_steps * FULL_TRIALS // max(FULL_TRIALS, len(subjects))
    steps, failures = 0, dict[str, tuple[Subject, BadFile | str]]()
    for subject in (PLAIN_START, *subjects):
        try:
            for seed in range(len(BOTS)):
                steps += _play(campaign, inspector, subject, seed, length)
        except BadFile as fault:
            failures.setdefault(str(fault), (subject, fault))
        except Exception as crash:  # whatever it is, the modder must hear of it before a player
            cause = tr("a bot's game broke down ({cause})", cause=quoted_detail(f"{crash!r:.120}"))
            failures.setdefault(cause, (subject, cause))
    return steps, dict(failures.values())


def _play(campaign: str, inspector: Inspector, subject: Subject, seed: int, length: int) -> int:
    game, bot, step = inspector.trial(*subject, seed), new_bot(campaign, BOTS[seed], seed), 0
    while step < length and not game.is_over:
        if step % LOOKS_EVERY == 0:
            game.view()
        game.apply(bot.choose(game))
        step += 1
    save = game.dumps()
    if subject == PLAIN_START and seed == 0:
        loads(save)
    return step
