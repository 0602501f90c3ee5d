lesson-begin = 教我复原
lesson-title = 教学
lesson-stage = 第 { $stage } 阶段，共 { $stages } 阶段
lesson-watch = 看演示
lesson-rewind = 退回自己试
lesson-end = 结束教学

lesson-aim-single = 第 { $row } 行：让滑块 { $tile } 归位
lesson-aim-row-pair = 第 { $row } 行：让 { $first } 和 { $second } 归位
lesson-aim-column-pair = 第 { $column } 列：让 { $first } 和 { $second } 归位
lesson-aim-turn = 最后转一圈

lesson-carry = 把滑块 { $tile } 移到圆圈处
lesson-turn-clockwise = 让滑块顺时针转
lesson-turn-anticlockwise = 让滑块逆时针转

lesson-how-first = 先滑动别的滑块，让空格来到滑块 { $tile } 朝向圆圈的一侧，再把 { $tile } 滑进空格。如此反复。
lesson-how-home = 把空格移到滑块 { $tile } 朝向圆圈的一侧，再把 { $tile } 滑进去。如此反复。带锁的滑块不要动。
lesson-how-park-row = 一行的最后两块必须一起归位。所以先把滑块 { $tile } 暂放在滑块 { $other } 的位置上。
lesson-how-park-column = 最后两行要逐列复原，两块一起归位。先把滑块 { $tile } 暂放在滑块 { $other } 的位置上。
lesson-how-line-up = 现在把滑块 { $tile } 移到暂放的滑块 { $other } 旁边。带锁的滑块不要动。
lesson-how-lead = 两块已经排好。让空格绕过这两块，来到圆圈处，再把滑块 { $tile } 滑进去。
lesson-how-finish = 滑块 { $other } 已归位。把滑块 { $tile } 滑进去，这两块就完成了。
lesson-how-free = 滑块 { $tile } 挡了路，留在这里会卡住。把它移开两格，带动了滑块 { $other } 也没关系。然后重新排这两块。
lesson-how-turn = 只剩三块了。让它们一块接一块地绕圈滑动，直到全部归位。
lesson-look-alike = 圆圈里的滑块看起来一样，但你需要的是标出的那一块。
lesson-free-cell = 目标对这里的一格没有要求，不过这个方法会依次填好每一格。

lesson-done = 这就是全部方法
lesson-summary = 逐行复原，每行最后两块一起归位。最后两行逐列复原。再把最后三块转到位。

lesson-ring = 圆圈在第 { $row } 行第 { $column } 列。
lesson-tile-locked = { $name }，已锁定
lesson-tile-carried = { $name }，已标出
lesson-follow = 用实物拼图
