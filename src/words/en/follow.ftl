### Following the moves on a real puzzle. The instructions are also spoken.

follow-title = The moves
follow-push =
    { $tiles ->
        [1] Slide tile { $tile } { $direction }
       *[other] Push tile { $tile } { $direction }: { $tiles }{ "\u00A0" }tiles move
    }
follow-slide-piece =
    { $tiles ->
        [1] Slide it { $direction }
       *[other] Push { $tiles } pieces { $direction }
    }
follow-park = Slide { $tile } into the slot
follow-return = Slide { $tile } back from the slot
follow-park-piece = Slide the piece into the slot
follow-return-piece = Slide the piece back from the slot
follow-solved = Solved!
follow-all-home = Everything is in its place
follow-tap-when-done = Tap here when it is done
follow-goes-on = It goes on by itself

## Speech. The voice is the language tag of the one to prefer.

follow-say = Say the moves
follow-voice = en-US
follow-no-voice = This device has no English voice of its own, so it cannot speak.
follow-pace = Pace
follow-by-tap = On a tap
follow-pause = Pause { $seconds } s

## Finding one's place again.

follow-lost = I lost my place
follow-lost-title = Where are you now?
follow-correct = Correct the board
follow-correct-note = Swap tiles until it matches yours
follow-retrace = Or step until this matches yours.
follow-matches = It matches
