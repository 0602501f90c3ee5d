errors-size = { $columns }×{ $rows } 超出范围：最小为 2×2，最大为 10×10
errors-cell-count = { $shape } 的盘面应有 { $cells } 格，这里却有 { $found } 格
errors-goal-shape = 盘面是 { $board }，目标却是 { $goal }
errors-tile-repeated = { $tile } 出现了 { $times } 次
errors-blank-repeated = 空格出现了 { $times } 次
errors-tile-too-large = { $tile } 对 { $shape } 的盘面来说太大
errors-tile-missing = 缺少 { $tile }
errors-blank-missing = 缺少空格
errors-more-missing = 另外还缺 { $count } 个
errors-list-middle = { $list }，{ $next }
errors-list-end = { $list }，{ $last }
errors-on-line = 第 { $line } 行：{ $cause }
errors-also-on-line = { $cause }；另见第 { $line } 行
errors-cell-short = 第 { $row } 行少一格，而且缺少空格；如果空格在该行末尾，盘面就是 { $board }
errors-absent-tile = { $cause }；如果拼图本来就没有 { $tile }，请注明 { $tile } 已移出
errors-no-such-parked = 注明了有滑块移出，但这个拼图没有该滑块
errors-parked-is-present = 注明了 { $tile } 已移出，但盘面上既有它又有空格
errors-start-without-goal = 盘面应当成对出现，而这个初始盘面后面没有目标
errors-goal-without-start = 这个目标不属于任何盘面；请在它之前或之后给出初始状态
errors-not-a-tile = “{ $text }”不是滑块；滑块须全是数字、全是字母，或是目标中列出的文字，空格写作 0 或 x
errors-uneven-rows = 各行长度不同：第 1 行有 { $first } 格，第 { $row } 行有 { $length } 格
errors-several-shapes = { $cells } 格可以排成多种形状：请分行，如 1 2 3/4 5 0，或给出尺寸
errors-no-shape = { $cells } 格排不成 2×2 到 10×10 之间的盘面
errors-too-many-cells = 超过了 100 格，最大为 10×10
errors-other-size = 这些行组成 { $found } 的盘面，但给出的尺寸是 { $size }（列数在前）
errors-wrong-count = { $number } 既不是下面盘面的边长，也不是盘面的个数 { $boards }
errors-no-board = 没有盘面；盘面的写法如 2 3 4/1 5 0/7 6 8
errors-second-board = 这里出现了第二个盘面，但只需要一个
errors-board-and-goal = 这是初始状态和目标状态，但只需要一个盘面
errors-unknown-goal = 目标应为 blank-last、blank-first、spiral 或一个盘面
errors-not-a-size = 尺寸写作“列数x行数”，如 4x4
errors-two-parked = 这个盘面自带停放的滑块 { $own }，却又指定了 { $given }；请去掉一个
errors-failed-formula = 有一格显示“{ $text }”，这是电子表格中出错的公式
errors-rows-missing = 这像是 { $side }x{ $side } 盘面的 { $side } 行中只写了 { $rows } 行；按现在的写法，{ $cause }
errors-stray-numbers =
    { $lines ->
        [1] 第 { $first } 行
       *[other] 第 { $first } 至 { $last } 行
    }既不是尺寸或盘面的个数，也不属于下面的盘面；如果它表示空格的目标位置，请改为给出目标
errors-follows-bad-board = 这几行可能属于上面的盘面；如果不是，请在它们之前空一行
errors-not-ordinary = 这里只能使用从 1 开始的数字和一个空格
errors-broken-json = 这段 JSON 已损坏或不完整
errors-no-board-in-record = 这条记录没有“board”
errors-error-in-record = 这条记录没有盘面，只有一条错误：{ $error }
errors-bad-field =
    { $key ->
        [metric] “metric”应为 moves 或 pushes
       *[other] “{ $key }”应为文本、数字或列表
    }
errors-label-repeated = { $tile } 出现了不止一次
errors-some-tiles = { $count } 个 { $tile }
errors-other-tiles = 与目标相比，盘面多了 { $surplus }，少了 { $lacking }
errors-lacks-tiles = 与目标相比，盘面少了 { $lacking }
errors-bad-label = “{ $text }”不能写在滑块上；最多 { $most } 个可打印字符，且不能含有 :、=、# 或撇号
errors-not-one-blank = 盘面必须恰有一个空格，写作 0 或 _
errors-not-one-blank-in-goal = 目标必须有一个空格，写作 0 或 _，除非有 ? 给它留出位置
errors-any-in-board = ? 只能用在目标中
errors-unknown-tiles = 这个目标没有说明 ? 处放哪些滑块，所以还需要一个盘面
errors-two-goals = 这个盘面自带目标，却又给出了另一个；请去掉一个
errors-not-a-move = 第 { $place } 个字符处的“{ $text }”不是走法；走法可写作 ulld、DR2U、up left 或 4 3 2 1
errors-stray-number = 第 { $place } 个字符处的数字既不是方向后的次数（R2），也不是方向前的滑块（8 up）
errors-other-notation = 走法不符合所选的记法，或与其自带的说明矛盾
errors-too-many-ways = 看起来一样的滑块太多，无法确定指的是哪一块；请用方向写出走法，例如 ulld
errors-too-many-moves = 超过了 { $most } 步的上限
errors-distance-impossible = 任何 { $shape } 的盘面离这个目标都不超过 { $most } 步
errors-distance-above-limit = { $shape } 的盘面最多可选 { $most } 步：更远的距离需要太长时间来寻找和证明
errors-unsolvable = 所有排列中只有一半能滑到目标，而这个盘面属于另一半，就像 { $first } 和 { $second } 这样的两个滑块被抠出来对调过一样。
errors-parity-count =
    每次对调两格，排好盘面需要对调 { $swaps } 次（{ $swaps_parity ->
        [0] 偶数
       *[1] 奇数
    }），而空格离它的目标位置有 { $steps } 步（{ $steps_parity ->
        [0] 偶数
       *[1] 奇数
    }）。每走一步，这两个数都各变 1，所以只有两者奇偶性相同，才可能同时变为 0。
