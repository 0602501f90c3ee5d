### The top bar, and the verdict under the board.

page-title = Slidestar: sliding puzzle and solver
page-move-count = Moves
page-push-count = Pushes
page-last-move =
    { $unit ->
        [pushes] Push
       *[moves] Move
    } { $number }: tile { $tile } went { $direction }

## The verdict.

page-in-play = Slide the tiles, or press Solve
page-shuffling = Shuffling…
page-searching = Finding the fewest moves…
page-unsolvable = This board is unsolvable
page-solved-already = Solved already
page-solved = Solved in { $moves }
page-answer-solves = Solves it in { $moves }
page-answer-fails = These moves do not solve it
page-answer-illegal =
    { $unit ->
        [pushes] Push
       *[moves] Move
    } { $number } is illegal
page-proven = shortest possible
page-unproven = there may be a shorter way
page-shortest = the shortest is { $moves }
page-at-least = the shortest is at least { $moves }

## What went wrong. $cause is one of the refusals.

page-cancelled = Stopped looking
page-helped-elsewhere = This game had help in another tab, so its timer has stopped.
page-bad-link = This link cannot be opened: { $cause }
page-bad-moves = Those moves cannot be checked: { $cause }
page-bad-shuffle = That game cannot be dealt: { $cause }
page-bad-backup = Nothing was imported: { $cause }
page-imported = Your games, results and settings are imported.
page-solver-not-loaded = Solve could not load. Check the connection, and press it again.
page-solver-died = Solve stopped working. Press it to try again.
page-bad-file = That file cannot be used: { $cause }
