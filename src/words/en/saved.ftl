### Earlier games, and trouble with the browser's storage.

saved-cannot-save = The page cannot save in this browser, so a reload may lose your game or picture.
saved-set-aside = Some saved data is damaged or comes from a newer release. It has been set aside, unchanged.

## $size is written as 4×4.

saved-daily = Daily { $size }, at move { $moves }
saved-shuffled = Shuffled { $size }, at move { $moves }
saved-own = Your own { $size }, at move { $moves }
saved-progress = { $home } of { $tiles } tiles home · Goal: { $goal }
saved-solved = Solved · Goal: { $goal }
saved-list = Earlier games
saved-delete = Delete: { $game }

## Export and import.

saved-backup = Your data
saved-backup-help = One file carries your games, results and settings to another device.
saved-export = Export
saved-import = Import
