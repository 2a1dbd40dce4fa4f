crownhead_tests(chess chess_review test_club)
