"""Cut the static fonts that orxdesk ships from their variable originals.

    uv run --with fonttools,fontpkg-cinzel,fontpkg-eb-garamond,fontpkg-inter packaging/make_fonts.py

Qt embeds only the default weight of a variable font in a PDF, and it can map a glyph back to its letter only through
the font's character map. So each weight gets a file of its own, with no ligatures or other substitutions.
"""

import shutil
from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

TARGET = Path(__file__).parent.parent / "resources/orxdesk_resources/fonts"
FONTS = {
    "Cinzel-Bold": ("fontpkg_cinzel", "Cinzel[wght].ttf", {"wght": 700}),
    "EBGaramond-Regular": ("fontpkg_eb_garamond", "EBGaramond[wght].ttf", {"wght": 400}),
    "EBGaramond-Bold": ("fontpkg_eb_garamond", "EBGaramond[wght].ttf", {"wght": 700}),
    "EBGaramond-Italic": ("fontpkg_eb_garamond", "EBGaramond-Italic[wght].ttf", {"wght": 400}),
    "Inter-Regular": ("fontpkg_inter", "Inter[opsz,wght].ttf", {"wght": 400, "opsz": 14}),
    "Inter-Bold": ("fontpkg_inter", "Inter[opsz,wght].ttf", {"wght": 700, "opsz": 14}),
}
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def use_lining_numerals(font: TTFont) -> None:
    for table in font["cmap"].tables:
        for value, name in enumerate(DIGITS):
            if table.isUnicode() and f"{name}.lf" in font.getGlyphOrder():
                table.cmap[ord("0") + value] = f"{name}.lf"


for name, (package, source, axes) in FONTS.items():
    font = instantiateVariableFont(TTFont(files(package) / "files" / source), axes, updateFontNames=True)
    use_lining_numerals(font)
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["kern", "mark", "mkmk"], name_IDs=["*"], notdef_outline=True)
    )
    # Cinzel's 1 reads as a Roman I, so its digits are left to Garamond.
    dropped = range(ord("0"), ord("9") + 1) if name.startswith("Cinzel") else ()
    subsetter.populate(unicodes=[code for code in font.getBestCmap() if code not in dropped])
    subsetter.subset(font)
    font.save(TARGET / f"{name}.ttf")
    shutil.copyfile(files(package) / "LICENSE", TARGET / f"{name.split('-')[0]}-LICENSE.txt")
