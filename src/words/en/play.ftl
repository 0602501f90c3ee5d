### The board in play, its buttons and its goal.

play-board = Sliding puzzle
play-tile = Tile { $tile }, row { $row }, column { $column }
play-tile-at-home = { $name }, at home
play-tile-next = { $name }, goes { $direction } next
play-undo = Undo
play-redo = Redo

## The card that shows the goal.

play-goal = Goal
play-goal-title = The goal
play-usual-goal-title = Put the tiles in order
play-parked = Tile { $tile } is out of the frame.
play-board-with-keys = Sliding puzzle. The arrow keys slide the tiles.
play-how = Any tile in line with the gap slides when you press it.
