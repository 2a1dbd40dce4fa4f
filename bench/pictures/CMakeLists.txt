crownhead_benchmark(pictures painters pictures benchmark::benchmark)
