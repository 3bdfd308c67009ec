"""Numbers as a player reads them."""


def number(value: float) -> str:
    """With thousands separated, and only the decimals it needs."""
    return f"{value:,}" if isinstance(value, int) else f"{value:,.2f}".rstrip("0").removesuffix(".")


def counted(count: float, noun: str) -> str:
    return f"{number(count)} {noun}{'s' * (count != 1)}"
