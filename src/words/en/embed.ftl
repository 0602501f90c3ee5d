### A board inside another page.

embed-copy = Embed in a page
embed-code = Embed code
embed-title = Sliding puzzle
embed-open = Open in Slidestar
embed-note = Copy the code that shows the game in play
embed-copy-exercise = Embed as an exercise
embed-exercise-note = The game in play with its goal, and the answer kept back
embed-show-answer = Show the answer
embed-task =
    Reach this goal in as few { $unit ->
        [pushes] pushes
       *[moves] moves
    } as you can.
