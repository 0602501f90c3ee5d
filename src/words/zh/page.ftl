page-title = Slidestar：数字华容道与八数码求解器
page-move-count = 步数
page-push-count = 推动
page-last-move =
    第 { $number } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }：滑块 { $tile } 向{ $direction }
page-in-play = 滑动滑块，或按“求解”
page-shuffling = 正在打乱…
page-searching = 正在寻找最少的走法…
page-unsolvable = 这个盘面无解
page-solved-already = 已经复原
page-solved = 已复原，共 { $moves }
page-answer-solves = 能复原，共 { $moves }
page-answer-fails = 这些走法不能复原
page-answer-illegal =
    第 { $number } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }不合法
page-proven = 最优解
page-unproven = 可能还有更短的走法
page-shortest = 最优为 { $moves }
page-at-least = 最优不少于 { $moves }
page-cancelled = 已停止寻找
page-helped-elsewhere = 这一局在另一个标签页中得到了帮助，所以计时已停止。
page-bad-link = 无法打开此链接：{ $cause }
page-bad-moves = 无法检查这些走法：{ $cause }
page-bad-shuffle = 无法开始该局：{ $cause }
page-bad-backup = 没有导入任何内容：{ $cause }
page-imported = 已导入你的对局、成绩和设置。
page-solver-not-loaded = “求解”没能加载。请检查网络后再按一次。
page-solver-died = “求解”意外停止了。请再按一次。
page-bad-file = 无法使用该文件：{ $cause }
