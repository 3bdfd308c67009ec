"""Realms' pop-ups: the inventory, the shops, the portals, defeat and the ending."""
