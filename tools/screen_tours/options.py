"""The pause menu and all that it opens, by mouse and then by gamepad."""

import pygame
from driver import Driver

import shardkeep
from screen_tours import Shoot
from shardkeep.ui.input.verbs import groups
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.toolkit.keypad import LETTERS, NUMBERS, Keypad


def options(driver: Driver, shoot: Shoot) -> None:
    offer_game(driver.ui, shardkeep.new_game("realms", seed=1))
    driver.wait(0.5, 0.1)
    driver.key(pygame.K_F1)
    shoot("options_help")
    driver.key(pygame.K_ESCAPE)
    driver.button("start")
    shoot("options_pause")
    driver.choose("options", is_on_pad=True)
    driver.steer_to("ui_scale", is_on_pad=True)
    shoot("options")
    driver.choose("controls", is_on_pad=True)
    for page in range(len(groups())):
        shoot(f"options_bindings_{page}")
        driver.button("right_shoulder")
    driver.choose("realms.dodge:button:0", is_on_pad=True)
    shoot("options_asking")
    driver.button("start")
    for name, text, keys in (("keypad", "The long road", LETTERS), ("digits", "42", NUMBERS)):
        driver.ui.open(Keypad(driver.ui, text, 40, print, keys))
        driver.wait(0)
        shoot(f"options_{name}")
