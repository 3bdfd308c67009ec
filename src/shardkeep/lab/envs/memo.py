"""Keeps an answer from one step to the next, for as long as what it depends on stays the same."""

from collections.abc import Callable
from typing import Generic, TypeVar

A = TypeVar("A")
T = TypeVar("T")


class Kept(Generic[A, T]):
    """`depends_on` must return a copy of whatever can change, since it is compared later."""

    _answer: T

    def __init__(self, work_out: Callable[[A], T], depends_on: Callable[[A], object]) -> None:
        self._work_out, self._depends_on = work_out, depends_on
        self._premises = object()

    def __call__(self, subject: A) -> T:
        if (premises := self._depends_on(subject)) != self._premises:
            self._answer, self._premises = self._work_out(subject), premises
        return self._answer
