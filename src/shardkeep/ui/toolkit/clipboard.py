"""The system's clipboard, which may refuse."""

import pygame


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, UnicodeError):
        return False
    return True
