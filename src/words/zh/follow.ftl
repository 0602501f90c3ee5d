follow-title = 走法
follow-push =
    { $tiles ->
        [1] 滑块 { $tile } 向{ $direction }滑
       *[other] 滑块 { $tile } 向{ $direction }推：{ $tiles } 块一起动
    }
follow-slide-piece =
    { $tiles ->
        [1] 把它向{ $direction }滑
       *[other] 把 { $tiles } 块一起向{ $direction }推
    }
follow-park = 把 { $tile } 滑进暂存格
follow-return = 把 { $tile } 从暂存格滑回来
follow-park-piece = 把那一块滑进暂存格
follow-return-piece = 把那一块从暂存格滑回来
follow-solved = 复原了！
follow-all-home = 全部都已归位
follow-tap-when-done = 做完后点这里
follow-goes-on = 会自动继续
follow-say = 读出走法
follow-voice = zh-CN
follow-no-voice = 本设备没有自带的中文语音，所以无法朗读。
follow-pace = 节奏
follow-by-tap = 等我点按
follow-pause = 间隔 { $seconds } 秒
follow-lost = 我跟丢了
follow-lost-title = 你现在到哪儿了？
follow-correct = 修正盘面
follow-correct-note = 交换滑块，直到与你的一致
follow-retrace = 或者前后翻看，直到与你的一致。
follow-matches = 对上了
