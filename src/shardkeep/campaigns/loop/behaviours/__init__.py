"""What makes one enemy, item or building act unlike another. `hooks` says how they plug in."""
