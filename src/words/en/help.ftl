### Short help.

help-title = Help
help-play = Put the tiles in order. Tap or swipe any tile in line with the gap, and it slides. Hint shows the next move, and Solve shows them all.
help-solve = Take a photo of your own puzzle or type it in, check that it is right, and follow the moves one by one. They can be spoken. Nothing leaves your device.
help-learn = Teach me shows a method that you can remember, on the board in play. The coach tells you after each move whether it helped.
help-keys = Keys
help-arrows = Slide a tile into the gap
help-tab = Go to a button, and press it
help-escape = Close what is open
