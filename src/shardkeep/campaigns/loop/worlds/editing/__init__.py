"""A world being made: its draft, the edits to it, and what is wrong with it."""
