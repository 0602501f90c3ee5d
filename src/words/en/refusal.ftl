### Why the page does not use what it was given. Each is the end of a sentence.

refusal-goal = in the goal, { $cause }
refusal-tables = tables must be auto, small or large
refusal-section = explore must be iterations, estimate, steps, race or routes
refusal-estimate = estimate must be misplaced, manhattan, linear-conflict or tables
refusal-too-long = the text is above the limit of { $megabytes } MB
refusal-unreadable-file = the file cannot be read
refusal-no-text = the file holds no text
refusal-no-moves = there are no moves; write them as ulld, DR2U, up left, or 4 3 2 1
refusal-not-a-distance = the number of moves must be a whole number
refusal-not-a-seed = a seed is a whole number from 0 to { $most }
refusal-not-a-picture = it is not a picture that this browser can show
refusal-damaged-picture = the picture is damaged or cut short
refusal-blank-picture = the picture is all one colour
refusal-picture-too-large = it is above the limit of { $megabytes } MB or { $megapixels } megapixels
refusal-metric = metric must be moves or pushes
refusal-no-picture-copied = the clipboard holds no picture, or the browser would not hand it over
refusal-scanner-failed = the picture reader could not run; the first time, it needs the network
refusal-scanner-stopped = the picture reader stopped working; the device may be short of memory
refusal-scanner-needs-newer-browser = reading pictures needs a newer browser, such as Safari 17.2, so please type the board
refusal-language = lang must be en or zh
refusal-level = level must be a number from 1 to { $most }
refusal-score = beat and seconds must be whole numbers
refusal-not-a-backup = the file is damaged, was not exported by Slidestar, or comes from a newer release
refusal-unsolvable-in-race = the board on line { $line } is unsolvable
refusal-too-many-in-race = a race takes at most { $most } boards
refusal-search = search must be breadth-first, a-star or ida-star
