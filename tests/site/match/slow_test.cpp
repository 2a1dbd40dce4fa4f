#include "site/match/slow.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "site/match/holiday.hpp"

namespace crownhead::match {
namespace {

using namespace std::chrono;

constexpr Instant noon = sys_days{2027y / March / 1} + 12h;
constexpr Wait three_days{Seat{0}, 4, noon, 72h};

TEST(SlowDeadline, IsPutBackOnlyByWhatFallsWithinTheTurn) {
  EXPECT_EQ(deadline_of(three_days, {}, {}), noon + 72h);
  const Stoppages outages{
      {noon - 9h, noon - 8h}, {noon - 1h, noon + 2h}, {noon + 74h, noon + 99h}};
  EXPECT_EQ(deadline_of(three_days, outages, {}), noon + 74h);
}

TEST(SlowDeadline, AnOutageDuringAHolidayCountsOnce) {
  const Stoppages holidays{{noon + 24h, noon + 48h}};
  const Stoppages outages{{noon + 30h, noon + 31h}, {noon + 47h, noon + 50h}};
  EXPECT_EQ(deadline_of(three_days, outages, holidays), noon + 72h + 26h);
}

TEST(SlowDeadline, AgreesWithCountingTheHoursOneByOne) {
  Random random(22);
  const auto some = [&] {
    Stoppages stoppages(random.below(5));
    for (auto& [from, to] : stoppages) {
      from = noon - 20h + hours{random.below(150)};
      to = from + hours{1 + random.below(40)};
    }
    return stoppages;
  };
  for (int round = 0; round < 500; ++round) {
    const Stoppages outages = some();
    const Stoppages holidays = some();
    Instant hour = noon;
    for (int counted = 0; counted < 72; hour += 1h) {
      const auto covers = [&](const Stoppage& one) { return one.from <= hour && hour < one.to; };
      if (std::ranges::none_of(outages, covers) && std::ranges::none_of(holidays, covers))
        ++counted;
    }
    ASSERT_EQ(deadline_of(three_days, outages, holidays), hour);
  }
}

TEST(SlowDeadline, IsWarnedOfWithAQuarterOfTheTimeLeftButAtMostADay) {
  EXPECT_EQ(warning_of(three_days, noon + 72h, 24h), noon + 54h);
  EXPECT_EQ(warning_of({Seat{0}, 4, noon, days{14}}, noon + days{14}, 24h), noon + days{13});
}

TEST(Holiday, CountsWholeDaysAgainstTheYearInWhichItBegan) {
  const Instant eve = sys_days{2026y / December / 31};
  const Stoppages taken{{eve, eve + days{10}}, {noon - days{5}, noon - days{3} + 1ms}};
  EXPECT_EQ(holiday_days_left(taken, noon, 24h), 27);
  EXPECT_EQ(plan_holiday(taken, 27, noon, 24h)->to, noon + days{27});
  EXPECT_EQ(plan_holiday(taken, 28, noon, 24h).error().code, "too_many");
}

}  // namespace
}  // namespace crownhead::match
