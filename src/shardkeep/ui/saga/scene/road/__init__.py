"""The map, at dawn, by day and at dusk."""
