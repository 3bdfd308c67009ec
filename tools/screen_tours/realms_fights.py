"""Realms' fights, staged: each weapon family and role, a gate, a defeat and every boss."""

from collections.abc import Iterator
from functools import partial

import pygame
from driver import FRAME, RealmsDriver

from screen_tours import Shoot
from shardkeep.campaigns.realms.campaign import CAMPAIGN
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.encounter import HeroSetup, MobSetup, RealmsEncounter
from shardkeep.campaigns.realms.rules import gates
from shardkeep.campaigns.realms.run import Run
from shardkeep.playthrough.session import Session
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.run_host import RunHost

Moments = Iterator[tuple[str, float]]  # each is about to happen, and is best seen after so long
WEAPONS = {
    "sword": "MW13",
    "axe": "MW02",
    "spear": "MW11",
    "hammer": "MW04",
    "bow": "RW03",
    "staff": "RW04",
}
ROLES = ("shielding", "healing", "summoning")
STAGE, ROOM, ENDLESS = "dungeon_1_hard", 1, 10_000  # the last is health, or ticks
ARMOUR = ["HA01", "CA01"]


def fights(driver: RealmsDriver, shoot: Shoot) -> None:
    for moments in (weapons, roles, gate, defeat, bosses):
        for name, seconds in moments(driver):
            driver.wait(seconds)
            shoot(f"realms_{name}")


def weapons(driver: RealmsDriver) -> Moments:
    for family, weapon in WEAPONS.items():
        for verb, key in (("attack", pygame.K_j), ("special", pygame.K_r)):
            near = 4 if weapon.startswith("R") else 1.7
            _face(driver, weapon, [(near, 0), (near + 1.3, 0.2), (near + 0.5, -1.4)])
            driver.hold(key)
            yield f"{family}_{verb}", 0.1


def roles(driver: RealmsDriver) -> Moments:
    for role in ROLES:
        _face(driver, "MW02", [(4.5, -0.5), (1.6, 0), (2.6, 1.6)], role)
        driver.hold(pygame.K_j)
        yield role, 1


def gate(driver: RealmsDriver) -> Moments:
    run = _face(driver, "MW13", [(1.5, 0)])
    gates.shut_next(run, ROOM)
    (x, y), (middle_x, middle_y) = run.layout.gateway(ROOM).centre, run.layout.rooms[ROOM].centre
    way = pygame.Vector2(middle_x - x, middle_y - y).normalize()
    run.hero.x, run.hero.y = x + 2.5 * way.x, y + 2.5 * way.y
    guard = gates.guards(run)[0]
    guard.x, guard.y, guard.health = x + 4 * way.x, y + 4 * way.y, 1
    yield "gate_shut", 0.1
    driver.hold(pygame.K_j)
    yield "gate_opens", 0.4


def defeat(driver: RealmsDriver) -> Moments:
    run = _face(driver, "MW13", [(1.5, 0)], is_awake=True)
    run.hero.health = 1
    driver.wait_until(lambda: run.scene.mobs[0].threat, frame=FRAME)
    yield "fall", 1.2


def bosses(driver: RealmsDriver) -> Moments:
    """Each boss on Nightmare, with every move that it has there, and its fall on Normal."""
    for region in realms_content().tables.regions:
        run = _meet_boss(driver, f"{region}_3_nightmare")
        yield f"{region}_boss_entrance", 1.1
        boss = run.scene.mobs[0]
        for phase, moves in enumerate(run.stats(boss).phases):
            for turn, move in enumerate(moves):
                if not any(
                    move in earlier for earlier in (*run.stats(boss).phases[:phase], moves[:turn])
                ):
                    driver.wait_until(lambda boss=boss: not boss.threat, frame=0.05)
                    boss.phase, boss.turn, run.hero.health = phase, turn, ENDLESS
                    _stand_by_boss(run, 3)
                    driver.wait_until(lambda boss=boss: boss.threat, frame=FRAME)
                    yield f"{region}_boss_{move}", 0.5
        run = _meet_boss(driver, f"{region}_3_normal")
        driver.wait(2, 0.1)
        run.scene.mobs[0].health = 1
        _stand_by_boss(run, 2.4)
        driver.hold(pygame.K_j)
        driver.wait_until(lambda run=run: run.scene.is_cleared, frame=FRAME)
        driver.let_go(pygame.K_j)
        yield f"{region}_boss_falls", 1.2
        driver.wait_until(lambda: driver.ui.notices.box_of("banner"), frame=0.05)
        yield f"{region}_boss_prize", 0.7


def _face(
    driver: RealmsDriver,
    weapon: str,
    places: list[tuple[float, float]],
    elite: str | None = None,
    *,
    is_awake: bool = False,
) -> Run:
    """Mobs that outlast the scene, at these places from the hero. The first may be an elite."""
    kinds = ("medium2_b", "medium1_a", "medium2_a")
    mobs = [MobSetup(kind, ROOM, is_awake=is_awake) for kind in kinds[: len(places)]]
    if elite:
        mobs[0] = MobSetup("medium2_e", ROOM, elite=elite, is_awake=True)
    mobs.append(MobSetup(kinds[0], ROOM + 1))
    hero = HeroSetup(level=20, equipped=[weapon, *ARMOUR])
    encounter = RealmsEncounter(
        stage=STAGE, hero=hero, room=ROOM, mobs=mobs, room_to_clear=ROOM + 1
    )
    run = _open(driver, encounter)
    for mob, (east, south) in zip(run.scene.mobs, places, strict=False):
        mob.x, mob.y = mob.home = run.hero.x + east, run.hero.y + south
        mob.health = run.stats(mob).max_health // 2 if elite else ENDLESS
        if not is_awake:
            mob.ready = ENDLESS  # so that it never strikes back
    driver.wait(0.5)
    driver.play.is_waiting = False
    return run


def _meet_boss(driver: RealmsDriver, stage: str) -> Run:
    content = realms_content()
    last = len(content.map(content.tables.stages[stage].map).rooms) - 1
    boss = MobSetup(content.tables.regions[content.region_of(stage)].boss, last)
    hero = HeroSetup(level=20, equipped=["MW13", *ARMOUR])
    run = _open(driver, RealmsEncounter(stage=stage, hero=hero, portal=2, mobs=[boss]))
    run.state.encounter = None  # so that play goes on after it falls
    driver.wait(0.5)
    _stand_by_boss(run, 5)
    driver.play.is_waiting = False
    driver.wait_until(lambda: run.scene.is_sealed, frame=FRAME)
    return run


def _stand_by_boss(run: Run, tiles: float) -> None:
    boss = run.scene.mobs[0]
    ways = (pygame.Vector2(-tiles, 0).rotate(degrees) for degrees in (0, 180, 45, 135, 225, 315))
    spots = ((boss.x + way.x, boss.y + way.y) for way in ways)
    run.hero.x, run.hero.y = next(at for at in spots if run.floor.fits(*at, run.hero_radius))
    run.hero.push = None


def _open(driver: RealmsDriver, encounter: RealmsEncounter) -> Run:
    ui, game = driver.ui, CAMPAIGN.start_encounter(encounter)
    for key in (pygame.K_j, pygame.K_r):
        driver.let_go(key)
    ui.show_only(PlayScreen(RunHost(ui, Session(game), partial(offer_game, ui))))
    return game.run
