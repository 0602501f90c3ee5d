### The place for someone who wants to understand.

learn-by-hand = By hand
learn-lesson-note = A method to remember, on the board in play
learn-help-note = How this page works
learn-by-computer = How a computer does it
learn-search = Search laboratory
learn-search-note = Step through breadth-first search, A* and IDA*
learn-race = Race the searches
learn-race-note = Several methods, side by side
learn-for-class = For a class
learn-check-note = Do these moves work, and are they the fewest?
learn-guide = Read the guide
learn-guide-note = From depth-first search to A* and IDA*
learn-explain = How the search found it
learn-explain-note = This board in the search laboratory
learn-loading = Loading the laboratory…
learn-not-loaded = The laboratory could not be loaded. The first time, it needs the network.
learn-reload = Reload the page
