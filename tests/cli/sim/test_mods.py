from tests.cli.shell import complaint, shardkeep
from tests.cli.sim.installed import output, sim, write_mod
from tests.storage.tiny import write_world

BRIEFLY = ("--runs", 1, "--jobs", 1, "--max-steps", 5)


def test_the_summary_and_the_page_say_which_values_changed(tmp_path):
    mod, page = write_mod(tmp_path / "tough", enemies="vampire.health = 60"), tmp_path / "a.html"
    text = output("loop", *BRIEFLY, "--mod", mod, "--mod", "menagerie", "--report", page)
    for shown in (text, page.read_text("utf-8")):
        assert "enemies.vampire.health: 30 → 60" in shown
        assert "enemies.snail: new" in shown


def test_a_broken_mod_is_sent_to_check_but_a_missing_world_is_not(deadly, tmp_path):
    write_mod(tmp_path / "odd", enemies="vampire.helth = 60")
    ended = sim("loop", "--mod", "deadly", "--mod", "odd", cwd=tmp_path)
    assert complaint(ended, 1).endswith("shardkeep check odd --mod deadly\n")
    assert "shardkeep check" not in complaint(sim("loop", "--mod", deadly, "--world", "no"), 1)


def test_a_mod_for_another_campaign_is_not_compared(deadly):
    text = output("keeper", *BRIEFLY, "--mod", deadly)
    assert "deadly has no tables or worlds for keeper, so each seed was played once" in text
    assert "Unmodded" not in text


def test_a_mod_is_found_by_name_unless_there_is_such_a_path(home, tmp_path):
    write_mod(home / "mods" / "tough", enemies="vampire.health = 60")
    assert "→ 60" in output("loop", *BRIEFLY, "--mod", "tough", cwd=tmp_path)
    write_mod(tmp_path / "tough", enemies="vampire.health = 70")
    assert "→ 70" in output("loop", *BRIEFLY, "--mod", "tough", cwd=tmp_path)


def test_a_saved_world_is_found_by_name_unless_one_is_built_in(home):
    write_world(home / "worlds" / "first.json", name="My Lane!")
    write_world(home / "worlds" / "bloodfen.json", name="Impostor")
    for name in ("first", "My Lane!", "my_lane"):
        assert "world My Lane!" in output("loop", *BRIEFLY, "--world", name)
    assert "Impostor" not in output("loop", *BRIEFLY, "--world", "bloodfen")
    write_world(home / "worlds" / "second.json", name="My Lane")
    assert "first or second" in complaint(sim("loop", "--world", "my lane"), 2)


def test_play_finds_the_same_names(home):
    write_world(home / "worlds" / "lane.json")
    ended = shardkeep("play", "loop", "--world", "lane", "--mod", "menagerie", "--watch", "nobody")
    assert "unknown bot" in complaint(ended, 2)  # which is noticed once the game has started
