"""Cuts the Traditional Chinese fonts in assets/fonts out of Noto Sans CJK. Needs fonttools.

python scripts/make_fonts.py FOLDER      FOLDER holds NotoSansCJK-Regular.ttc and NotoSansCJK-Bold.ttc
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

FONTS = Path(__file__).resolve().parents[1] / "assets" / "fonts"
# Punctuation, kana and bopomofo; full-width forms.
BLOCKS = [*range(0x3000, 0x3130), *range(0xFF01, 0xFF66)]


def characters() -> list[int]:
    """Taiwan's Big5 and Hong Kong's supplement to it."""
    return [
        code for code in range(0x30000) if chr(code).encode("cp950", "ignore") or chr(code).encode("hkscs", "ignore")
    ]


def main() -> None:
    wanted = characters() + BLOCKS
    for weight in ("Regular", "Bold"):
        fonts = TTCollection(Path(sys.argv[1]) / f"NotoSansCJK-{weight}.ttc", lazy=True, recalcTimestamp=False).fonts
        font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK TC")
        cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"], notdef_outline=True))
        cutter.populate(unicodes=wanted)
        cutter.subset(font)
        font.save(FONTS / f"NotoSansTC-{weight}.otf")


if __name__ == "__main__":
    main()
