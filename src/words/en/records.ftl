### The end of a game, and the personal bests. $time is written as 1:05.

records-result = Result
records-solved = Every tile is home
records-reached = The goal is reached
records-solved-unaided = Solved without help, in { $time }
records-new-best = A personal best, in { $time }
records-your-bests = Your bests on { $best }
records-review = Review my moves
records-bests = Personal bests
records-best = { $size }: { $time } · { $moves }
records-remove = Remove the bests on { $size }
records-rule = The least time and the fewest moves, on random boards solved without help.
records-again = Play again
records-restart = Restart
records-average = Average of your last five, less the fastest and slowest: { $time }

## Stars.

records-stars = { $stars } of 3 stars.
records-perfect = A perfect game
records-with-par = { $title } · par { $par }
records-help-will-cost = Hint or Solve costs the third star.
records-review-will-cost = A review shows the best moves, so a later try cannot win the third star.
records-help-has-cost = With help, this puzzle gives two stars at most.
records-not-by-hand = Only a finish by hand earns stars.
records-unproven = The shortest route is not proven, so these are only the stars that are sure.
records-for-two = Two stars take { $moves } or fewer.
records-for-three = Three stars take { $moves }.
records-detours =
    { $detours ->
        [0] There was no detour.
        [one] The round mark was a detour.
       *[other] The { $detours } round marks were detours.
    }

## The score to beat. $score is a number of moves, or a records-timed-score.

records-timed-score = { $moves } in { $time }
records-challenge-title = Score to beat
records-challenge = The score to beat is { $score }.
records-beaten = You have beaten { $score }.
records-matched = You have matched { $score }.
records-not-beaten = The score to beat was { $score }.

## Earlier results.

records-recent = Recent results
records-none = A game that you finish by hand is listed here.
records-unaided-result = { $puzzle }: { $score }
records-helped-result = { $puzzle }: { $score }, with help
records-streak =
    { $days ->
        [0] Finish the daily puzzle to begin a streak.
        [one] Your daily streak is { $days } day.
       *[other] Your daily streak is { $days } days.
    }
