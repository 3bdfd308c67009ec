"""Keeper's world as it is drawn: the ground, the actors, and what events do to them."""
