crownhead_tests(api api)
