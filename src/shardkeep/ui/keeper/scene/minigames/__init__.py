"""Each mini-game as it is seen in the arena: the boss's blow, and the hero's answer to it."""
