crownhead_benchmark(store test_site benchmark::benchmark_main)
