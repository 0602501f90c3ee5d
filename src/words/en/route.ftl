### Solve, and the route that it finds.

route-solve = Solve
route-cancel = Cancel
route-title = Route
route-at-goal = At the goal
route-follow = Follow along on a real puzzle
route-copy = Copy route
route-copied-move = { $tile } { $direction }

## The search, before it has a route.

route-search = Search
route-starting = Getting started
route-building = Getting ready for this size
route-tables-are-reused = Later boards will be quicker.
route-trying = Is there a way in { $bound }?
route-nodes = { $nodes } positions tried

## A route that is not proven shortest.

route-improving = Looking for a shorter way.
route-building-for-proof = Getting ready to make sure.
route-may-be-shorter = There may be a shorter way.
route-forecast = Making sure would take { $duration }.
route-needs-tables = There may be a shorter way. Making sure takes up to { $size } of memory, and perhaps hours.
route-keep-going = Keep going
route-offer = From here, another way saves { $moves }
route-take-offer = Take it
