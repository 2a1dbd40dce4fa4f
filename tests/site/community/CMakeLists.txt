crownhead_tests(community community)
