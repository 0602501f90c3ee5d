"""The fonts, photos and art that the pictures are made from. docs/scan.md credits them."""

import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_uppercase, digits

import cv2
import numpy as np
import numpy.typing as npt
import skimage.data
from PIL import Image, ImageDraw, ImageFont

from chance import Chance

Bytes = npt.NDArray[np.uint8]

# The words around a board are taught as "no label", so they have no letter that could pass for a digit.
WORD_LETTERS = "ACDEFHKMNPRTUVWXYacdehkmnprtuvwxy#?"

# A glyph is kept in a strip of STRIP_HEIGHT pixels, in whose middle an 8 is DIGIT_HEIGHT tall.
DIGIT_HEIGHT = 40
STRIP_HEIGHT = 64

# Some packages hold one family in dozens of weights, and others dozens of families.
FONTS_FROM_A_PACKAGE = 5
FONTS_FROM_A_COLLECTION = {"fonts-urw-base35": 30, "fonts-teluguvijayam": 24, "fonts-liberation2": 12}
# Parts of the names of fonts whose "digits" are symbols, or too thin to print.
UNREADABLE = ("D050", "Symbol", "Hairline", "_K.", "_I.", "Arrow", "Icons", "Thin", "Math")

PHOTO_SIDE = 512
ART_SIDE = 1000
# Smaller files are previews and icons.
LEAST_ART_BYTES = 40_000
SAMPLE_PHOTOS = ("astronaut", "brick", "camera", "chelsea", "coffee", "coins", "grass", "gravel", "rocket")


@dataclass(frozen=True)
class Glyph:
    """A character's ink, and the empty room on either side of it."""

    ink: Bytes
    before: float
    after: float


Font = dict[str, Glyph]


def files_of(package: str, suffixes: tuple[str, ...]) -> list[str]:
    listing = subprocess.run(["dpkg", "--listfiles", package], check=True, capture_output=True, text=True)
    return sorted(path for path in listing.stdout.splitlines() if path.endswith(suffixes))


def render_font(path: str) -> Font | None:
    """Returns nothing for a font that lacks a character."""
    _, top, _, bottom = ImageFont.truetype(path, 60).getbbox("8")
    if bottom <= top:
        return None
    face = ImageFont.truetype(path, round(60 * DIGIT_HEIGHT / (bottom - top)))
    margin = 24
    origin = (margin, (STRIP_HEIGHT - DIGIT_HEIGHT) // 2 - face.getbbox("8")[1])
    font = {}
    for character in sorted({*digits, *ascii_uppercase, *WORD_LETTERS, ":"}):
        strip = Image.new("L", (128, STRIP_HEIGHT))
        ImageDraw.Draw(strip).text(origin, character, font=face, fill=255)
        pixels = np.asarray(strip)
        inked = np.flatnonzero(pixels.max(axis=0) > 40)
        if inked.size == 0:
            return None
        left, right = int(inked[0]), int(inked[-1]) + 1
        font[character] = Glyph(pixels[:, left:right], left - margin, face.getlength(character) + margin - right)
    # A font draws the same box for every character that it lacks.
    return None if np.array_equal(font["2"].ink, font["3"].ink) else font


@cache
def fonts(list_name: str) -> list[Font]:
    """The distinct fonts of the Debian packages that a list beside this file names."""
    distinct: dict[bytes, Font] = {}
    for package in (Path(__file__).parent / list_name).read_text().split():
        paths = [path for path in files_of(package, (".ttf", ".otf")) if not any(part in path for part in UNREADABLE)]
        Chance(package).shuffle(paths)
        for font in map(render_font, paths[: FONTS_FROM_A_COLLECTION.get(package, FONTS_FROM_A_PACKAGE)]):
            if font:
                distinct.setdefault(font["2"].ink.tobytes(), font)
    return list(distinct.values())


@cache
def photos() -> list[Bytes]:
    """Each has a shorter side of PHOTO_SIDE."""
    wallpapers = [path for path in files_of("mate-backgrounds", (".jpg",)) if "/nature/" in path]
    originals: list[Image.Image] = [Image.open(path) for path in wallpapers]
    originals += [Image.fromarray(getattr(skimage.data, name)()) for name in SAMPLE_PHOTOS]
    scaled = []
    for original in originals:
        scale = PHOTO_SIDE / min(original.size)
        pixels = cv2.resize(np.asarray(original.convert("RGB")), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        scaled.append(np.asarray(pixels, np.uint8))
    return scaled


@cache
def art() -> list[Bytes]:
    """The JPEGs under the folder that SLIDESTAR_ART names, in OpenCV's order of colours and at most ART_SIDE high."""
    pictures = []
    for path in sorted(Path(os.environ["SLIDESTAR_ART"]).rglob("*.jpg")):
        if path.stat().st_size > LEAST_ART_BYTES and not path.is_symlink():
            pixels = np.asarray(cv2.imread(path))
            scale = min(1, ART_SIDE / len(pixels))
            pictures.append(np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)))
    return pictures
