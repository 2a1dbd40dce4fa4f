#include "server/service/throttle.hpp"

#include <gtest/gtest.h>

namespace crownhead::service {
namespace {

constexpr Rate twice_a_minute{2, 1min};
constexpr Instant noon = from_unix_ms(1'800'000'000'000);

TEST(Throttle, CountsEachKeyApartAndForgivesWithTime) {
  Throttle throttle;
  EXPECT_TRUE(throttle.take("ada", twice_a_minute, noon));
  EXPECT_TRUE(throttle.allows("ada", twice_a_minute, noon));
  EXPECT_TRUE(throttle.take("ada", twice_a_minute, noon));
  EXPECT_FALSE(throttle.allows("ada", twice_a_minute, noon));
  EXPECT_TRUE(throttle.take("bea", twice_a_minute, noon));
  EXPECT_FALSE(throttle.take("ada", twice_a_minute, noon + 29s));
  EXPECT_TRUE(throttle.take("ada", twice_a_minute, noon + 30s));
}

TEST(Throttle, AFloodOfKeysTakesBoundedMemoryAndShutsNobodyOut) {
  Throttle throttle;
  for (std::size_t key = 0; key < Throttle::most_keys + 1000; ++key) {
    ASSERT_TRUE(throttle.take(std::to_string(key), twice_a_minute, noon));
  }
  EXPECT_LE(throttle.keys(), Throttle::most_keys);
}

}  // namespace
}  // namespace crownhead::service
