"""What PyInstaller puts in the standalone build. build_standalone.py runs this, in its own environment."""

import os
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pygame
from packaging.requirements import Requirement
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(CONF["specpath"]).parent
WORK = Path(CONF["workpath"])
REQUIREMENTS = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402

# Libraries import these only if they are there, or for features that the game does not use.
UNUSED_MODULES = [
    *("PIL", "numpy", "setuptools", "pkg_resources", "yaml", "tkinter", "readline", "curses", "pydoc"),
    *("ssl", "_ssl", "lzma", "bz2", "pygame.docs", "pygame.examples", "pygame.tests"),
]
UNUSED_FONTS = ("NotoSansJP", "freesansbold")
# Graphics drivers are loaded into the process, and need the player's own copies of these, which may be newer.
SYSTEM_LIBRARIES = ("libstdc++.", "libgcc_s.", "libz.") if sys.platform == "linux" else ()
ABOUT_LICENCES = """\
Menagerie includes Python and the packages named by these folders, each unchanged and under its own terms.
The terms of the Noto and Fira Code fonts are in pygame_gui's folder, and in Noto-Sans-TC.txt.

pygame-ce is under the GNU LGPL. Its libraries are separate files in this program, and you may replace them.
It brings SDL, FreeType, HarfBuzz and several codecs, some of them under the LGPL too. Their terms are in libraries/,
and their source is named at https://github.com/pygame-community/pygame-ce
"""


def modules():
    """All of the program's own, since games and boards are imported by name."""
    files = [file.relative_to(ROOT) for package in ("game", "net") for file in (ROOT / package).rglob("*.py")]
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]


def data_files():
    files = [file for folder in ("assets", "game") for file in (ROOT / folder).rglob("*") if file.is_file()]
    return [
        (str(file), str(file.parent.relative_to(ROOT))) for file in files if file.suffix not in (".py", ".pyc", ".pot")
    ]


def icon():
    """A PNG, which PyInstaller turns into the format of Windows or macOS."""
    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "scenery" / "icon.svg", (1024, 1024))
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(WORK / "Menagerie.png")
    return WORK / "Menagerie.png"


def distributions(lines):
    """Those that the requirements name, and all that they need on this system."""
    found = {}
    for requirement in map(Requirement, lines):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            distribution = metadata.distribution(requirement.name)
            found |= {distribution.name: distribution} | distributions(distribution.requires or [])
    return found


def compiled_modules():
    """What mypyc has compiled, as in openskill, has imports that PyInstaller cannot see."""
    files = [file for each in distributions(REQUIREMENTS).values() for file in each.files]
    shared = [file.name.split(".")[0] for file in files if "__mypyc" in file.name]
    return [*shared, *collect_submodules("openskill"), "statistics", "uuid"]


def licences():
    """A folder with the terms of Python, of each package and of the fonts."""
    folder = WORK / "licences"
    for name, distribution in distributions(REQUIREMENTS).items():
        own = folder / f"{name}-{distribution.version}"
        own.mkdir(parents=True)
        # It gives the authors, the licence's name and where the source is, even for a package with no licence file.
        (own / "ABOUT.txt").write_text(distribution.read_text("METADATA"), "utf-8")
        for file in distribution.files:
            terms = any(word in str(file).lower() for word in ("licen", "copying", "lgpl", "notice"))
            if terms and file.suffix not in (".py", ".pyc"):
                shutil.copyfile(file.locate(), own / file.name)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(file for place in places for file in place.glob("LICENSE*.txt"))
    shutil.copyfile(python, folder / "Python.txt")
    shutil.copyfile(ROOT / "assets" / "fonts" / "LICENCE.txt", folder / "Noto-Sans-TC.txt")
    shutil.copytree(ROOT / "scripts" / "licences", folder / "libraries")
    shutil.copyfile(ROOT / "assets" / "music" / "LICENCE.txt", folder / "MuseScore-General.txt")
    (folder / "README.txt").write_text(ABOUT_LICENCES, "utf-8")
    return folder


def needed(entries):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(UNUSED_FONTS + SYSTEM_LIBRARIES)]


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules(), *compiled_modules(), "sqlite3"],
    datas=data_files(),
    excludes=UNUSED_MODULES,
)
code, picture, terms = PYZ(analysis.pure), icon(), licences()


def program(name, console):
    # A frozen Python ignores PYTHONUTF8, and would not find its own files in a folder that the locale cannot spell.
    options = [("X utf8", None, "OPTION")]
    shown = None if sys.platform == "linux" else str(picture)
    return EXE(code, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=shown)


programs = [program("Menagerie", console=sys.platform == "linux")]
if os.name == "nt":
    # A windowed program cannot print to a terminal there.
    programs.append(program("menagerie-console", console=True))
folder = COLLECT(*programs, needed(analysis.binaries), needed(analysis.datas), name="Menagerie")

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        [(str("licences" / file.relative_to(terms)), str(file), "DATA") for file in terms.rglob("*") if file.is_file()],
        name="Menagerie.app",
        icon=str(picture),
        version=__version__,
        bundle_identifier="game.menagerie",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Menagerie finds and joins games on your home network.",
        },
    )
else:
    shutil.copytree(terms, Path(folder.name) / "licences")
    if sys.platform == "linux":  # Its programs hold no icon, so a launcher needs the file.
        shutil.copy(picture, folder.name)
