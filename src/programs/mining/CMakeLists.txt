crownhead_library(mining chess_review draughts_review duel uci)
