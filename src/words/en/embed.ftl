### A board inside another page.

embed-copy = Embed in a page
embed-code = Embed code
embed-title = Sliding puzzle
embed-open = Open in Slidestar
embed-note = Copy the code that shows this board
