"""Draws picture puzzles and colour puzzles as games show them."""

from dataclasses import dataclass

import cv2
import numpy as np

import paint
import sources
from chance import Chance
from paint import Array
from scene import draw_surroundings

SURROUNDINGS_SIDE = 640
MOST_SEAM = 1 / 8

# Blue, green and red, as OpenCV writes them.
COLOURS = {
    "red": (0.15, 0.13, 0.85),
    "orange": (0.08, 0.55, 0.98),
    "yellow": (0.15, 0.88, 0.97),
    "green": (0.25, 0.62, 0.12),
    "blue": (0.82, 0.33, 0.1),
    "white": (0.97, 0.97, 0.97),
    "purple": (0.68, 0.18, 0.52),
}


@dataclass(frozen=True)
class Style:
    """How a game draws its tiles. Lengths are in pixels."""

    width: int
    height: int
    seam: int
    # The seam is drawn over the picture, and does not push its pieces apart.
    hides_picture: bool
    bevel: int
    radius: float
    floor: Array


def random_style(chance: Chance, height: int) -> Style:
    width = round(height * chance.log_uniform(0.7, 1.5)) if chance.happens(0.15) else height
    side = min(width, height)
    seam = chance.choices([0, chance.randint(1, 3), chance.randint(1, int(side * MOST_SEAM))], [2, 3, 5])[0]
    bevel = chance.randint(1, max(1, side // 25)) if chance.happens(0.35) else 0
    radius = chance.uniform(0.03, 0.15) * side if seam and chance.happens(0.4) else 0
    return Style(width, height, seam, chance.happens(0.5), bevel, radius, paint.random_colour(chance))


def part_of(chance: Chance, art: Array, size: tuple[int, int]) -> Array:
    """Most of a picture, cut to those proportions and scaled to that width and height."""
    scale = min(art.shape[1] / size[0], art.shape[0] / size[1]) * chance.uniform(0.75, 1)
    width, height = (int(side * scale) for side in size)
    left, top = chance.randint(0, art.shape[1] - width), chance.randint(0, art.shape[0] - height)
    method = cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC
    return cv2.resize(art[top : top + height, left : left + width], size, interpolation=method)


def cut_up(chance: Chance, art: Array, style: Style, columns: int, rows: int) -> tuple[Array, list[Array]]:
    """A finished picture, and the face of each of its pieces."""
    lost = style.seam if style.hides_picture else 0
    width, height = style.width - style.seam + lost, style.height - style.seam + lost
    finished = part_of(chance, art, (columns * width, rows * height))
    corners = [
        (row * height + lost // 2, column * width + lost // 2) for row in range(rows) for column in range(columns)
    ]
    faces = [finished[top : top + height - lost, left : left + width - lost] for top, left in corners]
    return finished, [face.astype(np.float32) / 255 for face in faces]


def plain_face(style: Style, colour: Array) -> Array:
    return np.broadcast_to(colour, (style.height - style.seam, style.width - style.seam, 3)).astype(np.float32)


def draw_tiles(chance: Chance, faces: list[list[Array | None]], style: Style) -> Array:
    """A board with its frame. The gap shows the floor, or a face of its own."""
    width, height, rim = style.width - style.seam, style.height - style.seam, chance.choice([0, style.seam, 12])
    across, down = np.meshgrid(np.arange(width) + 0.5 - width / 2, np.arange(height) + 0.5 - height / 2)
    x, y = abs(across) - (width / 2 - style.radius), abs(down) - (height / 2 - style.radius)
    depth = style.radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)
    opacity = np.clip(depth + 0.5, 0, 1).astype(np.float32)
    is_lit = np.where(x > y, across, down) < 0
    light = paint.grey(is_lit.astype(np.float32))
    bevel = ((depth < style.bevel) * chance.uniform(0.2, 0.7)).astype(np.float32)

    size = (len(faces) * style.height - style.seam + 2 * rim, len(faces[0]) * style.width - style.seam + 2 * rim, 3)
    board = np.broadcast_to(style.floor, size).astype(np.float32)
    hollow = plain_face(style, paint.random_colour(chance) * 0.6) + paint.noise(chance, height, width) * 0.01
    for row, line in enumerate(faces):
        for column, face in enumerate(line):
            top, left = rim + row * style.height, rim + column * style.width
            area = np.s_[top : top + height, left : left + width]
            if face is not None:
                board[area] = paint.covered(board[area], paint.covered(face, light, bevel), opacity)
            elif chance.happens(0.3):
                board[area] = paint.covered(board[area], hollow, opacity)
    return board


def draw_window(chance: Chance, board: Array) -> Array:
    """A game's window around the board, with words, buttons and a row of icons."""
    height, width = board.shape[:2]
    if chance.happens(0.15):
        return board
    more = [chance.uniform(1.03, 1.2), chance.uniform(1.4, 2.2)]
    more = chance.choice([more, more[::-1], [chance.uniform(1.8, 3), chance.uniform(1.2, 1.8)]])
    size = (min(int(width * more[0]), max(1920, width)), min(int(height * more[1]), max(1920, height)))
    fonts = sources.fonts("held-out-fonts.txt")
    behind, _ = draw_surroundings(chance, SURROUNDINGS_SIDE, fonts, is_busy=chance.happens(0.4))
    window = np.ascontiguousarray(cv2.resize(behind, (max(size),) * 2)[: size[1], : size[0]])
    for _ in range(chance.randint(1, 4)):
        side, colour = chance.randint(24, 70), paint.random_colour(chance).tolist()
        wide, has_icons = side * chance.choice([1, 1, 3]), chance.happens(0.4)
        left, top = chance.randint(0, size[0]), chance.randint(0, size[1])
        for x in range(left, left + chance.randint(1, 6) * (wide + 6), wide + 6):
            cv2.rectangle(window, (x, top), (x + wide, top + side), colour, cv2.FILLED)
            room = window[top + 3 : top + side - 2, x + 3 : x + side - 2]
            if has_icons:
                room[:] = paint.photo(chance, side)[: room.shape[0], : room.shape[1]]
    left, top = chance.randint(0, size[0] - width), chance.randint(0, size[1] - height)
    window[top : top + height, left : left + width] = board
    return window


def as_saved(chance: Chance, window: Array) -> Array:
    """In bytes. Some are scaled, as by a browser's zoom, and most are compressed."""
    pixels: Array = cv2.convertScaleAbs(np.clip(window, 0, 1), alpha=255)
    if chance.happens(0.25):
        scale = chance.uniform(0.75, 1.25)
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale)
    if chance.happens(0.6):
        _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(65, 92)])
        pixels = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return pixels
