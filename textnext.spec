# `pyinstaller textnext.spec` makes dist/textnext. It is a folder, since a single file would unpack
# itself at every start. Stripping the binaries breaks NumPy.

analysis = Analysis(
    ["packaging/launch.py"],
    pathex=[SPECPATH],
    datas=[("resources", "textnext_desktop/resources"), ("LICENSE", ".")],
    # Python finds ftfy's codecs by name, and Qt draws the icon with its SVG plug-in.
    hiddenimports=["ftfy.bad_codecs.sloppy", "ftfy.bad_codecs.utf8_variants", "PySide6.QtSvg"],
    hooksconfig={"matplotlib": {"backends": "SVG"}},
    excludes=["tkinter", "IPython", "pandas", "pytest", "hypothesis", "mypy", "PySide6.QtNetwork"],
)
archive = PYZ(analysis.pure)
programs = [
    EXE(archive, analysis.scripts, name=name, console=console, exclude_binaries=True, upx=False)
    for name, console in (("textnext", False), ("textnext-cli", True), ("textnext-build", True))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="textnext", upx=False)
