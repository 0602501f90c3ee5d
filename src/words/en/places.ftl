### The three places, and the ways between them.

places-play = Play
places-solve = Solve my puzzle
places-learn = Learn
places-back = Back
places-step = Step { $step } of 3
places-games = My games
places-stuck = Stuck on a puzzle?
places-stuck-note = Start from a photo
