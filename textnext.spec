# It makes dist/textnext, and on macOS also dist/TextNext.app. They are folders, since a single file
# would unpack itself at every start.
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from release import icons, neural, notices, piper, trimming, windows_libraries
from textnext_desktop import __version__

if sys.platform == "win32":
    windows_libraries.put_on_path()
analysis = Analysis(
    ["release/launch.py"],
    pathex=[SPECPATH],
    datas=[
        ("resources", "textnext_desktop/resources"),
        (neural.converted_model(Path(workpath, "neural")), "textnext_desktop/resources/neural/model"),
    ],
    # Qt draws the icon with its SVG plug-in, and miniaudio's library calls cffi.
    hiddenimports=["PySide6.QtSvg", "_cffi_backend"],
    hooksconfig={"matplotlib": {"backends": "SVG"}},
    excludes=trimming.UNUSED_MODULES,
)
# Piper is under the GPL, so it goes into a program of its own, and into no other.
voice = Analysis(
    ["textnext_desktop/speech/natural/program/__main__.py"],
    pathex=[SPECPATH],
    datas=piper.espeak_files(),
    hiddenimports=["_cffi_backend"],
    excludes=trimming.UNUSED_MODULES + piper.UNUSED_MODULES,
)
both = analysis.binaries + analysis.datas + voice.binaries + voice.datas
files = trimming.needed(dict.fromkeys(both))
if sys.platform == "win32":
    windows_libraries.require_libraries(files)
licences = Path(workpath, "licences")
notices.write_licences([*files, *analysis.pure, *voice.pure], licences)

icon_file = {"win32": "textnext.ico", "darwin": "textnext.icns"}.get(sys.platform)
icon = icon_file and icons.write_icon(Path(workpath, icon_file))
shared_code = PYZ(analysis.pure), analysis.scripts
programs = [
    EXE(*code, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)
    for code, name, console in (
        (shared_code, "textnext", False),
        (shared_code, "textnext-cli", True),
        (shared_code, "textnext-build", True),
        ((PYZ(voice.pure), voice.scripts), "textnext-voice", True),
    )
]
folder = COLLECT(*programs, files, name="textnext", upx=False)
trimming.strip_symbols(Path(folder.name, "_internal"))
shutil.copytree(licences, Path(folder.name, "licences"))

if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree(str(licences), prefix="licences"),
        name="TextNext.app",
        icon=icon,
        bundle_identifier="org.textnext.TextNext",
        version=__version__,
        info_plist={
            # PyInstaller would take both from the console programs, and hide the window.
            "CFBundleExecutable": "textnext",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Plain text",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.plain-text"],
                }
            ],
        },
    )
