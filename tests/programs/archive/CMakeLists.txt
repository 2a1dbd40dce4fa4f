crownhead_tests(archive archive pdn)
