playback-play = 播放
playback-pause = 暂停
playback-previous = 上一步
playback-next = 下一步
playback-speed = 速度
playback-slide = 滑块 { $tile } 向{ $direction }滑
playback-place =
    { $unit ->
        [pushes] 第 { $number } 次推动，共 { $length } 次
       *[moves] 第 { $number } 步，共 { $length } 步
    }
playback-ended = 没有更多步骤了
playback-all-made = 已全部走完（{ $length } / { $length }）
playback-slider = 在步骤中的位置
playback-move =
    第 { $number } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }：滑块 { $tile } 向{ $direction }滑
playback-detour = { $move_name }，绕路
playback-listed =
    第 { $first } 至 { $last } { $unit ->
        [pushes] 次推动
       *[moves] 步
    }。其余步骤可用滑杆查看。
