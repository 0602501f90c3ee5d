### Stepping along a route or a review.

playback-play = Play
playback-pause = Pause
playback-previous = Previous move
playback-next = Next move
playback-speed = Speed
playback-slide = Slide tile { $tile } { $direction }
playback-place =
    { $unit ->
        [pushes] Push
       *[moves] Move
    } { $number } of { $length }
playback-ended = No more moves
playback-all-made = { $length } of { $length } made
playback-slider = Place among the moves
playback-move =
    { $unit ->
        [pushes] Push
       *[moves] Move
    } { $number }: slide tile { $tile } { $direction }
playback-detour = { $move_name }, a detour
playback-listed =
    { $unit ->
        [pushes] Pushes
       *[moves] Moves
    } { $first } to { $last }. The slider reaches the rest.
