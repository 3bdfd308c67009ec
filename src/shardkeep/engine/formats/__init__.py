"""The stored forms of a game: saves and replays, in a common envelope."""
