import pygame
import pytest

from shardkeep.storage.settings import Settings, read_settings
from shardkeep.ui.input.bindings import Bindings, is_free
from shardkeep.ui.input.codes import CLICKS, CODES, NAMES, device_of
from shardkeep.ui.input.prompts import Advice
from shardkeep.ui.input.verbs import group_of, groups
from shardkeep.ui.menus.rebinding import ROWS
from shardkeep.ui.toolkit.controls import CTRL
from tests.ui.reading import words_on


@pytest.fixture
def page(options):
    options.click("controls")
    options.wait(0.5, 0.25)
    options.click("tab:Replays")
    return options


def names(driver, verb):
    return [driver.ui.prompts.code_name(code) for code in driver.ui.bindings.codes(verb)]


@pytest.mark.parametrize("members", [members for _, members in groups()], ids=lambda m: min(m))
def test_each_groups_defaults_are_free_distinct_and_fit_its_page(members):
    inputs = [(verb, CODES[name]) for verb, spec in members.items() for name in spec.inputs]
    spares = [name for spec in members.values() for name in spec.spares]
    assert len({*(code for _, code in inputs), *map(CODES.get, spares)}) == len(inputs + spares)
    assert all(is_free(verb, code) for verb, code in inputs)
    assert len({code for _, code in inputs}) == len(inputs)
    assert len(members) <= 2 * ROWS
    kinds = [(verb, device_of(code)) for verb, code in inputs]
    assert max(map(kinds.count, kinds)) <= 2


def test_bindings_survive_reopening_the_menu_and_restarting(page, open_window):
    page.click("replays.pause:key:0")
    page.key(pygame.K_p)
    page.choose("replays.pause:button:1", is_on_pad=True)
    page.button("right_stick")
    page.button("b")
    page.choose("controls", is_on_pad=True)
    page.button("left_shoulder")
    assert "R3" in words_on(page).splitlines()
    driver = open_window()
    assert names(driver, "replays.pause") == ["P", "Y", "R3"]
    assert driver.ui.prompts.spell("Press {replays.pause}.") == "Press P."


def test_a_key_that_is_in_use_changes_places_and_the_player_is_told(page):
    page.click("replays.pause:key:0")
    page.key(pygame.K_n)
    assert (names(page, "replays.pause")[0], names(page, "replays.defeat")[0]) == ("N", "Space")
    assert "“Next defeat” had N, and now has Space." in words_on(page)


@pytest.mark.parametrize(
    ("stored", "special", "equip"),
    [
        (
            {"swap": ["r", "pad_left_shoulder"]},
            "c mouse_middle pad_right_shoulder",
            "f pad_right_stick",
        ),
        ({"swap": ["R"], "dodge": ["c"]}, "l mouse_middle pad_right_shoulder", "f pad_right_stick"),
        (
            {"equip": ["g", "pad_right_shoulder"]},
            "r mouse_middle pad_left_stick",
            "g pad_right_shoulder",
        ),
        ({"dodge": ["pad_right_stick"]}, "r mouse_middle pad_right_shoulder", "f pad_back"),
    ],
)
def test_a_stored_binding_keeps_its_input_and_a_new_default_gives_way(stored, special, equip):
    bindings = Bindings(Settings(bindings={"realms": stored}))
    for verb, inputs in {"special": special.split(), "equip": equip.split(), **stored}.items():
        codes = bindings.codes(f"realms.{verb}")
        assert [NAMES[code] for code in codes if code not in CLICKS] == [*map(str.lower, inputs)]
    _, members = group_of("realms.special")
    codes = [code for verb in members for code in bindings.codes(verb)]
    assert len(codes) == len(set(codes))


def test_a_side_button_of_the_mouse_is_bound_like_a_key(page):
    page.click("replays.pause:mouse:0")
    page.click("replays.pause:mouse:0", pygame.BUTTON_X1)
    assert names(page, "replays.pause") == ["Space", "Mouse 4", "Y"]


def test_the_left_and_right_buttons_change_places_and_the_hints_follow(page, open_window):
    page.click("tab:Realms")
    page.click("realms.attack:mouse:0")
    page.click("realms.attack:mouse:0", pygame.BUTTON_RIGHT)
    spell = open_window().ui.prompts.spell
    assert spell("{mouse.realms.attack}, {mouse.realms.dodge}") == "Right Mouse, Left Mouse"


def test_an_emptied_mouse_slot_stays_empty_and_its_hint_speaks_of_keys(page, open_window):
    page.click("tab:Realms")
    page.click("realms.dodge:mouse:0", pygame.BUTTON_RIGHT)
    hint = Advice(text="Click {mouse.realms.dodge}.", on_keys="Press {realms.dodge}.")
    assert open_window().ui.prompts.spell(hint) == "Press Space."


def test_stored_keys_leave_a_verb_its_mouse_button():
    bindings = Bindings(Settings(bindings={"realms": {"attack": ["h"]}}))
    assert bindings.codes("realms.attack") == [CODES["h"], CODES["mouse_left"]]


def test_outside_real_time_the_menus_keep_the_left_and_right_buttons():
    bindings = Bindings(Settings(bindings={"loop": {"pause": ["mouse_left"]}}))
    assert "the menus need 'mouse_left'" in bindings.faults()[0]


def test_the_menus_keep_their_keys_and_escape_cancels(page):
    page.click("replays.pause:key:0")
    page.key(pygame.K_UP)
    assert "The menus need that one." in words_on(page)
    page.key(pygame.K_ESCAPE)
    assert page.sees("defaults")
    assert read_settings()[0].bindings == {}


def test_an_emptied_verb_says_so_and_a_reset_clears_the_file(page):
    page.click("replays.pause:key:0", pygame.BUTTON_RIGHT)
    assert page.ui.prompts.spell("{replays.pause}") == "(not bound)"
    page.click("defaults")
    assert names(page, "replays.pause") == ["Space", "Y"]
    assert read_settings()[0].bindings == {}


def test_bad_bindings_in_the_file_are_named_and_the_rest_apply(home, open_window):
    home.mkdir()
    (home / "settings.toml").write_text(
        '[bindings.replays]\npause = "spcae"\nfirst = "escape"\nlats = "l"\ndefeat = "D"\n'
    )
    driver = open_window()
    told = " ".join(driver.screen.lines)
    for note in ("did you mean 'space'?", "the menus need 'escape'", "mean 'replays.last'?"):
        assert note in told
    assert (names(driver, "replays.pause")[0], names(driver, "replays.defeat")) == ("Space", ["D"])


def test_prompts_follow_the_device(options):
    words = "{confirm} {back} {replays.defeat}"
    options.button("down")
    assert options.ui.prompts.spell(words) == "A B Select"
    options.key(pygame.K_DOWN)
    assert options.ui.prompts.spell(words) == "Enter Esc N"
    assert options.ui.prompts.name(CTRL | pygame.K_z) == "Ctrl+Z"


@pytest.mark.parametrize(
    ("typed", "place", "meant"),
    [("&", "1", "1"), ("é", "2", "2"), ("ц", "w", "w"), ("z", "w", "z")],
    ids=["azerty 1", "azerty 2", "russian", "azerty letter"],
)
def test_a_fixed_shortcut_works_on_any_layout(driver, typed, place, meant):
    pressed = []
    driver.ui.controls.shortcut("it", lambda: pressed.append(meant), ord(meant))
    driver.send(pygame.KEYDOWN, key=ord(typed), scancode=CODES[place])
    assert pressed == [meant]


def test_a_prompt_names_the_letter_on_the_players_own_key(driver, monkeypatch):
    assert driver.ui.prompts.name("realms.up") == "W"
    monkeypatch.setattr("shardkeep.ui.input.prompts.printed_keys", lambda: {CODES["w"]: ord("z")})
    driver.send(pygame.KEYMAPCHANGED)
    assert driver.ui.prompts.name("realms.up") == "Z"


def test_sagas_flask_never_shares_a_key_with_a_raids_verbs():
    bindings = Bindings(Settings())
    assert bindings.claimant("saga.flask", CODES["w"]) == "realms.up"
    bindings.bind("realms.dodge", CODES["space"], CODES["q"])
    assert bindings.codes("saga.flask") == [CODES["z"], CODES["pad_y"]]
