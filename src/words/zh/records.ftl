records-result = 成绩
records-solved = 所有滑块都已归位
records-solved-unaided = 独立完成，用时 { $time }
records-new-best = 个人最佳，用时 { $time }
records-your-bests = 你的最佳成绩 { $best }
records-review = 复盘
records-bests = 个人最佳
records-best = { $size }：{ $time } · { $moves }
records-remove = 删除 { $size } 的最佳成绩
records-rule = 独立完成随机盘面的最短用时和最少步数。
records-again = 再来一局
records-restart = 重来本局
records-timed-score = { $moves }，用时 { $time }
records-challenge-title = 挑战成绩
records-challenge = 要挑战的成绩是 { $score }。
records-beaten = 你超过了挑战成绩（{ $score }）。
records-matched = 你追平了挑战成绩（{ $score }）。
records-not-beaten = 要挑战的成绩是 { $score }。
records-recent = 最近的成绩
records-none = 亲手完成的对局会列在这里。
records-unaided-result = { $puzzle }：{ $score }
records-helped-result = { $puzzle }：{ $score }，借助了帮助
records-streak =
    { $days ->
        [0] 完成每日一题，开始连续打卡。
       *[other] 每日一题已连续完成 { $days } 天。
    }
