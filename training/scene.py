"""What surrounds a board, and what a camera does to it."""

import cv2
import numpy as np

import paint
from chance import Chance
from paint import Array
from sources import Font

# A number that is not on a tile, such as a score: its centre and its height.
StrayNumber = tuple[float, float, float]


def draw_surroundings(chance: Chance, side: int, fonts: list[Font], is_busy: bool) -> tuple[Array, list[StrayNumber]]:
    """A table or an app's window, with buttons and words."""
    is_photo = chance.happens(0.6 if is_busy else 0.25)
    picture = paint.photo(chance, side) if is_photo else paint.filled(paint.random_colour(chance), side)
    if chance.happens(0.45):
        picture += paint.texture(chance, side) * chance.log_uniform(0.03, 0.3)
    for _ in range(chance.randint(0, 4)):
        left, top = chance.randint(-20, side), chance.randint(-20, side)
        corner = (left + chance.randint(8, 150), top + chance.randint(8, 60))
        cv2.rectangle(picture, (left, top), corner, paint.random_colour(chance).tolist(), chance.choice([-1, -1, 1, 2]))

    font, writing = chance.choice(fonts), np.zeros((side, side), np.uint8)
    strays: list[tuple[float, float, float]] = []
    for _ in range(chance.randint(2, 7) if chance.happens(0.7) else 0):
        x, y, height = chance.randint(0, side), chance.randint(0, side), chance.log_uniform(7, 32)
        text = paint.random_word(chance, 10)
        if chance.happens(0.2):
            text = chance.choice([str(chance.randint(0, 300)), f"{chance.randint(0, 20)}:{chance.randint(0, 59):02}"])
            strays.append((x, y, height))
        paint.stamp(writing, paint.typeset(font, text), (x, y), height)
    return paint.covered(picture, paint.filled(paint.random_colour(chance), side), paint.opacity_of(writing)), strays


def photograph(chance: Chance, picture: Array, digit_height: float) -> Array:
    """Adds uneven light, glare, blur, grain and JPEG's blocks. The result is in bytes."""
    side = len(picture)
    if chance.happens(0.5):
        picture = picture * paint.grey(1 + paint.smooth_noise(chance, side, 4, 4) * chance.uniform(0, 0.17))
    if chance.happens(0.15):
        glare = np.maximum(paint.smooth_noise(chance, side, 6, 6) - 0.7, 0)
        picture = picture + paint.grey(glare * chance.uniform(0.1, 0.35))
    if chance.happens(0.5):
        picture = paint.blurred(picture, chance.uniform(0.3, 0.3 + 0.055 * digit_height))
    if chance.happens(0.4):
        picture = picture + paint.noise(chance, side, side) * chance.log_uniform(0.003, 0.025)
    exposure = chance.uniform(0.35, 1) if chance.happens(0.2) else 1
    pixels: Array = cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255 * exposure)
    if chance.happens(0.5):
        _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(30, 92)])
        pixels = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return pixels
