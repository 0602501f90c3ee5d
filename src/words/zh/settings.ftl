settings-title = 设置
settings-language = 语言
settings-coach = 请教练
settings-arrows = 方向键移动空格
settings-pushes = 按推动计数：整排滑动算一次
settings-stop-coach = 停止点评
settings-coach-note = 每一步之后告诉你是否走对了
