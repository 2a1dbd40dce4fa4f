crownhead_module(uci 262144 chess_review)
