"""The monkey test: random input, the games it plays, and the checks that it is not stuck."""
