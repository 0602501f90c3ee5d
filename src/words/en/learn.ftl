### The place for someone who wants to understand.

learn-by-hand = By hand
learn-lesson-note = A method to remember, on the board in play
learn-help-note = How this page works
learn-by-computer = How a computer does it
learn-search = Watch a search
learn-search-note = How the shortest way is found
learn-race = Race the searches
learn-race-note = Several methods, side by side
learn-on-example = { $note }, on an example
learn-ends-lesson = { $note }. This ends your lesson.
learn-for-class = For a class
learn-check-note = Do these moves work, and are they the fewest?
