"""Making, checking and installing mods. Playing with one needs only `engine.content`."""
