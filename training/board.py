"""Draws a board of numbers or letters in a random style."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

import paint
from chance import Chance
from paint import Array
from sources import Font


@dataclass(frozen=True)
class Layout:
    """Where the cells are, in pixels. The board may reach past the picture's edges."""

    left: int
    top: int
    cell_width: int
    cell_height: int
    digit_height: float
    # Row by row, as they are written. That of a cell with nothing on it is empty.
    labels: list[list[str]]


@dataclass(frozen=True)
class Cell:
    """The centre of a cell's label, or of where it would be."""

    x: float
    y: float
    label: str


def draw_board(chance: Chance, picture: Array, layout: Layout, font: Font) -> tuple[Array, list[Cell]]:
    """Returns the picture with the board on it, and the cells that are in sight."""
    side = len(picture)
    tile_colour = paint.random_colour(chance)
    draw_frame(chance, picture, layout, tile_colour)
    palette = Palette(chance, tile_colour, side)
    shape, shading = tile_shape(chance, layout)
    lettering = Lettering(chance, layout, font)

    # The layers have a margin of one cell, so that no tile has to be clipped.
    width, height = layout.cell_width, layout.cell_height
    margin = max(width, height)
    tiles, inks = np.zeros((2, side + 2 * margin, side + 2 * margin, 3), np.float32)
    opacity = np.zeros(tiles.shape[:2], np.float32)
    writing = np.zeros((side, side), np.uint8)
    cells = []
    for row, labels in enumerate(layout.labels):
        for column, label in enumerate(labels):
            left, top = layout.left + column * width, layout.top + row * height
            if not (-width < left < side and -height < top < side):
                continue
            area = np.s_[margin + top : margin + top + height, margin + left : margin + left + width]
            face, inks[area] = palette.colours(label, row + column, (height, width))
            # Some games draw the blank as a tile without a label.
            if label or chance.happens(0.25):
                tiles[area], opacity[area] = face + shading, shape
            cells.append(lettering.write(writing, label, (left + width / 2, top + height / 2)))

    inside = np.s_[margin:-margin, margin:-margin]
    picture = paint.covered(picture, palette.textured(tiles[inside]), np.ascontiguousarray(opacity[inside]))
    ink = np.ascontiguousarray(inks[inside])
    return print_writing(chance, picture, paint.opacity_of(writing), ink, palette, layout.digit_height), cells


def draw_frame(chance: Chance, picture: Array, layout: Layout, tile_colour: Array) -> None:
    right = layout.left + layout.cell_width * len(layout.labels[0])
    bottom = layout.top + layout.cell_height * len(layout.labels)
    rim = int(layout.cell_height * chance.uniform(0, 0.5)) if chance.happens(0.75) else 0
    frame = paint.random_colour(chance)
    darker = chance.uniform(0.25, 0.85)
    floor = chance.choice([frame, frame * darker, tile_colour * darker, paint.random_colour(chance)])
    for reach, colour in [(rim, frame), (0, floor)] if rim or chance.happens(0.5) else []:
        corners = (layout.left - reach, layout.top - reach), (right + reach, bottom + reach)
        cv2.rectangle(picture, *corners, colour.tolist(), cv2.FILLED)


def tile_shape(chance: Chance, layout: Layout) -> tuple[Array, Array]:
    """A rounded tile's opacity, and the light and shade on it."""
    width, height = layout.cell_width, layout.cell_height
    is_crowded = layout.digit_height > 0.58 * height
    seam = chance.uniform(0, 0.025 if is_crowded else 0.07) * height * chance.happens(0.92)
    radius = chance.uniform(0, 0.2) * height * chance.happens(0.7)
    if chance.happens(0.03):
        radius = min(width, height) / 2 - seam
    across = (np.arange(width) + 0.5 - width / 2)[None, :]
    down = (np.arange(height) + 0.5 - height / 2)[:, None]
    x, y = abs(across) - (width / 2 - seam - radius), abs(down) - (height / 2 - seam - radius)
    # The signed distance to the edge of a rounded rectangle.
    depth = radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)

    shading = np.zeros((height, width))
    if chance.happens(0.55):
        bevel = chance.uniform(1, 1 + 0.1 * height)
        for slope in np.gradient(np.clip(depth, 0, bevel)):
            shading += slope * chance.around_zero(0.2)
    if chance.happens(0.3):
        inset = chance.uniform(0, 0.1) * height * chance.happens(0.4)
        shading += np.clip(chance.uniform(0.6, 1.5) - abs(depth - inset), 0, 1) * chance.around_zero(0.35)
    if layout.digit_height < 0.5 * height and chance.happens(0.08):
        from_ring = abs(np.hypot(across, down) - min(width, height) * chance.uniform(0.36, 0.45))
        shading += np.clip(chance.uniform(0.8, 2) - from_ring, 0, 1) * chance.around_zero(0.4)
    if chance.happens(0.35):
        shading += down / height * chance.around_zero(0.16) + np.cos(6 * across / width) * chance.around_zero(0.07)
    return np.clip(depth + 0.4, 0, 1).astype(np.float32), paint.grey(shading.astype(np.float32))


class Palette:
    """The colours of the tiles and of their labels."""

    def __init__(self, chance: Chance, tile: Array, side: int) -> None:
        self.chance = chance
        self.scheme = chance.choices(["plain", "two colours", "shades", "rainbow", "photo"], [5, 2, 2, 1, 1.2])[0]
        self.is_faint = self.scheme != "photo" and chance.happens(0.16)
        self.tile, self.other_tile = tile, paint.random_colour(chance)
        self.alternates_by_label = chance.happens(0.5)
        self.ink = self.ink_for(tile)
        self.other_ink = self.legible_on(self.other_tile)
        if self.scheme == "photo":
            self.photo = paint.photo(chance, 2 * side) * chance.uniform(0.5, 1)
            self.ink = chance.choice([paint.WHITE, paint.WHITE, paint.BLACK, self.ink])

    def ink_for(self, tile: Array) -> Array:
        chance = self.chance
        while True:
            near = paint.tinted(chance, tile + chance.around_zero(0.12), 0.05)
            ink = near if self.is_faint else paint.random_colour(chance)
            contrast = abs(paint.brightness(ink - tile)) + 0.2 * abs(ink - tile).max()
            if contrast > (0.07 if self.is_faint else 0.22):
                return ink

    def legible_on(self, tile: Array) -> Array:
        return self.ink if abs(paint.brightness(self.ink - tile)) > 0.15 else self.ink_for(tile)

    def colours(self, label: str, diagonal: int, size: tuple[int, int]) -> tuple[Array, Array]:
        """A tile's face, as a colour or a picture, and its ink."""
        chance = self.chance
        match self.scheme:
            case "two colours" if (ord(label[-1:] or "0") if self.alternates_by_label else diagonal) % 2:
                return self.other_tile, self.other_ink
            case "shades" | "rainbow":
                shade = np.clip(self.tile * chance.uniform(0.75, 1.25), 0, 1)
                tile = shade if self.scheme == "shades" else paint.random_colour(chance)
                return tile, self.legible_on(tile)
            case "photo" if max(size) < len(self.photo):
                top, left = (chance.randint(0, len(self.photo) - length) for length in size)
                return self.photo[top : top + size[0], left : left + size[1]], self.ink
            case _:
                return self.tile, self.ink

    def textured(self, tiles: Array) -> Array:
        chance, strength = self.chance, 0.0
        if self.scheme != "photo" and chance.happens(0.55):
            is_bold = not self.is_faint and chance.happens(0.25)
            mild = min(chance.log_uniform(0.01, 0.13), 0.3 * float(abs(self.ink - self.tile).max()))
            strength = chance.uniform(0.06, 0.17) if is_bold else mild
        return tiles + paint.texture(chance, len(tiles)) * strength if strength else np.ascontiguousarray(tiles)


class Lettering:
    """How one board's labels are set."""

    def __init__(self, chance: Chance, layout: Layout, font: Font) -> None:
        self.chance, self.layout, self.font = chance, layout, font
        width, height, digit = layout.cell_width, layout.cell_height, layout.digit_height
        self.spacing = chance.uniform(-4, 3)
        has_two_digits = any(len(label) > 1 for row in layout.labels for label in row)
        widest = paint.typeset(font, "28" if has_two_digits else "8", self.spacing)
        fitting = width * chance.uniform(0.84, 0.95) / paint.inked_width(widest, digit)
        self.stretch = min(chance.log_uniform(0.8, 1.15), fitting)
        self.boldness = chance.choice([1, 1, 1, 1, 2, 3, 3, 4])
        self.underlines = chance.happens(0.06)
        self.jitter = 0.015 * height * chance.happens(0.3)
        self.offset = (chance.around_zero(0.015) * width, chance.around_zero(0.03) * height)
        if digit < 0.3 * height and chance.happens(0.3):
            across, down = chance.choices([-1, -1, 1], k=2)
            self.offset = (across * (0.45 * width - 1.1 * digit), down * (0.45 * height - 0.9 * digit))

    def write(self, plane: Array, label: str, middle: tuple[float, float]) -> Cell:
        chance, digit = self.chance, self.layout.digit_height
        x, y = (at + by + chance.around_zero(self.jitter) for at, by in zip(middle, self.offset, strict=True))
        if label:
            word = paint.typeset(self.font, label, self.spacing)
            if self.underlines and label in ("6", "9"):
                word[56:60, paint.WORD_MARGIN : -paint.WORD_MARGIN] = 255
            stretch = min(self.stretch, 0.97 * self.layout.cell_width / paint.inked_width(word, digit))
            paint.stamp(plane, cv2.dilate(word, np.ones((self.boldness,) * 2, np.uint8)), (x, y), digit, stretch)
        elif chance.happens(0.3):
            self.scribble(plane, x, y)
        return Cell(x, y, label)

    def scribble(self, plane: Array, x: float, y: float) -> None:
        """A maker's name or mark in the blank."""
        chance, layout = self.chance, self.layout
        height = layout.digit_height * chance.uniform(0.3, 0.9)
        for line in chance.sample([-1, 0, 1], chance.randint(1, 3)):
            word = paint.typeset(self.font, paint.random_word(chance, int(layout.cell_width / height) - 1))
            paint.stamp(plane, word, (x, y + line * min(1.3 * height, 0.3 * layout.cell_height)), height, 0.8)
        if chance.happens(0.3):
            reach = 0.35 * min(layout.cell_width, layout.cell_height)
            outline = [(x + chance.uniform(-reach, reach), y + chance.uniform(-reach, reach)) for _ in range(7)]
            cv2.polylines(plane, [np.array(outline, np.int32)], True, (255,), chance.randint(1, 2), cv2.LINE_AA)


def print_writing(chance: Chance, picture: Array, writing: Array, ink: Array, palette: Palette, height: float) -> Array:
    """Puts the ink on the tiles, with an outline, a shadow or embossing."""
    side, stroke = len(picture), height / 20
    if chance.happens(0.7 if palette.scheme == "photo" else 0.18):
        opposite = paint.BLACK if paint.brightness(palette.ink) > 0.45 else paint.WHITE
        if chance.happens(0.55):
            halo = np.clip(paint.blurred(writing, chance.uniform(0.6, 1.3) * stroke) * chance.uniform(2, 4), 0, 1)
        else:
            shadow = paint.shifted(writing, chance.around_zero(1.2 * stroke), chance.uniform(0.5, 2) * stroke)
            halo = paint.blurred(shadow, chance.uniform(0.4, 1.5) * stroke) * chance.uniform(0.5, 1)
        colour = opposite if chance.happens(0.75) else paint.random_colour(chance)
        picture = paint.covered(picture, paint.filled(colour, side), halo)
    if not palette.is_faint and chance.happens(0.12):
        ink = ink + paint.texture(chance, side) * chance.uniform(0.02, 0.15)
    is_sheer = not palette.is_faint and chance.happens(0.15)
    picture = paint.covered(picture, ink, writing * (chance.uniform(0.5, 1) if is_sheer else 1))
    if chance.happens(0.55 if palette.is_faint else 0.25):
        relief, angle = paint.blurred(writing, chance.uniform(0.5, 1.1) * stroke), chance.uniform(0, math.tau)
        light = paint.shifted(relief, math.cos(angle) * stroke, math.sin(angle) * stroke) - relief
        if chance.happens(0.4):
            light *= 1 + 0.8 * paint.smooth_noise(chance, side, 50, 50)
        picture += paint.grey(light * chance.uniform(0.3, 1.6) * (0.5 if palette.is_faint else 1))
    return picture
