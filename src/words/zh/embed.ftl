embed-copy = 嵌入网页
embed-code = 嵌入代码
embed-title = 数字华容道
embed-open = 在 Slidestar 中打开
embed-note = 复制用来显示当前盘面的代码
