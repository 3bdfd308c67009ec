"""The keys and gamepad buttons that are down, for screens that are played in real time."""


class Keyboard:
    def __init__(self) -> None:
        self.held: list[int] = []  # as in `input.codes`, the earliest first
        self._struck: list[int] = []

    def press(self, code: int, *, is_heard: bool) -> None:
        """A key that closes a menu is held, but the game beneath must not hear it struck."""
        if code not in self.held:
            self.held.append(code)
        if is_heard:
            self._struck.append(code)

    def release(self, code: int) -> None:
        if code in self.held:
            self.held.remove(code)

    def release_all(self) -> None:
        self.held.clear()

    def take_struck(self) -> list[int]:
        """Those struck since the last call, however briefly."""
        struck, self._struck = self._struck, []
        return struck
