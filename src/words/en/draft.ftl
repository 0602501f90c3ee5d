### Solve my puzzle: giving it, and checking it.

## Giving it.

draft-type = Type it in
draft-type-note = Numbers, letters or colours
draft-resume = Your last puzzle
draft-resume-note = Go on where you left off
draft-finished-offer = For a picture puzzle, also give this if you can:
draft-private = Your pictures stay on this device.

## The text box.

draft-board = Board
draft-type-help = Row by row. 0 is the gap.
draft-open-file = Open a file
draft-previous-board = Previous board
draft-next-board = Next board
draft-which-board = Which one
draft-board-number = Board { $number } of { $count }
draft-unreadable-boards = { $count } of them cannot be read. See { $cause }

## The two boards, and the keys.

draft-check = Is this right?
draft-now = Yours now
draft-goal = When it is finished
draft-cell = Row { $row }, column { $column }: { $holds }
draft-cell-marked = { $name }, marked
draft-cell-placed = { $name }, placed by you
draft-empty = not filled in
draft-gap = Gap
draft-any = Any tile
draft-piece = a piece
draft-absent-piece = The missing piece
draft-alphabet = What the tiles show
draft-numbers = Numbers
draft-letters = Letters
draft-colours = Colours
draft-keys = Tiles to choose from
draft-erase = Erase
draft-done = Done
draft-alike = Looks like another
draft-keep = Keep it here
draft-roll = Roll the picture
draft-roll-way = Roll it { $direction }
draft-accept = Show me the moves
draft-play = Play it on the screen

## Other goals.

draft-other-goals = Or does it finish like this?
draft-in-order = In order
draft-gap-last = Gap last
draft-gap-first = Gap first
draft-spiral = Spiral
draft-gap-top-right = Gap top right
draft-gap-bottom-left = Gap bottom left
draft-gap-in-middle = Gap in the middle
draft-columns = By columns
draft-snake = Snake
draft-top-row = Top row only
draft-own-goal = Your own
draft-has-slot = One more tile waits in a slot

## The sentence under the boards, and its answers.

draft-begin = Type the tiles above, or tap them in here.
draft-goal-only = That is the finish. Now give the tiles as they lie.
draft-cells-left =
    { $cells ->
        [one] One cell is still empty.
       *[other] { $cells } cells are still empty.
    }
draft-ask-goal = How should it look when it is finished? Fill in the cells.
draft-ask-gap = There is no gap. If your toy has a slot beside the frame, tap the tile that goes into it.
draft-park = { $tile } goes into a slot
draft-make-gap = { $tile } stands for the gap
draft-unreadable = That is not a puzzle yet: { $cause }.
draft-declare = My puzzle really has these tiles
draft-mending = Tap another cell to swap them, or choose what belongs here.
draft-mending-pieces = Tap another piece to swap them.
draft-pairing = Tap the piece that looks the same.
draft-unsure =
    { $cells ->
        [one] The marked cell was hard to read. Tap it if it is wrong.
       *[other] The { $cells } marked cells were hard to read. Tap any that is wrong.
    }
draft-guessed = The finished picture is a guess. Tap a wrong piece, and then its right place.
draft-assembled = The picture was put together from its pieces. If one is wrong, tap it.
draft-placing = Tap where it belongs. The other pieces will gather round it.
draft-cut-off = The board may run off the edge of the picture. Check that all of it is here.
draft-cut-off-unsolvable = The board may run off the edge of the picture, and like this it is unsolvable.
draft-known = The finished picture is from an earlier game. Check that it is right.
draft-solved = It is finished already, unless it should end in another way.
draft-ready = Tap either board to change it.
draft-ready-parked = Tile { $tile } goes into the slot first, and comes back last.
draft-ready-piece-parked = The piece in the gap goes into the slot first, and comes back last.

## A puzzle that cannot be solved.

draft-unsolvable = Like this it is unsolvable, so two tiles may be mixed up.
draft-swap = Swap { $first } and { $second }
draft-unsolvable-pieces = Like this it is unsolvable, so two pieces may be mixed up.
draft-swap-pieces = Swap the marked pieces
draft-unsolvable-alike = Like this it is unsolvable, unless two pieces look the same.
draft-use-alike = The marked pieces look the same
draft-unsolvable-goal = Like this it is unsolvable, but it may be meant to finish in another way.
draft-use-goal = Finish like this: { $goal }
draft-why-unsolvable = Why it is unsolvable
