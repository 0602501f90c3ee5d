### The review of a game, and checking someone's answer.

## Check an answer.

review-check-help = Paste an answer for this board, or drop a file here: directions as letters, words or arrows, the tiles’ numbers, or the board after each move.
review-moves = Moves
# The line breaks are part of the example.
review-example =
    ulld
    DR2U
    up left left down
    4 3 2 1
review-open-file = Open a file
review-notation = Notation
review-notation-automatic = Automatic
review-notation-blank = The gap’s directions
review-notation-tile = The tiles’ directions
review-notation-numbers = The tiles’ numbers
review-notation-boards = The board after each move
review-start = Start
review-check = Check
review-check-title = Check an answer

## How the moves were read.

review-read-as-blank = Read as the gap’s directions: { $moves }.
review-read-as-tile = Read as the tiles’ directions: { $moves }.
review-read-as-numbers = Read as the tiles’ numbers: { $moves }.
review-read-as-boards = Read as the board after each move: { $moves }.
review-ambiguous = That is a guess: the answer is ambiguous, and solves the board neither as the gap’s directions nor as the tiles’. You can choose the notation in Check an answer.
review-misstated-length = The answer itself states a length of { $stated }.
review-illegal-move =
    { $unit ->
        [pushes] Push
       *[moves] Move
    } { $number } cannot be made, so playback ends before it.

## The detours.

review-title = Review
review-judging = Looking for detours…
review-no-detours = No detours: every move brought the goal nearer.
review-none-proven = No detour is certain: this board is too big to be sure.
review-detours =
    { $count ->
        [one] { $count } detour
       *[other] { $count } detours
    }; the first is { $unit ->
        [pushes] push
       *[moves] move
    } { $first }.
review-detours-at-least =
    { $count ->
        [one] At least { $count } detour
       *[other] At least { $count } detours
    }; the first is { $unit ->
        [pushes] push
       *[moves] move
    } { $first }.
review-detours-first-proven =
    { $count ->
        [one] At least { $count } detour
       *[other] At least { $count } detours
    }; the first that is proven is { $unit ->
        [pushes] push
       *[moves] move
    } { $first }.
review-better = Better: slide tile { $tile } { $direction }
review-played =
    { $unit ->
        [pushes] Push
       *[moves] Move
    } { $number } slid tile { $tile } { $direction }
review-next-detour = Next detour
review-end = End the review

## The chart. $start is a number or a review-range.

review-range = { $least } to { $most }
review-chart = The distance to the goal after each move. It begins at { $start }.
review-chart-caption = The distance to the goal, starting at { $start }
