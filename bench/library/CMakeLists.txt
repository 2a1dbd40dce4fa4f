crownhead_benchmark(random_games chess draughts fmt::fmt)
