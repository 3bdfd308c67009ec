"""What Saga's commands do, and how one phase leads to the next."""
