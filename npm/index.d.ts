/** A tile's number or label. The blank is 0. */
export type Tile = number | string;

/** Text such as `"2,3,4/1,5,0/7,6,8"`, the tiles row by row, or an array of rows. */
export type Board = string | readonly Tile[] | readonly (readonly Tile[])[];

export type Metric = "moves" | "pushes";

export interface Options {
  /** `"blank-last"`, which is the default, `"blank-first"`, `"spiral"`, or a board, which may have repeats and `?`. */
  goal?: Board;
  /** What a length counts: single moves, or pushes of any number of tiles in a line. */
  metric?: Metric;
  /** The tile that is out of the frame, in a toy with a parking slot. */
  parked?: Tile;
  /** Columns by rows, such as `"4x3"`, for a flat list or a shuffle. */
  size?: string;
  /** Aborting it ends the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SearchOptions extends Options {
  /** The seconds for a puzzle that is not always proven. The default is 10, and `Infinity` goes on to the proof. */
  timeLimit?: number;
  /** Which pattern tables to build. */
  tables?: "auto" | "small" | "large";
}

export interface SolveOptions extends SearchOptions {
  /** Writes moves as the blank's directions, which is the default, as the tile's, or as the tiles' numbers. */
  notation?: "blank" | "tile" | "numbers";
  /** Hears of each shorter route or higher lower bound before the answer. */
  onRoute?: (route: Route) => void;
}

export type Reading = "blank" | "tile" | "numbers" | "boards";

export interface CheckOptions extends SearchOptions {
  /** Reads the moves in this notation only. */
  notation?: Reading;
}

export interface ShuffleOptions extends Options {
  /** A whole number that gives the same board here, in the command and in the page. */
  seed?: number;
  /** The proven length of the board's shortest route. */
  distance?: number;
  /** A distance to suit the size. The default is `"random"`. */
  difficulty?: "easy" | "medium" | "hard" | "random";
}

export interface Puzzle {
  board: string;
  goal: string;
  metric: Metric;
  parked?: Tile;
}

export interface Route extends Puzzle {
  solvable: true;
  moves: string;
  length: number;
  /** Whether it is proven that no route is shorter. */
  optimal: boolean;
  /** No route is shorter than this. */
  lower_bound: number;
  nodes: number;
  seconds: number;
}

export interface Unsolvable extends Puzzle {
  solvable: false;
  reason: string;
  /** Two tiles whose exchange would make it solvable. */
  swap: [Tile, Tile];
  reachable_goals: string[];
  by_columns?: string;
}

export interface Verdict {
  metric: Metric;
  solves: boolean;
  notation: Reading;
  length: number;
  /** The length of the shortest route, if that is proven. */
  shortest: number | null;
  /** These two count from 1. */
  first_detour: number | null;
  illegal_move: number | null;
  solvable: boolean;
  lower_bound: number | null;
  upper_bound: number | null;
  ambiguous: boolean;
  misstated_length: number | null;
  /** The board after the last legal move. */
  reached: string;
}

export interface Shuffled extends Puzzle {
  seed: number;
  distance: number | null;
}

/** A shortest route, or the best one at the time limit. */
export const solve: (board: Board, options?: SolveOptions) => Promise<Route | Unsolvable>;

/** Judges moves: are they legal, do they solve the board, and are they a shortest route? */
export const check: (board: Board, moves: string | readonly Tile[], options?: CheckOptions) => Promise<Verdict>;

/** A random solvable board, which is 4×4 unless the size or the goal says otherwise. */
export const shuffle: (options?: ShuffleOptions) => Promise<Shuffled>;
