"""The canvas, controls and widgets that every screen is made of."""
