places-play = 玩一局
places-solve = 解我的拼图
places-learn = 学习
places-back = 返回
places-step = 第 { $step } 步，共 3 步
places-games = 我的对局
places-stuck = 拼图卡住了？
places-stuck-note = 拍张照片就行
