"""Making, checking and keeping mods. Playing with one needs only `engine.mods`."""
