numbers-instant = 不到 1 毫秒
numbers-milliseconds = { $milliseconds } 毫秒
numbers-seconds = { $seconds } 秒
numbers-megabytes = { $megabytes } MB
numbers-under-a-minute = 不到一分钟
numbers-minutes = 几分钟
numbers-hours = 几小时
