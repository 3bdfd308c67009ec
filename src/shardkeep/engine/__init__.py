"""What every campaign shares: the game interface, dice, content and mods."""
