"""Writes whole pictures for the benchmark, from fonts and art that the reader was neither trained nor tuned on."""

import argparse
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

import cv2
import numpy as np

import paint
import screenshots
import sources
from board import Layout, draw_board
from chance import Chance
from examples import random_proportions, rotation
from paint import Array
from scene import draw_surroundings, photograph

SIDE = 800
LEAST_DIGIT_HEIGHT = 14

# Row by row, with "0" for the gap.
Board = list[list[str]]


@dataclass(frozen=True)
class Sample:
    picture: Array
    board: Board
    finished: Array | None = None


def in_rows(cells: list[str], columns: int) -> Board:
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def walked_board(chance: Chance, sides: list[int]) -> Board:
    """A solvable board, which lacks its last piece or, one time in five, another. Some are nearly finished."""
    columns = chance.choice(sides)
    rows = max(3, columns - chance.happens(0.15))
    tiles = list(range(1, rows * columns + 1))
    gap = chance.randrange(len(tiles)) if chance.happens(0.2) else len(tiles) - 1
    tiles[gap] = 0
    for _ in range(12 * len(tiles) if chance.happens(0.15) else 5000):
        down, across = chance.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
        if 0 <= gap // columns + down < rows and 0 <= gap % columns + across < columns:
            tile = gap + down * columns + across
            tiles[gap], tiles[tile], gap = tiles[tile], 0, tile
    return in_rows([str(tile) for tile in tiles], columns)


def labelled(chance: Chance, board: Board) -> Array:
    fonts = sources.fonts("held-out-fonts.txt")
    picture, _ = draw_surroundings(chance, SIDE, fonts, is_busy=not board)
    digit_height = float(LEAST_DIGIT_HEIGHT)
    if board:
        rows, columns = len(board), len(board[0])
        fullness, aspect = random_proportions(chance)
        height = int(SIDE * chance.uniform(0.45, 0.72) / max(rows, columns * aspect))
        width, digit_height = int(height * aspect), max(digit_height, height * fullness)
        labels = [["" if label == "0" else label for label in row] for row in board]
        layout = Layout((SIDE - columns * width) // 2, (SIDE - rows * height) // 2, width, height, digit_height, labels)
        picture, _ = draw_board(chance, picture, layout, chance.choice(fonts))
    picture = photograph(chance, tilted(chance, picture) if chance.happens(0.5) else picture, digit_height)
    return np.rot90(picture, chance.randint(1, 3) if chance.happens(0.25) else 0)


def numbers(chance: Chance) -> Sample:
    columns = chance.choice([2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7, 8, 9, 10])
    rows = columns if chance.happens(0.8) else min(10, max(2, columns + chance.choice([-2, -1, 1, 2])))
    board = in_rows([str(tile) for tile in chance.sample(range(rows * columns), rows * columns)], columns)
    return Sample(labelled(chance, board), board)


def letters(chance: Chance) -> Sample:
    side = chance.choice([3, 4, 4, 5])
    tiles = (
        ascii_uppercase[: side * side - 1] if chance.happens(0.4) else chance.choices(ascii_uppercase, k=side**2 - 1)
    )
    board = in_rows(chance.sample([*tiles, "0"], side * side), side)
    return Sample(labelled(chance, board), board)


def no_puzzle(chance: Chance) -> Sample:
    """Clutter alone, a word game's full grid, or a game of merging numbers."""
    grids = [[], chance.choices(ascii_uppercase, k=16), chance.choices(["0", "0", "2", "4", "8", "16", "32"], k=16)]
    return Sample(labelled(chance, in_rows(chance.choices(grids, [2, 1, 1])[0], 4)), [])


def colours(chance: Chance) -> Sample:
    side, each = chance.choice([(5, 4), (5, 4), (4, 3), (4, 5), (3, 2)])
    names = chance.sample(list(screenshots.COLOURS), (side * side - 1) // each)
    board = in_rows(chance.sample([*names * each, "0"], side * side), side)
    style = screenshots.random_style(chance, chance.randint(50, 130))
    while style.seam < 2 or any(abs(style.floor - colour).max() < 0.25 for colour in screenshots.COLOURS.values()):
        style = screenshots.random_style(chance, style.height)
    faces = {
        name: screenshots.plain_face(style, paint.tinted(chance, np.array(screenshots.COLOURS[name]), 0.03))
        for name in names
    }
    window = screenshots.draw_window(
        chance, screenshots.draw_tiles(chance, [[faces.get(name) for name in row] for row in board], style)
    )
    return Sample(seen(chance, window, is_photo=chance.happens(0.3)), board)


def pieces(chance: Chance, sides: list[int], is_photo: bool = False, is_given: bool = False) -> Sample:
    """A finished picture that is given is the whole work, of which the game shows a part."""
    board, art = walked_board(chance, sides), chance.choice(sources.art())
    style = screenshots.random_style(chance, max(45, int(chance.log_uniform(250, 900)) // len(board[0])))
    _, faces = screenshots.cut_up(chance, art, style, len(board[0]), len(board))
    tiles = screenshots.draw_tiles(
        chance, [[faces[int(tile) - 1] if tile != "0" else None for tile in row] for row in board], style
    )
    return Sample(seen(chance, screenshots.draw_window(chance, tiles), is_photo), board, art if is_given else None)


def seen(chance: Chance, window: Array, is_photo: bool) -> Array:
    if not is_photo:
        return screenshots.as_saved(chance, window)
    height, width = window.shape[:2]
    side = int(max(width, height) * 1.25)
    top, left = (side - height) // 2, (side - width) // 2
    table = paint.filled(paint.random_colour(chance), side)
    table[top : top + height, left : left + width] = window
    return photograph(chance, tilted(chance, cv2.resize(table, (1200, 1200))), LEAST_DIGIT_HEIGHT)


def tilted(chance: Chance, picture: Array) -> Array:
    side = len(picture)
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * side / 2
    moved = corners @ rotation(chance.uniform(-1, 1) * math.radians(12))
    moved += np.reshape([chance.uniform(-0.07, 0.07) * side for _ in range(8)], (4, 2))
    view = cv2.getPerspectiveTransform((corners + side / 2).astype(np.float32), (moved + side / 2).astype(np.float32))
    return cv2.warpPerspective(picture, view, (side, side), borderMode=cv2.BORDER_REPLICATE)


def as_photo(picture: Array) -> Array:
    """Twelve megapixels."""
    return cv2.copyMakeBorder(cv2.resize(picture, (3000, 3000)), 0, 0, 500, 500, cv2.BORDER_REPLICATE)


# Each kind, with how many pictures it gets for each numbered board.
KINDS: dict[str, tuple[Callable[[Chance], Sample], float]] = {
    "numbers": (numbers, 1),
    "letters": (letters, 0.25),
    "colours": (colours, 0.25),
    "screenshots": (lambda chance: pieces(chance, [3, 4, 5]), 1.5),
    "large": (lambda chance: pieces(chance, [6, 7]), 0.25),
    "photos": (lambda chance: pieces(chance, [3, 4, 5], is_photo=True), 0.25),
    "given": (lambda chance: pieces(chance, [3, 4, 5], chance.happens(0.25), is_given=True), 0.25),
    "none": (no_puzzle, 0.25),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the pictures and their index.tsv")
    parser.add_argument("--boards", type=int, default=200, help="of numbers; the other kinds are in proportion")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    parser.add_argument("--seed", default="1")
    parser.add_argument("--as-photos", action="store_true", help="make each picture 12 megapixels large")
    arguments = parser.parse_args()

    arguments.folder.mkdir(parents=True, exist_ok=True)
    lines = ["file\tkind\tboard\tfinished"]
    for kind in arguments.kinds:
        draw, share = KINDS[kind]
        for index in range(int(arguments.boards * share)):
            sample = draw(Chance(f"test {arguments.seed} {kind} {index}"))
            name, finished_name = f"{kind}-{index}.{'jpg' if arguments.as_photos else 'png'}", ""
            cv2.imwrite(arguments.folder / name, as_photo(sample.picture) if arguments.as_photos else sample.picture)
            if sample.finished is not None:
                finished_name = f"finished-{index}.jpg"
                cv2.imwrite(arguments.folder / finished_name, sample.finished)
            lines.append("\t".join([name, kind, "/".join(map(",".join, sample.board)), finished_name]))
    (arguments.folder / "index.tsv").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
