picture-use = 把图片放到滑块上
picture-remove = 移除图片
picture-numbers = 在图片上显示数字
picture-show-whole = 显示完整图片
