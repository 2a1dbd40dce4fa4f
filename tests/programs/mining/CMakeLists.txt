crownhead_tests(mining catalogue mining)
