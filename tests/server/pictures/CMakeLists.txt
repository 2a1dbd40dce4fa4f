crownhead_tests(pictures catalogue painters pictures)
