"""The build's check knows each of pygame-ce's libraries, and misses no licence."""

import shutil

from building import licences


def test_each_library_of_the_installed_wheel_has_a_known_licence(tmp_path):
    (texts := tmp_path / "pygame-ce-1").mkdir()
    for name in licences.PYGAME_LIBRARIES.values():
        (texts / f"LICENSE.{name}.txt").write_text("Terms", "utf-8")
    assert licences.without_text(licences.pygame_libraries(), tmp_path) == []


def test_a_library_that_is_new_or_has_lost_its_text_is_named(tmp_path):
    shutil.copytree(licences.CARRIED, tmp_path / "pygame-ce-1")
    carried = ["libxmp-7107edfb.so.4.7.4", "SDL2_ttf.dll", "libwavpack.1.dylib"]
    lacking = ["libnew-1.dll", "SDL2.dll"]
    assert licences.without_text(carried + lacking, tmp_path) == lacking
