"""Directions, shapes, walls and the ways round them. Distances are in tiles, and y is down."""
