"""Packing the built programs as a .deb."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from textnext_desktop import __version__
from textnext_desktop.bundled import ICON
from textnext_desktop.desktop.ibus.component import component_xml
from textnext_desktop.desktop.ibus.registration import PACKAGED_FILE

_HOME = Path("/usr/lib/textnext")
_ICON = Path("/usr/share/icons/hicolor/scalable/apps/textnext.svg")
_PROGRAMS = ("textnext", "textnext-cli", "textnext-build")
# Qt does without this plug-in where GTK is missing.
_OPTIONAL = "libqgtk3.so"
# The domain is reserved, so the address can be nobody else's.
_NAME, _ADDRESS = "TextNext maintainers", "maintainers@textnext.invalid"
_OTHER_LICENCES = """
That is the licence of TextNext's own code. The program textnext-voice, as a whole, is under the GNU
General Public License, version 3 or later: see /usr/share/common-licenses/GPL-3, and
licences/textnext-voice/README.txt for its source. licences/ has all the others.
"""
_MENU_ENTRY = """\
[Desktop Entry]
Type=Application
Name=TextNext
GenericName=Typing assistant
Comment=Write with fewer keys
Exec=textnext %f
Icon=textnext
Terminal=false
Categories=Utility;TextEditor;Accessibility;
Keywords=word;prediction;keyboard;dwell;switch;dyslexia;
MimeType=text/plain;
StartupWMClass=TextNext
Actions=float;

[Desktop Action float]
Name=Floating keyboard
Exec=textnext --float
"""
_CONTROL = """\
Package: textnext
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {libraries}, fonts-dejavu-core, ca-certificates
Recommends: libspeechd2, speech-dispatcher, speech-dispatcher-espeak-ng, libpulse0,
 fonts-noto-color-emoji, at-spi2-core
Suggests: ibus, ibus-gtk3, libgtk-3-0
Section: editors
Priority: optional
Description: typing assistant that offers the next word
 A plain-text editor with word suggestions, an on-screen keyboard, dwell,
 switch scanning and speech, for people for whom every key costs effort.
 Its input method gives the same suggestions in other applications.
"""


def maintainer() -> str:
    """As deb-email(7) has it. Like Debian's tools, this takes a name from DEBEMAIL too."""
    name, address = "", os.environ.get("DEBEMAIL", "").strip() or _ADDRESS
    if both := re.fullmatch(r"(.*)<(.*)>", address):
        name, address = both.groups()
    name = (os.environ.get("DEBFULLNAME") or name).strip(' "') or _NAME
    is_name = name.isprintable() and not re.search('[<>"]', name)
    if not (is_name and re.fullmatch(r'[^\s<>@",]+@[\w-]+(\.[\w-]+)+', address)):
        raise SystemExit(f"DEBFULLNAME and DEBEMAIL give no valid maintainer: {name} <{address}>")
    return f'"{name}" <{address}>' if "," in name else f"{name} <{address}>"


def pack_deb(programs: Path) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    deb = programs.with_name(f"textnext_{__version__}_{architecture}.deb")
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir=programs.parent) as work:
        root = Path(work) / "debian" / "textnext"
        _lay_out(programs, root)
        files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            maintainer=maintainer(),
            kibibytes=sum(path.stat().st_size for path in files) // 1024,
            libraries=_needed_packages(files, root),
        )
        _within(root, "/DEBIAN/control").write_text(control, encoding="utf-8")
        _output("chmod", "-R", "u=rwX,go=rX", root)
        _output("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, deb)
    return deb


def _lay_out(programs: Path, root: Path) -> None:
    shutil.copytree(programs, _within(root, _HOME), symlinks=True)
    for name in _PROGRAMS:
        _within(root, f"/usr/bin/{name}").symlink_to(f"../lib/textnext/{name}")
    shutil.copyfile(ICON, _within(root, _ICON))
    _within(root, "/usr/share/doc/textnext/licences").symlink_to("../../../lib/textnext/licences")
    own_licence = (programs / "licences" / "TextNext" / "LICENSE").read_text(encoding="utf-8")
    texts = {
        "/usr/share/applications/textnext.desktop": _MENU_ENTRY,
        "/usr/share/doc/textnext/copyright": own_licence + _OTHER_LICENCES,
        str(PACKAGED_FILE): component_xml([str(_HOME / "textnext-cli")], _ICON),
    }
    for place, text in texts.items():
        _within(root, place).write_text(text, encoding="utf-8")


def _needed_packages(files: list[Path], root: Path) -> str:
    """Those that own the libraries which the bundle links to, and does not hold."""
    binaries = [path for path in files if path.name != _OPTIONAL and is_binary(path)]
    (root / "DEBIAN").mkdir()
    (root.parent / "control").write_text("Source: textnext\n")
    private = {f"-l{path.parent}" for path in binaries}
    command = ("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", *sorted(private))
    return _output(*command, *binaries, folder=root.parents[1]).removeprefix("shlibs:Depends=")


def is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _within(root: Path, place: Path | str) -> Path:
    path = root / Path(place).relative_to("/")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=folder, text=True).strip()
