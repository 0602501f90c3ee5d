### Sharing a puzzle.

link-share = Share
link-name = Link
link-invitation = Can you solve this sliding puzzle?
link-solved = I solved this sliding puzzle.
link-title = Slidestar · { $title }
link-against-par = { $score }, par { $par }
