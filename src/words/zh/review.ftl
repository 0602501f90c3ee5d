review-check-help = 粘贴这个盘面的答案，或把文件拖到这里：可以是用字母、单词或箭头表示的方向，滑块的数字，或每一步之后的盘面。
review-moves = 走法
review-example =
    ulld
    DR2U
    ↑ ← ← ↓
    4 3 2 1
review-open-file = 打开文件
review-notation = 记法
review-notation-automatic = 自动
review-notation-blank = 空格的方向
review-notation-tile = 滑块的方向
review-notation-numbers = 滑块的数字
review-notation-boards = 每一步之后的盘面
review-start = 初始状态
review-check = 检查
review-check-title = 检查答案
review-read-as-blank = 按空格的方向读取：{ $moves }。
review-read-as-tile = 按滑块的方向读取：{ $moves }。
review-read-as-numbers = 按滑块的数字读取：{ $moves }。
review-read-as-boards = 按每一步之后的盘面读取：{ $moves }。
review-ambiguous = 这只是猜测：答案有歧义，无论按空格的方向还是滑块的方向都不能复原。你可以在“检查答案”中选择记法。
review-misstated-length = 答案自称长度为 { $stated }。
review-illegal-move =
    第 { $number } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }走不了，所以播放在它之前结束。
review-title = 复盘
review-judging = 正在查找绕路…
review-no-detours = 没有绕路：每一步都离目标更近。
review-none-proven = 没有确定的绕路：这个盘面太大，无法断定。
review-detours =
    有 { $count } 处绕路，第一次在第 { $first } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }。
review-detours-at-least =
    至少有 { $count } 处绕路，第一次在第 { $first } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }。
review-detours-first-proven =
    至少有 { $count } 处绕路，已证实的第一次在第 { $first } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }。
review-better = 更好的走法：滑块 { $tile } 向{ $direction }滑
review-played =
    第 { $number } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }是滑块 { $tile } 向{ $direction }滑
review-next-detour = 下一处绕路
review-end = 结束复盘
review-range = { $least } 至 { $most }
review-chart = 每一步之后到目标的距离，起始为 { $start }。
review-chart-caption = 到目标的距离，起始为 { $start }
