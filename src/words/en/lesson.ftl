### Teach me. "The gap" is the empty cell, and "the ring" is the mark on the cell that a tile should reach.
### A tile's "place" is the cell where it belongs at the end.

lesson-begin = Teach me
lesson-title = Lesson
lesson-stage = Stage { $stage } of { $stages }
lesson-watch = Watch
lesson-rewind = Rewind to try
lesson-end = End lesson

## The aim of a stage.

lesson-aim-single = Row { $row }: place tile { $tile }
lesson-aim-row-pair = Row { $row }: place { $first } and { $second }
lesson-aim-column-pair = Column { $column }: place { $first } and { $second }
lesson-aim-turn = The final turn

## What to do now. It stands in one line under the board.

lesson-carry = Bring tile { $tile } to the ring
lesson-turn-clockwise = Turn the tiles clockwise
lesson-turn-anticlockwise = Turn the tiles anticlockwise

## How and why. $tile is the tile to move, and $other is the other tile of its pair.

lesson-how-first = Slide other tiles until the gap is next to tile { $tile }, on the side that faces the ring. Slide { $tile } into the gap. Repeat.
lesson-how-home = Move the gap to the side of tile { $tile } that faces the ring, and slide { $tile } in. Repeat. Do not move a tile with a lock.
lesson-how-park-row = The last two tiles of a row must go in together. So first park tile { $tile } in the place of tile { $other }.
lesson-how-park-column = Solve the last two rows a column at a time, both tiles together. First park tile { $tile } in the place of tile { $other }.
lesson-how-line-up = Now bring tile { $tile } next to the parked tile { $other }. Do not move a tile with a lock.
lesson-how-lead = The pair is lined up. Move the gap around both tiles to the ring. Then slide tile { $tile } into it.
lesson-how-finish = Tile { $other } is in its place. Slide tile { $tile } in, and the pair is done.
lesson-how-free = Tile { $tile } is in the way, and would be stuck here. Take it two cells away, even if tile { $other } moves. Then start the pair again.
lesson-how-turn = Only three tiles are left. Slide them in a circle, one after another, until each is in its place.
lesson-look-alike = The tile in the ring looks the same, but you need the marked one.
lesson-free-cell = The goal leaves a cell here free, but the method fills every cell in turn.

## At the goal.

lesson-done = That is the whole method
lesson-summary = Solve a row at a time, with its last two tiles together. Solve the last two rows a column at a time. Then turn the last three tiles.

## For screen readers. $name is the tile's name and position.

lesson-ring = The ring is on row { $row }, column { $column }.
lesson-tile-locked = { $name }, locked
lesson-tile-carried = { $name }, marked
lesson-follow = Use a real puzzle
