### A puzzle from a photo or a screenshot.

scan-photo = Photo of the puzzle
scan-camera-note = Take one now. It reads numbers, letters, colours and pictures.
scan-photo-note = Choose a file. It reads numbers, letters, colours and pictures.
scan-screenshot = Use a screenshot
scan-screenshot-note = Choose, paste or drop it
scan-paste = Paste a picture
scan-finished = Finished picture
scan-paste-finished = Paste the picture of the finish
scan-remove-finished = Remove that picture
scan-afresh = Put the picture together afresh
scan-reading = Reading your picture…

## Several boards in one picture.

scan-which = Which one is yours?
scan-several = The picture has { $count } boards.
scan-start-and-goal = From board { $start } to board { $goal }
scan-only-board = Board { $number }
scan-another-board = Another board in the picture

## Laying the grid by hand.

scan-adjust = Adjust the grid
scan-grid-title = Where are the tiles?
scan-found-none = No puzzle was found. Drag the corners of the grid onto the tiles, and set its size.
scan-mark = Drag the corners of the grid onto the tiles, and set its size.
scan-picture = Your picture
scan-board = The grid
scan-zoom = Zoom
scan-corner =
    { $corner ->
        [0] Top left corner
        [1] Top right corner
        [2] Bottom right corner
       *[3] Bottom left corner
    }
scan-finished-is-here = The whole picture is in this photo too
scan-read = Read it
