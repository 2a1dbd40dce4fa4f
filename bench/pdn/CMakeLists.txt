crownhead_benchmark(pdn pdn benchmark::benchmark_main)
