crownhead_tests(review review)
