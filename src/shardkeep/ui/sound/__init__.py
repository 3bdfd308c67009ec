"""Effects and music, synthesised from the TOML files here. The game talks only to `Speaker`."""
