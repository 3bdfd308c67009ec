"""What a campaign's card on the title screen opens: its saves, a new game and the daily run."""
