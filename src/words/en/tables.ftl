### The solver's saved tables.

tables-title = Saved work that makes Solve quicker
tables-measuring = Measuring…
tables-out-of-reach = This browser is not saving it
tables-none = None
tables-used = { $size } used
tables-free = Free space
tables-free-help = The work is done again when it is needed
