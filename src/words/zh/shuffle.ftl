shuffle-button = 打乱
shuffle-size = 尺寸
shuffle-daily = 每日一题
shuffle-daily-name = 每日一题 #{ $number }
shuffle-daily-new =
    { $days ->
        [0] 新题 #{ $number }
       *[other] 新题 #{ $number }，别中断连续 { $days } 天的纪录
    }
shuffle-daily-done = #{ $number } 已完成 · 连续 { $days } 天
shuffle-title = 新的一局
shuffle-difficulty = 难度
shuffle-easy = 简单
shuffle-medium = 中等
shuffle-hard = 困难
shuffle-random = 随机
shuffle-exact = 指定
shuffle-distance = 离目标的步数
shuffle-most-moves = 这个尺寸最多 { $moves } 步。
shuffle-shortest = 最少 { $moves }可以完成。
shuffle-uniform = 完全打乱。
shuffle-is-remembered = “打乱”会沿用这个选择。
shuffle-seed = 随机种子（可不填）
shuffle-present-seed = 当前盘面的种子是 { $seed }。
shuffle-start = 开始
shuffle-from-goal = 离目标 { $moves }
shuffle-with-seed = { $difficulty } · 种子 { $seed }
shuffle-daily-of = { $date } 的每日一题
shuffle-daily-finished = 你已完成 { $date } 的每日一题
