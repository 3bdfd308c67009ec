"""Loop: the hero walks a closed road and fights unaided. L-numbers cite docs/loop-rules.md."""
