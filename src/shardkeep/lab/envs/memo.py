"""Caches that keep a result from one step to the next."""

from collections.abc import Callable
from typing import Generic, TypeVar

A = TypeVar("A")
T = TypeVar("T")


class Memo(Generic[A, T]):
    """Keeps the latest answer until its inputs change.

    `depends_on` must return a copy of whatever can change, since it is compared later.
    """

    _answer: T

    def __init__(self, compute: Callable[[A], T], depends_on: Callable[[A], object]) -> None:
        self._compute, self._depends_on = compute, depends_on
        self._inputs = object()

    def get(self, subject: A) -> T:
        if (inputs := self._depends_on(subject)) != self._inputs:
            self._answer, self._inputs = self._compute(subject), inputs
        return self._answer


class Lookup(dict[A, T]):
    """Computes each value when its key is first asked for."""

    def __init__(self, compute: Callable[[A], T]) -> None:
        self._compute = compute

    def __missing__(self, key: A) -> T:
        return self.setdefault(key, self._compute(key))
