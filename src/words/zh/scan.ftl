scan-photo = 拼图的照片
scan-camera-note = 现在拍一张。数字、字母、颜色和图片都能识别。
scan-photo-note = 选择一个文件。数字、字母、颜色和图片都能识别。
scan-screenshot = 使用截图
scan-screenshot-note = 选择、粘贴或拖入
scan-paste = 粘贴图片
scan-finished = 完整原图
scan-paste-finished = 粘贴完成后的图片
scan-remove-finished = 移除这张原图
scan-afresh = 重新拼合完成图
scan-reading = 正在识别图片…
scan-which = 哪一个是你的？
scan-several = 图片里有 { $count } 个盘面。
scan-start-and-goal = 从盘面 { $start } 到盘面 { $goal }
scan-only-board = 盘面 { $number }
scan-another-board = 图片里的其他盘面
scan-adjust = 调整网格
scan-grid-title = 滑块在哪里？
scan-found-none = 没有找到拼图。请把网格的四个角拖到滑块上，并设好尺寸。
scan-mark = 请把网格的四个角拖到滑块上，并设好尺寸。
scan-picture = 你的图片
scan-board = 网格
scan-zoom = 缩放
scan-corner =
    { $corner ->
        [0] 左上角
        [1] 右上角
        [2] 右下角
       *[3] 左下角
    }
scan-finished-is-here = 完整原图也在这张照片里
scan-read = 识别
