// Path data, by the rules of SVG 1.1, section 8.3.
#include "server/pictures/path_data.hpp"

#include <cmath>

#include <gmock/gmock.h>

namespace crownhead::pictures {
namespace {

using picture::Point;

std::vector<Point> ends_of(std::string_view data) {
  const auto segments = *read_path_data(data);
  std::vector<Point> ends(segments.size());
  std::ranges::transform(segments, ends.begin(), &Segment::to);
  return ends;
}

// The middle of each curve.
std::vector<Point> middles_of(std::string_view data) {
  const auto segments = *read_path_data(data);
  std::vector<Point> middles;
  for (std::size_t at = 1; at < segments.size(); ++at) {
    const Point from = segments[at - 1].to;
    const auto& [kind, to, first, second] = segments[at];
    middles.push_back({(from.x + 3 * first.x + 3 * second.x + to.x) / 8,
                       (from.y + 3 * first.y + 3 * second.y + to.y) / 8});
  }
  return middles;
}

TEST(PathData, NumbersRunTogetherAndCommandsRepeat) {
  EXPECT_EQ(ends_of("M1,2 3-4l.5.5 1 1H9v2zm1 1 1 1"), (std::vector<Point>{{1, 2},
                                                                           {3, -4},
                                                                           {3.5, -3.5},
                                                                           {4.5, -2.5},
                                                                           {9, -2.5},
                                                                           {9, -0.5},
                                                                           {1, 2},
                                                                           {2, 3},
                                                                           {3, 4}}));
}

TEST(PathData, ACurvesPointsAreAllRelativeToItsStart) {
  EXPECT_EQ(middles_of("M10 10c0 8 8 8 8 0"), (std::vector<Point>{{14, 16}}));
  EXPECT_EQ(middles_of("M10 10q6 12 12 0"), (std::vector<Point>{{16, 16}}));
}

TEST(PathData, AnArcsFlagsChooseAmongFour) {
  const std::map<std::string, std::pair<Point, std::size_t>> centres_and_quarters{
      {"0 0", {{50, 0}, 1}}, {"0 1", {{0, 25}, 1}}, {"1 0", {{0, 25}, 3}}, {"1 1", {{50, 0}, 3}}};
  for (const auto& [flags, expected] : centres_and_quarters) {
    const auto& [centre, quarters] = expected;
    const auto middles = middles_of("M0 0a50 25 0 " + flags + " 50 25");
    EXPECT_GE(middles.size(), quarters);
    for (const auto [x, y] : middles) {
      EXPECT_NEAR(std::hypot((x - centre.x) / 50, (y - centre.y) / 25), 1, 1e-6) << flags;
    }
  }
}

TEST(PathData, AnArcThatIsTooSmallGrowsToFit) {
  const Point top = ends_of("M0 0A1 1 0 0 1 20 0")[1];
  EXPECT_NEAR(top.x, 10, 1e-6);
  EXPECT_NEAR(top.y, -10, 1e-6);
}

TEST(PathData, WhatItDoesNotKnowIsRefused) {
  for (const char* data :
       {"L1 1", "M1", "M0 0S1 1 2 2", "M0 0z1", "M0 0a5 5 30 0 0 1 1", "Mnan 0"}) {
    EXPECT_FALSE(read_path_data(data)) << data;
  }
}

}  // namespace
}  // namespace crownhead::pictures
