"""The monkey: random input, the games it is let loose on, and the checks that it is not stuck."""
