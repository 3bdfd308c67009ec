"""Keys and gamepads: what they are called, what they are bound to, and where they go."""
