### Times and sizes.

numbers-instant = under 1 ms
numbers-milliseconds = { $milliseconds } ms
numbers-seconds = { $seconds } s
numbers-megabytes = { $megabytes } MB

## How long a proof would take.

numbers-under-a-minute = under a minute
numbers-minutes = minutes
numbers-hours = hours
