### What is wrong with a board, some moves or a request. The command line prints these too.
### Most follow a colon, so they have no capital and no full stop.

## Boards.

errors-size = a board of { $columns }×{ $rows } is out of range: the smallest is 2×2 and the limit is 10×10
errors-cell-count = a { $shape } board has { $cells } cells, but this one has { $found }
errors-goal-shape = the board is { $board } but the goal is { $goal }

## A board may have several wrong tiles. Each gets a clause, and the clauses make a list.

errors-tile-repeated =
    { $times ->
        [2] { $tile } appears twice
       *[other] { $tile } appears { $times } times
    }
errors-blank-repeated =
    { $times ->
        [2] the blank appears twice
       *[other] the blank appears { $times } times
    }
errors-tile-too-large = { $tile } is too large for a { $shape } board
errors-tile-missing = { $tile } is missing
errors-blank-missing = the blank is missing
errors-more-missing = { $count } more missing
errors-list-middle = { $list }, { $next }
errors-list-end = { $list } and { $last }

## Text that should be a board, a goal or a size.

errors-on-line = line { $line }: { $cause }
errors-also-on-line = { $cause }; see also line { $line }
errors-cell-short = row { $row } is a cell short, and the blank is missing; if it comes last in that row, the board is { $board }
errors-absent-tile = { $cause }; if the puzzle comes without its { $tile }, say that { $tile } is parked
errors-no-such-parked = a tile is said to be parked, but this puzzle has no such tile
errors-parked-is-present = { $tile } is said to be parked, but the board has both it and a blank
errors-start-without-goal = boards come in pairs, and no goal follows this start
errors-goal-without-start = this goal belongs to no board; give a start before or after it
errors-not-a-tile = `{ $text }` is not a tile; tiles are all numbers, all letters, or what a goal declares, and the blank is 0 or x
errors-uneven-rows = the rows differ in length: row 1 has { $first } cells and row { $row } has { $length }
errors-several-shapes = { $cells } cells fit several shapes: give rows, as in 1 2 3/4 5 0, or a size
errors-no-shape =
    { $cells ->
        [1] one cell makes
       *[other] { $cells } cells make
    } no board from 2×2 to 10×10
errors-too-many-cells = there are more than 100 cells, and the limit is 10×10
errors-other-size = the rows make a { $found } board, but the size is { $size } (columns first)
errors-wrong-count = { $number } is neither the size of the board below it nor the number of boards, which is { $boards }
errors-no-board = there is no board; one looks like 2 3 4/1 5 0/7 6 8
errors-second-board = a second board begins here, and only one is wanted
errors-board-and-goal = this is a start and a goal, and only one board is wanted
errors-unknown-goal = a goal is blank-last, blank-first, spiral, or a board
errors-not-a-size = a size is written COLUMNSxROWS, such as 4x4
errors-two-parked = this board comes with { $own } parked, and { $given } is said to be parked too; leave one out
errors-failed-formula = a cell shows `{ $text }`, which is a spreadsheet's formula that failed
errors-rows-missing = these look like only { $rows } of the { $side } rows of a { $side }x{ $side } board; as they stand, { $cause }
errors-stray-numbers =
    { $lines ->
        [1] line { $first } is
        [2] lines { $first } and { $last } are
       *[other] lines { $first } to { $last } are
    } neither a size, nor a number of boards, nor a part of the board below; if that says where the blank belongs, give a goal instead
errors-follows-bad-board = these rows may be the rest of the board above; if they are not, put an empty line before them
errors-not-ordinary = only the numbers from 1 and a blank can be used here

## JSON, and tables with a header.

errors-broken-json = this JSON is damaged or cut short
errors-no-board-in-record = this record has no `board`
errors-error-in-record = this record has no board, but an error: { $error }
errors-bad-field =
    { $key ->
        [metric] `metric` must be moves or pushes
       *[other] `{ $key }` must be text, a number or a list
    }

## Boards with labels.

errors-label-repeated = { $tile } appears more than once
errors-some-tiles =
    { $count ->
        [1] one { $tile }
       *[other] { $count } of { $tile }
    }
errors-other-tiles = the board has { $surplus } too many for its goal, and lacks { $lacking }
errors-lacks-tiles = the board lacks { $lacking } for its goal
errors-bad-label = `{ $text }` cannot be a label; the limit is { $most } printable characters, and none may be :, =, # or an apostrophe
errors-not-one-blank = a board has exactly one blank; write it as 0 or _
errors-not-one-blank-in-goal = a goal has one blank, written 0 or _, unless a ? leaves room for it
errors-any-in-board = ? can stand only in a goal
errors-unknown-tiles = this goal does not say which tiles go on its ? cells, so it needs a board
errors-two-goals = this board comes with one goal, and another is given too; leave one out

## Text that should be moves.

errors-not-a-move = `{ $text }` at character { $place } is not a move; write moves as ulld, DR2U, up left, or 4 3 2 1
errors-stray-number = the number at character { $place } is neither a count after a direction (R2) nor a tile before one (8 up)
errors-other-notation = the moves are not written in the chosen notation, or their own words say otherwise
errors-too-many-ways = too many tiles look alike to tell which are meant; write the moves as directions, such as ulld
errors-too-many-moves = there are more than { $most } moves, which is the limit

## A shuffle at an exact distance.

errors-distance-impossible = no { $shape } board is more than { $most } moves from this goal
errors-distance-above-limit = the limit for a { $shape } board is { $most } moves: greater distances take too long to find and prove

## A board that cannot reach its goal.

errors-unsolvable = Only half of all arrangements can slide to the goal, and this one is in the other half, as if two tiles such as { $first } and { $second } had been lifted out and swapped.

# $swaps_parity and $steps_parity are 0 for an even count and 1 for an odd one.
errors-parity-count =
    Sorting the board by swapping two cells at a time takes { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    } ({ $swaps_parity ->
        [0] even
       *[1] odd
    }), and the blank is { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } ({ $steps_parity ->
        [0] even
       *[1] odd
    }) from its home. Every move changes both counts by one, so they can reach 0 together only if both are even or both are odd.
