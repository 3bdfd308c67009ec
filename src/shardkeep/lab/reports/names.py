"""Sets a name from a mod or a world among other words, on a page."""

from shardkeep.engine.user_text import legible


def isolated(text: str) -> str:
    """A right-to-left name then leaves the words and numbers around it in their order."""
    return f"\N{FIRST STRONG ISOLATE}{legible(text)}\N{POP DIRECTIONAL ISOLATE}"
