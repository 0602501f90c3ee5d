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
records-average = 最近五次去掉最快和最慢后的平均用时：{ $time }
records-stars = 得 { $stars } 星，共 3 星。
records-perfect = 完美的一局
records-with-par = { $title } · 最少 { $par }
records-help-will-cost = 使用提示或求解会失去第三颗星。
records-help-has-cost = 借助了帮助，这道题最多得两颗星。
records-not-by-hand = 亲手完成才能得星。
records-unproven = 最优解尚未证明，所以只给出确定能得的星。
records-for-two = 不超过 { $moves }可得两颗星。
records-for-three = { $moves }可得三颗星。
records-detours =
    { $detours ->
        [0] 没有走弯路。
       *[other] { $detours } 个圆点是走了弯路的地方。
    }
records-review-will-cost = 复盘会显示最优走法，之后再玩这道题就不能得第三颗星了。
records-reached = 已达到目标
