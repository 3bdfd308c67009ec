"""What a running game is made of: commands, events, dice, and the interface of a campaign."""
