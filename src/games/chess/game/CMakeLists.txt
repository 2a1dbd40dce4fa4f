crownhead_game(chess_game chess pgn)
