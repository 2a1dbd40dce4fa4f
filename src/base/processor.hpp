// The program runs on any x86-64, so instructions that the first ones lack are chosen at run time.
#pragma once

#ifdef __x86_64__
#define WITH_AVX2 gnu::target("popcnt,bmi,bmi2,avx2,fma")
#define WITH_AVX512                                                                    \
  gnu::target("popcnt,bmi,bmi2,avx2,fma,avx512f,avx512bw,avx512vnni,avx512vpopcntdq"), \
      clang::min_vector_width(512)
#else
#define WITH_AVX2
#define WITH_AVX512
#endif

// Part of its caller, so that it gets the caller's instructions and constants. The browser's build
// would rather be small.
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define HOT_PATH gnu::always_inline
#else
#define HOT_PATH
#endif

namespace crownhead {

// Code marked WITH_AVX2 runs on the usual one, and any that is no x86-64 counts as that.
enum class Processor { too_old, usual, avx512 };

inline Processor this_processor() {
#ifdef __x86_64__
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                        __builtin_cpu_supports("fma");
  if (!has_avx2) return Processor::too_old;
  const bool has_avx512 = __builtin_cpu_supports("avx512bw") &&
                          __builtin_cpu_supports("avx512vnni") &&
                          __builtin_cpu_supports("avx512vpopcntdq");
  if (has_avx512) return Processor::avx512;
#endif
  return Processor::usual;
}

}  // namespace crownhead
