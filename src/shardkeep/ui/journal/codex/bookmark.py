"""Where the Codex lies open."""

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.core.codex import Section, Subject
from shardkeep.engine.core.game import Game
from shardkeep.ui.journal.codex.pages import Book, Page, open_book

UNMET: dict[Section, str] = {
    "creatures": "Its page is written when you come face to face with it.",
    "items": "Its page is written when you find it, or see it for sale.",
    "buildings": "Its page is written when you hold its card, or see it standing.",
    "places": "Its page is written when you set foot there.",
}


class Bookmark:
    def __init__(self, met: set[str], played: Game | None) -> None:
        """It starts in the campaign being played, or else in the first with anything met."""
        self.books = {name: open_book(name, met, played) for name in CAMPAIGNS}
        self._pages: dict[tuple[Book, Subject], Page] = {}
        begun = (name for name, book in self.books.items() if book.tally(*book.sections)[0])
        first = played.setup.campaign if played else next(begun, CAMPAIGNS[0])
        self.show(self.books[first], "creatures")

    @property
    def subjects(self) -> list[Subject]:
        """Those of the open section."""
        return self.book.sections[self.chosen.section]

    def show(self, book: Book, section: Section) -> None:
        """At the first subject that is met. A book without this section opens at its first."""
        subjects = book.sections.get(section) or next(iter(book.sections.values()))
        self.book = book
        self.choose(next(filter(book.is_met, subjects), subjects[0]))

    def choose(self, subject: Subject, leaf: int = 0) -> None:
        self.chosen, self.leaf = subject, leaf

    def page(self, subject: Subject) -> Page:
        if not self.book.is_met(subject):
            return Page("???", "Not met yet", [], [UNMET[subject.section]])
        if (self.book, subject) not in self._pages:
            self._pages[self.book, subject] = self.book.page(subject)
        return self._pages[self.book, subject]
