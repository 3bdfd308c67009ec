"""The window: input, widgets, art, sound and menus. Only this package uses pygame."""
