"""What the player has met, earned and played."""
