tables-title = 让“求解”更快的缓存
tables-measuring = 正在统计…
tables-out-of-reach = 此浏览器没有保存缓存
tables-none = 无
tables-used = 已占用 { $size }
tables-free = 释放空间
tables-free-help = 需要时会重新生成
