"""Figures act, keep their limbs, respect reduced motion, and never hold up a frame."""

import gc
import re
from contextlib import contextmanager
from itertools import combinations

import pygame
import pytest
from fault_injection.limits import LIMIT_CASES

from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.engine.content.mods import Mod
from shardkeep.storage.settings import Settings
from shardkeep.ui.art.disk_cache import DiskCache
from shardkeep.ui.art.rig import BONES, BOW_GRIP, Attached, Held, plan_names
from shardkeep.ui.art.sprites import FEET, FOLDER, MISSING, Sprites
from shardkeep.ui.play.animator import Animator
from shardkeep.ui.play.clips import IMPACT, WOUND, attack_phase, clips_of
from shardkeep.ui.play.status_marks import MARKS
from shardkeep.ui.title import TitleScreen
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.screen import Ui
from tests.ui.art.pictures import sprite_faults

DRAWINGS = {file.stem: file.read_text("utf-8") for file in FOLDER.glob("*.svg")}
PLANS = {
    name: found[1] for name, svg in DRAWINGS.items() if (found := re.search('-plan="(.*?)"', svg))
}
BOX = '<svg><rect class="part" fill="#d8434b" x="30" y="30" width="40" height="64"/>{}</svg>'
SPOT = (150, 200)


class Studio:
    def __init__(self, is_calm=False, cache=None, **modded):
        pygame.display.init()
        sprites = Sprites(DiskCache(cache))
        sprites.use_mods([Mod("mine", sprites=modded)])
        ui = Ui(Canvas(LAYOUT, sprites), Settings(reduced_motion=is_calm), TitleScreen)
        self.canvas, self.animator = ui.canvas.sheet((300, 260), is_transparent=True), Animator(ui)

    def figure(self, sprite, size=100, **costume):
        return self.animator.figure(self.canvas, sprite, size, **costume)

    @contextmanager
    def loaded(self, milliseconds):
        """A frame that has this much other work."""
        load = self.animator.ui.canvas.load
        with load.limited(True):
            load.claim(milliseconds)
            yield

    def photo(self, figure, *moment, **details):
        self.canvas.surface.fill((0, 0, 0, 0))
        figure.draw(SPOT, *moment, **details)
        return self.canvas.surface.copy()

    def pixels(self, figure, *moment, **details):
        return pygame.image.tobytes(self.photo(figure, *moment, **details), "RGBA")

    def box(self, figure, *moment, **details):
        return self.photo(figure, *moment, **details).get_bounding_rect(128)


def bosses():
    realms = realms_content().tables
    named = {kind for kind, enemy in loop_content().enemies.items() if enemy.boss}
    named |= {kind for kind, it in keeper_content().tables.enemies.items() if it.rank == "boss"}
    roles = [pair for cast in realms.casts.values() for pair in cast.items()]
    kinds = {kind for kind, mob in realms.mobs.items() if mob.tier == "boss"}
    return named | {role.sprite for kind, role in roles if kind in kinds}


def test_every_creature_names_a_plan_and_has_sound_pivots():
    casts = realms_content().tables.casts.values()
    creatures = {"hero", *loop_content().enemies, *keeper_content().tables.enemies}
    creatures |= {role.sprite for cast in casts for role in cast.values()}
    assert creatures - set(PLANS) == set()
    for name in PLANS:
        assert sprite_faults(DRAWINGS[name], draws=False) == [], name


@pytest.mark.parametrize("plan", plan_names())
def test_every_clip_moves_known_bones_and_has_the_keys_of_its_kind(plan):
    for name, clip in clips_of(plan).items():
        assert {bone for bone, _ in clip.tracks} <= {"root", "body", *BONES}, name
        assert clip.calm in ("", *clips_of(plan)), name
        if clip.kind == "attack":
            assert {len(keys) for keys in clip.tracks.values()} == {4}, name


def test_each_boss_enters_and_falls_in_a_way_of_its_own():
    assert len(bosses()) == 14
    for one, other in combinations([clips_of(PLANS[boss]) for boss in bosses()], 2):
        assert one["entrance"].tracks != other["entrance"].tracks
        assert one["downfall"].tracks != other["downfall"].tracks


def test_a_boss_of_realms_winds_up_differently_for_each_of_its_moves():
    moves = {
        "gaoler": ("chaser", "slam", "charger", "ring", "cleave", "quake", "rain"),
        "briarhorn": ("chaser", "slam", "charger", "stampede", "cleave", "quake", "rain", "storm"),
        "prism_queen": ("ranged", "fan", "ring", "rain", "volley", "nova", "storm", "quake"),
    }
    studio, strikes = Studio(), realms_content().tables.moves
    for boss, own in moves.items():
        figure, outlines = studio.figure(boss, 64), {}
        for move in own:
            held = IMPACT if strikes[move].strike == "rain" else WOUND
            outlines[move] = pygame.mask.from_surface(studio.photo(figure, move, held))
        for (name, one), (other_name, other) in combinations(outlines.items(), 2):
            shared = one.overlap_area(other, (0, 0))
            assert shared / (one.count() + other.count() - shared) < 0.72, (boss, name, other_name)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(PLANS))
def test_limbs_stay_attached(name):
    whole = re.sub(
        'data-bone="(aura|ground)" data-pivot="[^"]*"', 'data-with="nothing"', DRAWINGS[name]
    )
    figure = Studio(bare=whole).figure("bare", 64)

    def pieces(clip, phase):
        mask = pygame.mask.from_surface(figure.frame(clip, phase)[0], 40)
        return len(mask.connected_components(12))

    at_rest = pieces("still", 0)
    if at_rest == 1:
        moments = [("walk", 0), ("walk", 0.5), ("flinch", 0.3), ("cheer", 0.4)]
        moments += [(clip, at) for clip in ("strike", "slam", "cast") for at in (WOUND, 0.65)]
        assert [moment for moment in moments if pieces(*moment) > 1] == []
    else:
        assert pieces("idle", 0.5) <= at_rest + 1  # it is drawn with loose things about it


def test_a_figure_at_rest_stands_where_its_sprite_does():
    studio = Studio()
    posed = studio.box(studio.figure("goblin"), "still", 0)
    studio.canvas.surface.fill((0, 0, 0, 0))
    studio.canvas.sprite("goblin", (SPOT[0], SPOT[1] - 100 * FEET), 100)
    plain = studio.canvas.surface.get_bounding_rect(128)
    for corner in ("topleft", "bottomright"):
        assert getattr(posed, corner) == pytest.approx(getattr(plain, corner), abs=1)


def test_a_drawing_with_no_groups_draws_back_lunges_and_squashes():
    studio = Studio(box=BOX.format(""))
    box = studio.figure("box")
    rest, wound, struck = (studio.box(box, "strike", phase) for phase in (0, WOUND, IMPACT))
    assert wound.left < rest.left - 8
    assert struck.right > rest.right + 8
    assert studio.box(box, "idle", 0.5).h < rest.h
    assert studio.box(box, "strike", IMPACT, True).left < rest.left - 8
    assert not studio.box(box, "die", 1)


def test_the_blow_lands_on_time_however_long_the_wind_up():
    for windup in (0.05, 0.4, 2):
        phases = [attack_phase(step / 100, windup, 0.5) for step in range(-210, 60)]
        assert phases == sorted(phases)
        assert (phases[0], phases[210], phases[-1]) == (0, IMPACT, 1)
    assert attack_phase(-1, 0, 0) == 0
    assert attack_phase(0, 0, 0) == 1


def test_the_hero_swings_the_real_weapon_the_way_that_he_aims():
    studio = Studio()
    armed, bare = studio.figure("hero", holding=Held("mw02")), studio.figure("hero")
    level = studio.box(armed, "axe", IMPACT, aim=0)
    assert level.right > studio.box(bare, "axe", IMPACT).right + 25
    assert studio.box(armed, "axe", IMPACT, aim=90).bottom > level.bottom + 20
    assert studio.box(armed, "axe", IMPACT, True, aim=180).size == level.size
    archer = studio.figure("hero", holding=Held("rw01", grip=BOW_GRIP))
    clips = ("sword1", "sword2", "sword3", "axe", "spear", "hammer", "bow", "staff")
    assert len({studio.pixels(archer, clip, WOUND) for clip in clips}) == len(clips)


def test_an_attached_drawing_moves_with_its_group():
    studio = Studio()
    hero = studio.figure("hero", attached=(Attached("coin", "weapon-arm", 110, 60, 0.2),))
    assert studio.box(hero, "still", 0).right > SPOT[0] + 55
    assert studio.box(hero, "sword1", WOUND).right < SPOT[0] + 35


@pytest.mark.parametrize("boss", ["prism_queen", "angel"])
def test_a_flash_never_whites_out_a_boss(boss):
    studio = Studio()
    figure = studio.figure(boss, is_lead=True)
    plain, lit = (
        sum(pygame.transform.average_color(picture, consider_alpha=True)[:3]) / 3
        for picture in (figure.frame("idle", 0, False, tint)[0] for tint in (None, "flash"))
    )
    assert plain < lit < plain + 25


def test_each_status_looks_different():
    studio = Studio()
    ogre, statuses = studio.figure("ogre"), [(), *((status,) for status in MARKS)]
    assert {"bleeding", "element", "stagger", "trance"} <= set(MARKS)
    assert len({studio.pixels(ogre, "idle", 0, statuses=each) for each in statuses}) == len(
        statuses
    )


def test_under_reduced_motion_nothing_bobs_tumbles_or_flashes():
    studio = Studio(is_calm=True)
    goblin, phases = studio.figure("goblin"), [tenth / 10 for tenth in range(10)]
    still = studio.pixels(goblin, "idle", 0)
    for clip in ("idle", "walk", "flinch"):
        assert {studio.pixels(goblin, clip, phase, tint="flash") for phase in phases} == {still}
    assert len({studio.pixels(goblin, "strike", phase) for phase in phases}) == 3
    for clip in ("roll", "stagger", "cheer"):
        assert len({studio.pixels(goblin, clip, phase) for phase in phases}) == 1
    assert studio.box(goblin, "idle", 0).contains(
        studio.photo(goblin, "die", 0.5).get_bounding_rect(90)
    )


def test_a_newcomer_is_seen_at_once_and_shaded_over_the_next_frames():
    opening, playing = Studio(), Studio()
    finished = opening.pixels(opening.figure("gaoler", 150), "idle", 0, True)
    playing.animator.work()
    gaoler, shown = playing.figure("gaoler", 150), []
    for _ in range(60):
        assert playing.box(gaoler, "idle", 0, True).h > 120
        shown.append(playing.pixels(gaoler, "idle", 0, True))
        playing.animator.work()
    assert finished not in shown[:3]
    assert shown[-1] == finished


def test_a_large_newcomer_is_sketched_over_two_frames():
    playing = Studio()
    playing.animator.work()
    gaoler, heights = playing.figure("gaoler", 230), []
    for _ in range(3):
        heights.append(playing.box(gaoler, "idle", 0, True).h)
        playing.animator.work()
    assert heights[0] == 0
    assert heights[1] == heights[2] > 180


def test_a_newcomer_that_is_asked_for_anew_in_each_frame_is_finished_too():
    opening, playing = Studio(), Studio()
    finished = opening.pixels(opening.figure("gaoler", 230), "idle", 0, True)
    for _ in range(120):
        playing.animator.work()
        gc.collect(0)
        shown = playing.pixels(playing.figure("gaoler", 230), "idle", 0, True)
    assert shown == finished


def test_in_a_throng_the_hero_gets_his_pose_first_and_then_the_mobs_get_theirs():
    opening, playing = Studio(), Studio()
    costumes = [{"sprite": "hero", "is_lead": True}, {"sprite": "goblin"}]
    wanted = [opening.pixels(opening.figure(**it), "strike", IMPACT) for it in costumes]
    figures, ready = [playing.figure(**it) for it in costumes], []
    for figure in figures:
        figure.prepare_now()
    for _ in range(12):
        playing.animator.work()
        with playing.loaded(2):
            shown = [playing.pixels(figure, "strike", IMPACT) for figure in figures]
        ready.append([picture == right for picture, right in zip(shown, wanted, strict=True)])
    assert ready.index([True, False]) <= 2
    assert [False, True] not in ready
    assert ready[-1] == [True, True]


def test_frames_with_much_else_to_do_make_the_heros_pose_first_and_starve_no_mob():
    opening, playing = Studio(), Studio()
    costumes = [{"sprite": "hero", "is_lead": True}, {"sprite": "goblin"}]
    wanted = [opening.pixels(opening.figure(**it), "strike", IMPACT) for it in costumes]
    hero, goblin = (playing.figure(**it) for it in costumes)
    hero.prepare_now()
    goblin.prepare_now()
    shown = []
    for _ in range(40):
        playing.animator.work()
        with playing.loaded(5):
            shown.append([playing.pixels(figure, "strike", IMPACT) for figure in (hero, goblin)])
    assert [wanted[0], playing.pixels(goblin, "walk", 0)] in shown[:12]
    assert shown[-1] == wanted


def test_a_blow_at_a_new_angle_is_shown_at_the_nearest_until_it_is_ready():
    studio = Studio()
    goblin = studio.figure("goblin")
    level, lower = (studio.pixels(goblin, "strike", IMPACT, aim=aim) for aim in (0, 30))
    studio.animator.work()
    studio.animator.give_way()
    assert studio.pixels(goblin, "strike", IMPACT, aim=60) == lower != level


@pytest.mark.parametrize("tint", ["flash", "bleeding", "element"])
def test_a_tint_shows_even_in_a_frame_that_has_no_time_for_a_new_pose(tint):
    studio = Studio()
    goblin = studio.figure("goblin")
    goblin.prepare_now()
    studio.animator.work()
    studio.animator.give_way()
    assert studio.pixels(goblin, "flinch", 0.5) == studio.pixels(goblin, "walk", 0)
    assert studio.pixels(goblin, "flinch", 0.5, tint=tint) != studio.pixels(goblin, "walk", 0)


def test_a_pose_from_an_earlier_launch_is_the_same_unless_its_drawing_has_changed(tmp_path):
    def launch(aim=60, **setting):
        studio = Studio(**setting)
        return studio.pixels(studio.figure("goblin"), "strike", IMPACT, aim=aim)

    assert launch(cache=tmp_path) == launch()
    stored = sorted((tmp_path / "poses").rglob("*/*"))
    assert launch(cache=tmp_path) == launch()
    assert sorted((tmp_path / "poses").rglob("*/*")) == stored != []
    assert launch(0, cache=tmp_path) == launch(0) != launch()
    assert launch(cache=tmp_path, goblin=BOX) == launch(goblin=BOX) != launch()


def test_frames_prepared_ahead_are_all_there_when_needed():
    opening, playing = Studio(), Studio()
    goblin = playing.figure("goblin")
    goblin.prepare("strike")
    assert not goblin.is_ready
    for _ in range(200):
        playing.animator.work()
    for phase in (step / 20 for step in range(21)):
        wanted = opening.pixels(opening.figure("goblin"), "strike", phase)
        assert playing.pixels(goblin, "strike", phase) == wanted


@pytest.mark.parametrize(
    "svg", ["<svg", "<html/>", LIMIT_CASES["a billion uses"].make().popitem()[1]], ids=range(3)
)
def test_a_broken_drawing_moves_as_the_stand_in(svg):
    studio = Studio(broken=svg)
    stand_in = studio.pixels(studio.figure(MISSING), "walk", 0.3)
    assert studio.pixels(studio.figure("broken"), "walk", 0.3) == stand_in
    assert studio.pixels(studio.figure("absent"), "walk", 0.3) == stand_in


def test_a_drawing_with_nothing_in_it_does_no_harm():
    studio = Studio(empty="<svg/>", far=BOX.format("").replace('x="30"', 'x="900"'))
    for name in ("empty", "far"):
        assert not studio.box(studio.figure(name), "downfall", 0.5)


@pytest.mark.parametrize(
    ("svg", "words"),
    [
        (BOX.format('<g id="head" data-pivot="5"/>'), "two numbers"),
        (BOX.format('<g id="head" data-pivot="nan 1e99"/>'), "two numbers"),
        (BOX.format('<g id="haed" data-pivot="5 5"/>'), "head"),
        (BOX.format("").replace("<svg", '<svg data-plan="../bipd"'), "biped"),
        (BOX.format('<g id="head" data-pivot="5 5"/>' * 33), "at most 32 pivots"),
    ],
)
def test_the_check_explains_a_wrong_rig_and_the_game_still_draws_something(svg, words):
    ((_, cause),) = sprite_faults(svg)
    assert words in cause
    studio = Studio(odd=svg)
    assert studio.box(studio.figure("odd"), "strike", IMPACT).h > 40
