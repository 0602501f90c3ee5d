embed-copy = 嵌入网页
embed-code = 嵌入代码
embed-title = 数字华容道
embed-open = 在 Slidestar 中打开
embed-note = 复制用来显示当前游戏的代码
embed-copy-exercise = 嵌入为练习
embed-exercise-note = 显示当前游戏和目标，先不给出答案
embed-show-answer = 显示答案
embed-task =
    用尽量少的{ $unit ->
        [pushes] 推动次数
       *[moves] 步数
    }走到这个目标。
