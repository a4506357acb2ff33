import configparser
import subprocess
import sys

import pytest
from PIL import Image

from release.icons import write_icon

from ..real_window.desktop import running, wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="this part is for Linux")


def test_it_is_at_most_450_megabytes_160_for_the_neural_model_and_20_for_each_language(dist):
    def size_of(pattern):
        return sum(path.lstat().st_size for path in (dist / "textnext").rglob(pattern))

    assert 0 < size_of("neural/model/*") <= 160e6
    languages = [size_of(f"{name}.tnm") for name in ("german", "french", "spanish")]
    assert 0 < min(languages) <= max(languages) <= 20e6
    assert size_of("*") - size_of("neural/model/*") - sum(languages) <= 450e6


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("TextNext/english-model.md", "Tatoeba"),
        ("SmolLM2/Apache-2.0.txt", "Apache License"),
        ("TextNext/adapter.md", "CC BY-SA"),
        ("TextNext/german-model.md", "Klexikon"),
        ("Word-lists/README.md", "Dicollecte"),
        ("Word-lists/common-words.md", "wordfreq"),
        ("Python/LICENSE.txt", "Python Software Foundation"),
        ("Qt/LGPL-3.0.txt", "LESSER GENERAL PUBLIC LICENSE"),
        ("Qt/third-party.txt", "HarfBuzz"),
        ("httpx2-*/LICENSE.md", "Redistribution"),
        ("socksio-*/LICENSE", "MIT"),
        ("numpy-*/LICENSE.txt", "NumPy Developers"),
        ("onnxruntime-*/ThirdPartyNotices.txt", "Eigen"),
        ("duckdb-*/LICENSE", "DuckDB"),
        ("chardet-*/LICENSE", "Permission to use"),
        ("chunspell-*/LICENSE", "MIT LICENSE"),
        ("Hunspell/LGPL-2.1.txt", "LESSER GENERAL PUBLIC LICENSE"),
        ("click-*/LICENSE.txt", "Pallets"),
        ("piper*/COPYING", "GNU GENERAL PUBLIC LICENSE"),
        ("textnext-voice/README.txt", "eSpeak NG"),
        ("miniaudio-*/LICENSE", "MIT"),
        pytest.param("xcffib-*/LICENSE", "Apache License", marks=linux_only),
        pytest.param("cffi-*/LICENSE", "MIT", marks=linux_only),
        pytest.param("libssl*/copyright", "OpenSSL", marks=linux_only),
    ],
)
def test_it_carries_licences_and_credits(dist, pattern, words):
    (licence,) = (dist / "textnext" / "licences").glob(pattern)
    assert words in licence.read_text("utf-8")


def test_it_has_the_translations_with_those_of_qt(dist):
    names = {path.name for path in (dist / "textnext").rglob("*.qm")}
    assert names == {f"{qt}{code}.qm" for qt in ("", "qtbase_") for code in ("de", "es", "fr")}


def test_it_reads_a_hunspell_dictionary_and_bundles_none(dist, packaged):
    (packaged.folder / "a.dic").write_text("1\nlock/S\n")
    (packaged.folder / "a.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n")
    (packaged.folder / "a.toml").write_text('words.lists = ["a.dic"]')
    (packaged.folder / "a.txt").write_text("locks locky\n")
    packaged.output("textnext-build", "build", "a.txt", "-o", "a.tnm", "--recipe", "a.toml")
    own_alone = ("--model", "a.tnm", "--no-neural")
    assert packaged.output("textnext-cli", "suggest", "a loc", *own_alone) == "locks\n"
    assert not list((dist / "textnext").rglob("*.dic"))


def test_the_neural_model_is_in_it_and_on(packaged):
    question = ("textnext-cli", "suggest", "The capital of Australia is ", "-n", "9")
    assert "Canberra" in packaged.output(*question)
    assert "Canberra" not in packaged.output(*question, "--no-neural")


@linux_only
def test_the_input_method_runs(unpacked, tmp_path):
    from ..ibus.rig import private_ibus

    with (
        private_ibus(tmp_path, [unpacked / "textnext-cli"]) as rig,
        rig.application("gtk") as hands,
    ):
        wait_until(lambda: hands.type("a ") or rig.showing)
        hands.clear()
        hands.type("see you tomor")
        hands.accept("tomorrow")
        hands.press("exclam", "Escape")
        hands.holds("see you tomorrow! ")


@linux_only
def test_the_floating_keyboard_reads_a_field_and_types_into_it(unpacked, desktop, tmp_path):
    from ..floating.rig import over

    # The keyboard of the checkout tells where the packaged one will have its buttons.
    with over("gtk", desktop, tmp_path) as (hands, read):
        first_word = hands.once(lambda state: any(state["labels"]))["suggestions"][0]
        hands.process.terminate()
        hands.process.wait()

        def is_accepted():
            desktop.press("ctrl+a")
            desktop.type("See you tomor")
            desktop.run("xdotool", "sleep", 1, "mousemove", *first_word, "click", 1, "sleep", 1)
            return read()[0] == "See you tomorrow "

        with running([unpacked / "textnext", "--float"], env=desktop.environment):
            desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "textnext")
            assert wait_until(is_accepted, 60)


@linux_only
def test_the_deb_has_its_menu_entry_icon_and_input_method(dist, tmp_path):
    (deb,) = dist.glob("*.deb")
    subprocess.run(["dpkg-deb", "--extract", deb, tmp_path], check=True)
    share, entry = tmp_path / "usr/share", configparser.ConfigParser(interpolation=None)
    entry.read(share / "applications/textnext.desktop")
    assert entry["Desktop Entry"]["MimeType"] == "text/plain;"
    action = entry[f"Desktop Action {entry['Desktop Entry']['Actions'].rstrip(';')}"]
    assert action["Exec"] == "textnext --float"
    assert list(share.glob(f"icons/hicolor/*/apps/{entry['Desktop Entry']['Icon']}.svg"))
    component = (share / "ibus/component/textnext-packaged.xml").read_text()
    assert "<exec>/usr/lib/textnext/textnext-cli ibus engine</exec>" in component
    asking = [tmp_path / "usr/bin/textnext-cli", "suggest", "See you tomor", "-n", "1"]
    assert subprocess.check_output(asking) == b"tomorrow\n"
    needs = subprocess.check_output(["dpkg-deb", "--field", deb, "Depends"], text=True)
    assert "libxkbcommon-x11-0" in needs and "python" not in needs and "gtk" not in needs
    assert subprocess.check_output(["dpkg-deb", "--field", deb, "Maintainer"]).endswith(b">\n")
    assert "textnext-voice" in (share / "doc/textnext/copyright").read_text()


@pytest.mark.parametrize("name", ["textnext.ico", "textnext.icns"])
def test_the_icon_is_made_for_other_systems(tmp_path, name):
    with Image.open(write_icon(tmp_path / name)) as icon:
        assert icon.width >= 256
        assert icon.convert("RGBA").getpixel((icon.width // 2, icon.height // 9))[3] == 255
