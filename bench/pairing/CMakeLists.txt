crownhead_benchmark(pairing lobby benchmark::benchmark_main)
crownhead_benchmark(season lobby rating fmt::fmt)
target_sources(bench_season PRIVATE season_model.cpp)
