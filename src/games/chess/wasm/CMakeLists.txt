crownhead_module(chess 65536 chess)
