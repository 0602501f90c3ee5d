### Shuffles and the daily puzzle.

shuffle-button = Shuffle
shuffle-size = Size
shuffle-daily = Today's puzzle
shuffle-daily-name = Daily puzzle #{ $number }
shuffle-daily-new =
    { $days ->
        [0] #{ $number } is new
       *[other] #{ $number } is new. Keep your { $days }-day streak
    }
shuffle-daily-done = #{ $number } is done · { $days }-day streak

## New game.

shuffle-title = New game
shuffle-difficulty = Difficulty
shuffle-easy = Easy
shuffle-medium = Medium
shuffle-hard = Hard
shuffle-random = Random
shuffle-exact = Exact
shuffle-distance = Moves from the goal
shuffle-most-moves = Up to { $moves } on this size.
shuffle-shortest = It can be done in { $moves }, and no fewer.
shuffle-uniform = Fully mixed.
shuffle-is-remembered = Shuffle keeps to this choice.
shuffle-seed = Seed (optional)
shuffle-present-seed = The board in play has seed { $seed }.
shuffle-start = Start

## Where the board in play came from.

shuffle-from-goal = { $moves } from the goal
shuffle-with-seed = { $difficulty } · seed { $seed }
shuffle-daily-of = Daily puzzle of { $date }
shuffle-daily-finished = You have finished the daily puzzle of { $date }
