link-share = 分享
link-name = 链接
link-invitation = 你能复原这个数字华容道吗？
link-solved = 我复原了这个数字华容道。
link-title = Slidestar · { $title }
link-against-par = { $score }，最少 { $par }
