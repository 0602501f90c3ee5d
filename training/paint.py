"""Colours, textures and writing, on square pictures whose channels run from 0 to 1."""

from functools import cache
from typing import Any

import cv2
import numpy as np
import numpy.typing as npt

from chance import Chance
from sources import DIGIT_HEIGHT, STRIP_HEIGHT, WORD_LETTERS, Font, photos

# OpenCV's annotations do not keep an array's element type.
Array = npt.NDArray[Any]

BLACK = np.zeros(3, np.float32)
WHITE = np.ones(3, np.float32)
NOISE_SIDE = 1500
WORD_MARGIN = 4


def brightness(colour: Array) -> float:
    return float(colour @ [0.3, 0.5, 0.2])


def random_colour(chance: Chance) -> Array:
    """Nearly half are whites, blacks and greys, as in real puzzles."""
    kind = chance.random()
    if kind < 0.3:
        level, tint = (chance.uniform(0.85, 1), 0.04) if kind < 0.2 else (chance.uniform(0, 0.15), 0.01)
    elif kind < 0.45:
        level, tint = chance.random(), 0.07
    else:
        return np.array([chance.random() for _ in range(3)], np.float32)
    return tinted(chance, WHITE * level, tint)


def tinted(chance: Chance, colour: Array, deviation: float) -> Array:
    return np.clip(colour + np.array([chance.around_zero(deviation) for _ in range(3)], np.float32), 0, 1)


def filled(colour: Array, side: int) -> Array:
    return cv2.repeat(cv2.repeat(colour.astype(np.float32).reshape(1, 1, 3), 1, side), side, 1)


def grey(plane: Array) -> Array:
    return cv2.merge([plane, plane, plane])


def blurred(picture: Array, radius: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), radius)


def shifted(plane: Array, right: float, down: float) -> Array:
    return cv2.warpAffine(plane, np.array([[1, 0, right], [0, 1, down]], np.float32), plane.shape[::-1])


def covered(below: Array, above: Array, opacity: Array) -> Array:
    return cv2.blendLinear(above, below, opacity, 1 - opacity)


@cache
def stock_of_noise() -> Array:
    return np.random.default_rng(0).standard_normal((NOISE_SIDE, NOISE_SIDE, 3), np.float32)


def noise(chance: Chance, rows: int, columns: int) -> Array:
    """Cutting from one large sheet is much faster than drawing anew."""
    top, left = chance.randint(0, NOISE_SIDE - rows), chance.randint(0, NOISE_SIDE - columns)
    return stock_of_noise()[top : top + rows, left : left + columns]


def smooth_noise(chance: Chance, side: int, rows: int, columns: int) -> Array:
    """One plane, with about that many bumps down and across."""
    return cv2.resize(noise(chance, rows, columns)[..., 0], (side, side), interpolation=cv2.INTER_CUBIC)


def photo(chance: Chance, side: int) -> Array:
    whole = chance.choice(photos())
    part = chance.randint(70, 500)
    top, left = chance.randint(0, whole.shape[0] - part), chance.randint(0, whole.shape[1] - part)
    cut = cv2.resize(whole[top : top + part, left : left + part], (side, side))
    return (cv2.transpose(cut) if chance.happens(0.5) else cut).astype(np.float32) / 255


def texture(chance: Chance, side: int) -> Array:
    """Wood grain, clouds, a photo or a repeated motif, as differences of about 1 from zero."""
    kind = chance.random()
    if kind < 0.42:
        grain = smooth_noise(chance, side, chance.randint(2, 8), chance.randint(20, side))
        return grey(cv2.transpose(grain) if chance.happens(0.5) else grain)
    if kind < 0.6:
        bumps = int(chance.log_uniform(6, side))
        return grey(smooth_noise(chance, side, bumps, bumps))
    pattern = photo(chance, side) if kind < 0.78 else repeated_motif(chance, side)
    centred: Array = (pattern - pattern[::7, ::7].mean()) * 4.5
    return centred


def repeated_motif(chance: Chance, side: int) -> Array:
    size = chance.randint(8, 50)
    motif = np.zeros((size, size, 3), np.uint8)
    for _ in range(chance.randint(1, 4)):
        points = [(chance.randint(0, size), chance.randint(0, size)) for _ in range(chance.randint(3, 4))]
        colour = (random_colour(chance) * 255).tolist()
        if chance.happens(0.5):
            cv2.circle(motif, points[0], chance.randint(2, size // 2), colour, cv2.FILLED, cv2.LINE_AA)
        else:
            cv2.fillPoly(motif, [np.array(points, np.int32)], colour, cv2.LINE_AA)
    copies = side // size + 1
    return cv2.repeat(motif.astype(np.float32) / 255, copies, copies)[:side, :side]


def random_word(chance: Chance, most_letters: int) -> str:
    """It has at least two letters, since one alone is a tile's label."""
    return "".join(chance.choices(WORD_LETTERS, k=chance.randint(2, max(2, most_letters))))


def typeset(font: Font, text: str, spacing: float = 0) -> Array:
    """The ink of a word, in a glyph's strip. A negative spacing lets the characters touch."""
    lefts, pen = [], -font[text[0]].before
    for character in text:
        glyph = font[character]
        lefts.append(WORD_MARGIN + max(0, round(pen + glyph.before)))
        pen += glyph.before + glyph.ink.shape[1] + glyph.after + spacing
    placed = [(left, font[character].ink) for left, character in zip(lefts, text, strict=True)]
    word = np.zeros((STRIP_HEIGHT, max(left + ink.shape[1] for left, ink in placed) + WORD_MARGIN), np.uint8)
    for left, ink in placed:
        room = word[:, left : left + ink.shape[1]]
        np.maximum(room, ink, out=room)
    return word


def inked_width(word: Array, height: float) -> float:
    return float(word.shape[1] - 2 * WORD_MARGIN) * height / DIGIT_HEIGHT


def stamp(plane: Array, word: Array, centre: tuple[float, float], height: float, stretch: float = 1) -> None:
    """Adds a word's ink to a plane of bytes, with its digits `height` tall."""
    scale = height / DIGIT_HEIGHT
    columns, rows = max(2, round(word.shape[1] * scale * stretch)), max(2, round(STRIP_HEIGHT * scale))
    ink = cv2.resize(word, (columns, rows), interpolation=cv2.INTER_AREA)
    left, top = round(centre[0] + 0.5 - columns / 2), round(centre[1] + 0.5 - rows / 2)
    room = plane[max(top, 0) : max(top + rows, 0), max(left, 0) : max(left + columns, 0)]
    if room.size:
        np.maximum(room, ink[max(-top, 0) :, max(-left, 0) :][: room.shape[0], : room.shape[1]], out=room)


def opacity_of(plane: Array) -> Array:
    return plane.astype(np.float32) / 255
