"""The game's colours (docs/art.md)."""

import pygame

INK, NIGHT, SHADOW = "#2a1b30", "#41345e", "#140c20"
WHITE, CREAM, PARCHMENT = "#fff8ea", "#f7dfa0", "#f1dfb8"
GOLD, OCHRE, FIRE, RED, WINE, PINK = (
    "#f5be45",
    "#e6a23f",
    "#ff8a35",
    "#d8434b",
    "#8f2547",
    "#ee8d8d",
)
LIME, LEAF, PINE = "#86bd45", "#4f9a4c", "#2f7558"
TEAL, SKY, BLUE, VIOLET, PLUM = "#3fc1b0", "#a9def0", "#4577c9", "#b07cf0", "#86579f"
PANEL, WELL, PIT, EDGE, TRIM = "#372a48", "#2b2139", "#1b1326", "#54436a", "#c79a4a"
WOUND = "#ff7a70"  # damage to the hero's side
TEXT, MUTED = "#f4e9d4", "#bfaed6"
BUTTON, DISABLED = "#66508c", "#4a4058"
# On parchment:
GOOD, BAD, FAINT = "#24662f", "#b0202f", "#6e4535"


def mix(colour: str, other: str, amount: float) -> str:
    return pygame.Color(colour).lerp(other, amount).hex[:7]
