"""Has the Keeper speak, and notes in the profile what the player has heard."""

from shardkeep.saga.text.remarks import When, remark
from shardkeep.ui.saga.context import SagaContext

LESSON = "saga.remark.{}"


def keeper_says(context: SagaContext, when: When) -> str:
    """Call it once for each occasion, since the next call gives another line."""
    session = context.session

    def has_heard(key: str) -> bool:
        return session.knows(LESSON.format(key))

    key, text = remark(context.run, when, has_heard, context.game.setup.seed)
    if not has_heard(key):
        session.learn(LESSON.format(key))
    return text
