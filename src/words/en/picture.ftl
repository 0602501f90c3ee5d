### The player's own photo as the tiles.

picture-use = Put a picture on the tiles
picture-remove = Remove the picture
picture-numbers = Numbers on the picture
picture-show-whole = Show the whole picture
