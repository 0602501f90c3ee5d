### The levels.

levels-title = Levels
levels-next = Next level
levels-name = Level { $number }
levels-progress = Level { $number } of { $levels }
levels-entry = Level { $number }, with { $stars } of 3 stars
levels-numbers = Put the numbers in order, in few moves.
levels-picture = Each piece has one place in the picture.
levels-rectangle = Where room is short, tiles must go round each other.
levels-colours = Tiles of one colour are alike, so bring the nearest.
levels-letters = Spell the words. A letter that comes twice fits both places.
levels-top-row = Only the top row counts.
levels-rim = Only the top row and the left column count.
