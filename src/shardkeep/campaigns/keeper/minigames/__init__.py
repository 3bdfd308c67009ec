"""The defence mini-games (K25), as puzzles that any front end can show."""
