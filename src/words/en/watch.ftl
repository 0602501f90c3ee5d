### Watching the real puzzle. The remarks are also spoken.

watch-screen = Watch my screen
watch-camera = Watch with the camera
watch-stop = Stop watching
watch-again = Look again
watch-float = Keep on top
watch-seeking = Looking for your puzzle…
watch-show-game = Bring the game into view, with all of its board showing.
watch-hold-still = Point the camera at the whole puzzle, and hold it still.
watch-missed = No puzzle is in sight yet.
watch-watching = Watching
watch-goes-on = Make the move, and the next will follow

## Remarks.

watch-refused = Watching was not allowed, so nothing was seen.
watch-unavailable = Watching could not start or go on. Check the camera or the connection.
watch-ended = The picture has stopped, so tap to go on.
watch-hidden = I cannot see all of the puzzle.
watch-mended = That was a different move, so the route has changed.
