crownhead_tests(pairing pairing)
