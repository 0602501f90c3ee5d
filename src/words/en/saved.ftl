### Earlier games, and trouble with the browser's storage.

saved-cannot-save = The page cannot save, because this device is full or the browser does not allow it. What is saved stays, but your latest play may be lost when you leave.
saved-export-all = Export everything
saved-make-room = Delete earlier games
saved-taken-over = This game is now open in another tab, and comes back here when you make a move.
saved-set-aside = Some saved data is damaged or comes from a newer release. It has been set aside, unchanged.

## $size is written as 4×4.

saved-level = Level { $number }, at move { $moves }
saved-daily = Daily { $size }, at move { $moves }
saved-shuffled = Shuffled { $size }, at move { $moves }
saved-own = Your own { $size }, at move { $moves }
saved-progress = { $home } of { $tiles } tiles home · Goal: { $goal }
saved-solved = Solved · Goal: { $goal }
saved-list = Earlier games
saved-none = Games that you leave are kept here.
saved-more = Show more
saved-delete = Delete: { $game }

## Export and import.

saved-backup = Your data
saved-backup-help = One file carries your games, results and settings to another device.
saved-export = Export
saved-import = Import
