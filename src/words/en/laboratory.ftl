### The search laboratory. $nodes and $count arrive as text, with their thousands separated.

laboratory-tab-iterations = Iterations
laboratory-tab-heuristic = Estimate
laboratory-tab-steps = Steps
laboratory-tab-race = Race
laboratory-tab-routes = Routes

## The methods and the heuristics.

laboratory-heuristic = Estimate
laboratory-breadth-first = Breadth-first
laboratory-deepening = Deepening with a table of positions
laboratory-depth-first = Depth-first
laboratory-greedy = Greedy
laboratory-weighted-a-star = Weighted A* (× { $weight })
laboratory-misplaced = Misplaced tiles
laboratory-manhattan = Manhattan distance
laboratory-linear-conflict = Linear conflicts
laboratory-tables = Pattern tables
laboratory-no-tables = The laboratory uses the small pattern tables, which boards above 16 cells do not have. Choose another estimate.

## Shared by the sections.

laboratory-bound = Bound
laboratory-nodes = Nodes
laboratory-running = running
laboratory-board = Board { $board }
# Adds one tile's note to the description of a board.
laboratory-board-note = { $description }; tile { $tile }: { $note }

## Iterations.

laboratory-iterations-intro = IDA* searches depth first for a route no longer than a bound. If there is none, it raises the bound and starts again.
laboratory-iterations-starting = Starting the search…
laboratory-iterations-trying = Trying bound { $bound }: { $nodes } nodes so far.
laboratory-iterations-found-at-once =
    Found { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } after { $nodes } nodes in { $time }. The estimate of the start was exact, so one iteration was enough. A weaker estimate needs more.
laboratory-iterations-found =
    Found { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } after { $nodes } nodes in { $time }. Every smaller bound failed, so no route is shorter. The last iteration stops at the goal, so it may be small.
laboratory-iterations-stopped =
    Stopped after { $seconds } s and { $nodes } nodes. No route is shorter than { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
laboratory-iterations-caption = A node is a position that the search looked at. Each grid line marks ten times as many.
laboratory-growth = Growth
laboratory-growth-first = first
laboratory-growth-factor = × { $factor }
laboratory-growth-goal = goal
laboratory-growth-stopped = stopped

## The heuristics, along the route and taken apart.

laboratory-heuristics-waiting = Working out the estimates…
laboratory-heuristics-chart = Chart of each estimate along the route. The list after it gives the values at the slider's place.
laboratory-true-distance = True distance
laboratory-moves-left = Moves left
laboratory-after-moves =
    { $moves ->
        [one] After { $moves } move
       *[other] After { $moves } moves
    }
laboratory-misplaced-idea = Each tile away from home needs at least one move.
laboratory-misplaced-sum = Tiles away from home
laboratory-manhattan-idea = Each tile must travel its distance from home, in rows plus columns.
laboratory-manhattan-sum = Sum of the distances
laboratory-conflict-idea = Tiles in their home row or column cannot pass each other. One that steps out and back adds two moves to its distance.
laboratory-conflict-sum = Distances
laboratory-conflict-in-row = { $tiles } in a row
laboratory-conflict-in-column = { $tiles } in a column
laboratory-one-table-idea = On a board this small, one table holds the true distance of every position.
laboratory-tables-idea = A table holds the fewest moves that bring one group of tiles home, counting only their own moves.
laboratory-tables-mirrored = The same groups, mirrored, give a second sum. The larger sum is the estimate: { $total }.
laboratory-group = Group { $letter }
laboratory-sum = Sum

## The search, one node at a time.

laboratory-back = Back
laboratory-step = Step
laboratory-run = Run
laboratory-stop = Stop
laboratory-next-iteration = Next iteration
laboratory-restart = Restart
laboratory-g = Moves made, g
laboratory-h = Estimate, h
laboratory-f = g + h
laboratory-next-bound = Next bound so far
laboratory-searching = Searching…
laboratory-skipping = Searching up to the next iteration: { $nodes } nodes…
laboratory-first-iteration =
    Iteration 1. The estimate says that the start needs at least { $bound ->
        [one] { $bound } move
       *[other] { $bound } moves
    }, so that is the bound.
laboratory-later-iteration = Iteration { $number }. Bound { $failed } failed after { $nodes } nodes. The least g + h that it cut was { $bound }, so that is the new bound.
# $slide is an laboratory-slide.
laboratory-deeper = Slide { $slide }: { $g } + { $h } = { $f } is within the bound of { $bound }, so the search goes deeper.
laboratory-cut = Slide { $slide }: { $g } + { $h } = { $f } is over the bound of { $bound }. No route this way is short enough, so the branch is cut.
laboratory-exhausted =
    Every branch is cut, so no route has { $bound ->
        [one] { $bound } move
       *[other] { $bound } moves
    }. The least g + h that was cut, { $next }, is the next bound.
laboratory-goal =
    Slide { $slide }: the goal, in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. No route was within a smaller bound, so it is a shortest one.
laboratory-slide = tile { $tile } { $direction }
laboratory-branch = The present branch
laboratory-prunes-duplicates = With tables, the search also leaves out runs of moves that only repeat an earlier run's result.
laboratory-prunes-undoing = A move that undoes the last one is never tried.
laboratory-tree = The search tree
laboratory-tree-description = The start, and nodes below it: { $visited }. Dropped: { $cut }.
laboratory-tree-caption = Each node shows its g + h, and the dashed ones are cut. IDA* remembers only the bold branch.

## The race.

laboratory-race-intro = Each method looks for a route from the start, within { $seconds } s and { $memory }.
laboratory-race-caption = Nodes are the positions generated. The bars show them, and each grid line marks ten times as many. A length after ≥ is what a method had itself proven when it stopped.
laboratory-race-moves = Moves
laboratory-race-time = Time
laboratory-race-memory = Memory
laboratory-race-instant = < 1 ms
laboratory-race-kilobytes = { $kilobytes } kB
laboratory-race-no-tables = no small tables
laboratory-race-out-of-memory = out of memory
laboratory-race-out-of-time = out of time
laboratory-race-running = { $methods } still running…
laboratory-race-over = The race is over.
laboratory-race-copy = Copy as CSV
laboratory-race-unproven = not proven shortest

## The race on a set of boards.

laboratory-set-one = This board
laboratory-set-many = A set of boards
laboratory-set-intro = Race on these boards, or put in your own. They have the goal shown here, unless they bring one.
laboratory-set-boards = Boards to race on
laboratory-set-refused = Those boards cannot be used: { $cause }
laboratory-set-start = Start the race
laboratory-set-open = Open a file
laboratory-set-running = Board { $number } of { $boards }…
laboratory-set-plot = Nodes against solution length for each method, on a logarithmic scale
laboratory-set-length = Moves of the best route found
laboratory-set-save-plot = Save the plot
laboratory-set-save-data = Save the data
laboratory-set-branching = Branching
laboratory-set-solved = Solved
laboratory-set-caption = The means are over the boards that a method solved. A tree as deep as the route, with the effective branching factor at every node, would have as many nodes as the search had.

## All the shortest routes.

laboratory-routes-unproven = Shortest routes can be counted once this route is proven to be one of them.
laboratory-routes-intro = The search stops at its first route. Carried on, its last iteration meets all the others. If your own program gives a different route of this length, it is right too.
laboratory-routes-only =
    { $moves ->
        [one] This is the only route of { $moves } move.
       *[other] This is the only route of { $moves } moves.
    }
laboratory-routes-counted = There are { $count } shortest routes, each of { $moves } moves.
laboratory-routes-stopped = The count stopped after { $seconds } s, with { $count } found. There may be more.
laboratory-routes-counting = Counting: { $count } so far…
laboratory-routes-play = Play route { $number }
laboratory-routes-help = Each route lists the tiles to slide, in bold from where it leaves the one above.
laboratory-routes-help-first = Each route lists the tiles to slide, in bold from where it leaves the one above. These are the first { $listed }.
laboratory-routes-list = Shortest routes
laboratory-route = Route { $number }

## Stepping through a search with a frontier, and choosing the board and the methods.

laboratory-iterative-deepening = Iterative deepening
laboratory-a-star-caption = Each node shows its g + h. Filled ones wait in the frontier, and dashed ones repeat a position.
laboratory-breadth-first-caption = Each node shows its moves made. Filled ones wait in the frontier, and dashed ones repeat a position.
laboratory-tree-is-cut-short = Only the latest nodes are drawn.
laboratory-search = Search
laboratory-to-the-end = To the end
laboratory-expanded = Expanded
laboratory-generated = Nodes generated
laboratory-waiting = In the frontier
laboratory-frontier = The frontier
laboratory-a-star-order = The least g + h comes first, and among equals the newest.
laboratory-breadth-first-order = The oldest comes first.
laboratory-branch-order = From the present node back to the start.
laboratory-more-rows = And { $count } more.
laboratory-frontier-begins = The frontier holds only the start. Each step takes its first node, and expands it.
laboratory-a-star-expands = This node had the least g + h: { $g } + { $h } = { $f }. Children added to the frontier: { $added }. Met before: { $repeated }.
laboratory-breadth-first-expands = This node, at depth { $g }, had waited longest. Children added to the frontier: { $added }. Met before: { $repeated }.
laboratory-a-star-goal =
    The goal came first in the frontier, and was taken after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. No waiting node has a lower g + h, so no route is shorter.
laboratory-breadth-first-goal =
    That child is the goal, after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. Every nearer position has been met, so no route is shorter.
laboratory-end-of-record = Stepping ends after { $most } expansions, and the goal has not come up. The race runs this search further.
laboratory-peeking =
    The board shows the node that you chose, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } from the start. Step goes on with the search.
laboratory-race-methods = Methods: { $count } chosen
laboratory-race-blind = Without an estimate
laboratory-race-is-stopped = The race is stopped.
laboratory-race-go-on = Run the rest
laboratory-another-board = Another board
laboratory-use-game = The game in play
laboratory-use-example = The example
laboratory-use-typed = Use this board
laboratory-typed-board = Board to study
laboratory-typed-refused = That board cannot be used: { $cause }
laboratory-play = Play this board
laboratory-one-goal = Several boards meet this puzzle’s goal. Here each tile has its own number, and all that is said holds for one goal: the one that the solver’s route reaches.
laboratory-counts-moves = These searches count single moves, not pushes.
laboratory-unsolvable = This board is unsolvable, so no search can reach its goal. If it has another goal, type it under Another board with a line such as “Goal: spiral”.
laboratory-solved = This board is at its goal already, so there is nothing to search for.
laboratory-failed = The solver stopped working. The device may be short of memory.
laboratory-try-again = Try again

## Stepping through a search with a frontier, and choosing the board and the methods.

laboratory-race-expanded = { $count } expanded
