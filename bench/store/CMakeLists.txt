crownhead_benchmark(store store benchmark::benchmark_main)
target_sources(bench_store PRIVATE "${PROJECT_SOURCE_DIR}/tests/store/site.cpp")
