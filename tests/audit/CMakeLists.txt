crownhead_tests(audit test_club)
