"""Cuts the two networks' examples from random scenes. src/scan must cut its inputs to the same sizes."""

import math
from dataclasses import dataclass
from string import ascii_uppercase, digits

import cv2
import numpy as np

import paint
import sources
from board import Cell, Layout, draw_board
from chance import Chance
from paint import Array
from scene import StrayNumber, draw_surroundings, photograph

SCENE_SIDE = 224
WINDOW_SIDE = 112

# The detector answers for every fourth pixel, and gives a height as the logarithm of its ratio to this one.
STRIDE = 4
USUAL_DIGIT_HEIGHT = 12

# A crop has these many pixels, and spans these many digit heights, but never much more than a cell's width.
CROP_SIZE = (40, 32)
CROP_SPAN = (2.4, 1.8)
CROP_MOST_CELLS = 1.2

# The classifier's classes: no label, each label upright, and last a label on its side or its head.
CLASSES = ["", *map(str, range(100)), *ascii_uppercase]
TURNED = len(CLASSES)


@dataclass(frozen=True)
class Examples:
    """One row of each array for each example."""

    windows: Array
    # For each window: how near each place is to a label's centre, the height, and whether the place counts.
    maps: Array
    crops: Array
    classes: Array


def make_examples(seed: str, scenes: int) -> Examples:
    chance = Chance(seed)
    windows, maps, labelled = [], [], []
    for _ in range(scenes):
        # A label that is too large for the detector is left to a smaller copy of the picture.
        is_too_large = chance.happens(0.07)
        shown_height = chance.uniform(38, 60) if is_too_large else chance.log_uniform(6.5, 23)
        layout = random_layout(chance, shown_height * chance.uniform(1.25, 1.7))
        fonts = sources.fonts("training-fonts.txt")
        is_empty = chance.happens(0.12)
        picture, strays = draw_surroundings(chance, SCENE_SIDE, fonts, is_busy=is_empty)
        picture, cells = (picture, []) if is_empty else draw_board(chance, picture, layout, chance.choice(fonts))
        picture = photograph(chance, picture, layout.digit_height)

        view = random_view(chance, shown_height / layout.digit_height)
        windows.append(cv2.warpAffine(paint.blurred(picture, 0.45), view, (WINDOW_SIDE, WINDOW_SIDE)))
        maps.append(detector_maps(view, [] if is_too_large else cells, strays, shown_height))
        if not is_too_large:
            labelled += [crop(chance, picture, layout, cell) for cell in cells_to_crop(chance, cells, layout)]
    crops, classes = zip(*labelled, strict=True)
    return Examples(np.array(windows), np.array(maps, np.float16), np.array(crops), np.array(classes))


def random_proportions(chance: Chance) -> tuple[float, float]:
    """A digit's height and a cell's width, both as shares of a cell's height."""
    least, most = chance.choices([(0.58, 0.78), (0.3, 0.6), (0.12, 0.3)], [18, 60, 22])[0]
    return chance.uniform(least, most), chance.log_uniform(0.75, 1.45) if chance.happens(0.2) else 1


def random_alphabet(chance: Chance) -> list[str]:
    """The labels that one board chooses from. A 0 is rare: it is a program's way to print the gap."""
    if chance.happens(0.22):
        return [*ascii_uppercase, *(digits if chance.happens(0.15) else "")]
    largest, width = chance.choice([8, 15, 15, 15, 24, 35, 48, 99, 99, 99]), 2 if chance.happens(0.1) else 1
    return [f"{number:0{width}}" for number in range(0 if chance.happens(0.2) else 1, largest + 1)]


def random_layout(chance: Chance, digit_height: float) -> Layout:
    """The labels are drawn one by one, so that nothing can be learnt of their order."""
    fullness, aspect = random_proportions(chance)
    height = int(digit_height / fullness)
    width = int(height * aspect)
    rows, columns = chance.randint(2, 8), chance.randint(2, 8)
    alphabet = random_alphabet(chance)
    labels = [["" if chance.happens(0.09) else chance.choice(alphabet) for _ in range(columns)] for _ in range(rows)]

    def start(length: int) -> int:
        room = SCENE_SIDE - length
        return chance.randint(-10, room + 10) if room > 0 else chance.randint(room - 50, 50)

    return Layout(start(columns * width), start(rows * height), width, height, digit_height, labels)


def rotation(angle: float) -> Array:
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def random_view(chance: Chance, scale: float) -> Array:
    """An affine map from the scene to a window: straight, tilted a little, or turned to any angle."""
    linear = np.eye(2) * scale
    if chance.happens(0.6):
        turn = chance.around_zero(0.15) if chance.happens(0.5) else chance.uniform(0, math.tau)
        axis, squeeze = chance.uniform(0, math.pi), chance.log_uniform(1, 1.25)
        linear = rotation(turn + axis) @ np.diag([squeeze, 1 / squeeze]) @ rotation(-axis) * scale
    middle = [SCENE_SIDE / 2 + chance.uniform(-12, 12) for _ in range(2)]
    return np.column_stack([linear, WINDOW_SIDE / 2 - linear @ middle])


def detector_maps(view: Array, cells: list[Cell], strays: list[StrayNumber], shown_height: float) -> Array:
    places = np.arange(WINDOW_SIDE // STRIDE) * STRIDE + (STRIDE - 1) / 2

    def nearness(x: float, y: float, spread: float) -> Array:
        across, down = (np.exp(-((places - at) ** 2) / (2 * spread**2)) for at in view @ [x, y, 1])
        return np.outer(down, across)

    centres, counts = np.zeros((len(places),) * 2), np.ones((len(places),) * 2)
    # A stray number, or one that the scene's edge cuts, is neither right nor wrong to find.
    for x, y, height in strays:
        counts[nearness(x, y, 0.7 * height) > 0.5] = 0
    for cell in (cell for cell in cells if cell.label):
        near = nearness(cell.x, cell.y, max(2.8, 0.22 * shown_height))
        if is_inside(cell, 0.45 * shown_height):
            centres = np.maximum(centres, near)
        else:
            counts[near > 0.05] = 0
    counts[centres > 0.1] = 1
    return np.stack([centres, np.full_like(centres, math.log(shown_height / USUAL_DIGIT_HEIGHT)), counts])


def is_inside(cell: Cell, margin: float) -> bool:
    return margin < min(cell.x, cell.y) and max(cell.x, cell.y) < SCENE_SIDE - margin


def cells_to_crop(chance: Chance, cells: list[Cell], layout: Layout) -> list[Cell]:
    """Some of the board's cells, and some places that are well away from any label's centre."""
    whole = [cell for cell in cells if is_inside(cell, 0.8 * layout.digit_height)]
    chosen = chance.sample(whole, min(len(whole), 12))
    for _ in range(1 if cells else 4):
        x, y = (chance.uniform(20, SCENE_SIDE - 20) for _ in range(2))
        if all(max(abs(cell.x - x), abs(cell.y - y)) > 0.7 * layout.digit_height for cell in cells if cell.label):
            chosen.append(Cell(x, y, ""))
    return chosen


def crop(chance: Chance, picture: Array, layout: Layout, cell: Cell) -> tuple[Array, int]:
    """It is as far off in place, size and angle as a fitted lattice may be."""
    quarter_turns = chance.randint(1, 3) if chance.happens(0.14) else 0
    height = layout.digit_height * math.exp(chance.around_zero(0.1))
    stretch = math.exp(chance.around_zero(0.08))
    cell_width = (layout.cell_height if quarter_turns % 2 else layout.cell_width) * chance.uniform(0.93, 1.07)
    span = [min(CROP_SPAN[0] * height * stretch, CROP_MOST_CELLS * cell_width), CROP_SPAN[1] * height / stretch]
    shear = np.array([[1, chance.around_zero(0.06)], [0, 1]])
    turn = rotation(quarter_turns * math.pi / 2 + chance.around_zero(0.05))
    linear = turn @ shear @ np.diag(np.divide(span, CROP_SIZE))
    centre = np.array([cell.x, cell.y]) + [chance.around_zero(0.08 * layout.digit_height) for _ in range(2)]
    to_scene = np.column_stack([linear, centre - linear @ (np.subtract(CROP_SIZE, 1) / 2)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    pixels = cv2.warpAffine(picture, to_scene, CROP_SIZE, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    upright = CLASSES.index(str(int(cell.label)) if cell.label.isdigit() else cell.label)
    return pixels, TURNED if quarter_turns and cell.label else upright
