#include "games/chinese/picture/figures.hpp"

#include <cmath>
#include <numbers>

#include "games/picture/paths.hpp"

namespace crownhead::chinese {
namespace {

using picture::Gradient;
using picture::Point;
using picture::Shape;
using Ink = picture::Colour;

struct Glass {
  std::string_view name;
  std::uint32_t rgb;
  double point_opacity;
  Ink mark_ink;
  std::string_view mark;
};

constexpr std::array<Glass, colours.size()> glasses{{
    {"red-peg", 0xd8322a, 0.3, {0xffffff, 0.88}, "M0-15a15 15 0 1 0 0 30 15 15 0 0 0 0-30"},
    {"yellow-peg", 0xf7bd13, 0.3, {0x4b3200, 0.88}, "M0-21 20 13h-40z"},
    {"green-peg", 0x1c9150, 0.3, {0xffffff, 0.88}, "M-15-15h30v30h-30z"},
    {"blue-peg", 0x2468d6, 0.42, {0xffffff, 0.88}, "M-6-20H6v14h14V6H6v14H-6V6h-14V-6h14z"},
    {"purple-peg",
     0x8a3fc0,
     0.3,
     {0xffffff, 0.88},
     "M0-23l6 15 16 1-12 10 4 16L0 10l-14 9 4-16-12-10 16-1z"},
    {"white-peg", 0xfdfcf8, 0.65, {0x3c3a38, 0.88}, "M0-22 16 0 0 22-16 0z"},
}};

constexpr std::uint32_t maple = 0xe3c28e;
constexpr std::uint32_t hole_brown = 0x6b4a2e;

Point point_at(Axial place, double lower = 0) {
  return {50.0 * place.across(), std::round(50 * std::numbers::sqrt3 * place.r) + lower};
}

std::string star_outline(double lower) {
  std::vector<Point> corners;
  for (const Colour turn : colours) {
    corners.push_back(point_at(seen_by(turn, {-centre_rows, tip_row}), lower));
    corners.push_back(point_at(seen_by(turn, {0, centre_rows}), lower));
  }
  return picture::polygon(corners);
}

// Strokes along the rows fill it: a fill would show through a stroke that is not opaque.
Shape tinted_point(Colour colour, Colour bottom) {
  std::vector<Point> holes;
  start_of(colour).for_each([&](Hole hole) { holes.push_back(centre_of(hole, bottom)); });
  std::string path;
  for (const Point from : holes) {
    for (const Point to : holes) {
      const bool is_next = std::hypot(to.x - from.x, to.y - from.y) < 110;
      if (is_next && from.x < to.x) path += picture::polyline(std::array{from, to});
    }
  }
  const Glass& glass = glasses[point_of(colour)];
  return {path, std::nullopt, Ink{glass.rgb, glass.point_opacity}, 92};
}

// The lines of one large triangle that are parallel to one of its sides, turned six ways.
std::string lattice() {
  std::string path;
  for (const Colour turn : colours) {
    for (int row = -centre_rows; row < tip_row; ++row) {
      path += picture::polyline(std::array{point_at(seen_by(turn, {-centre_rows, row})),
                                           point_at(seen_by(turn, {centre_rows - row, row}))});
    }
  }
  return path;
}

Shape dots_on(const Holes& holes, Colour bottom, Ink ink, double width, double lower = 0) {
  std::vector<Point> centres;
  holes.for_each(
      [&](Hole hole) { centres.push_back(point_at(seen_by(bottom, place_of(hole)), lower)); });
  return {picture::dots(centres), std::nullopt, ink, width};
}

}  // namespace

Point centre_of(Hole hole, Colour bottom) { return point_at(seen_by(bottom, place_of(hole))); }

picture::Figure board_figure(Colour bottom) {
  constexpr double half = half_of_the_board;
  const Gradient walnut{
      .from{0.16, -0.09}, .to{0.84, 1.09}, .stops{{0, {0x7d5236}}, {1, {0x5b3a25}}}};
  const Gradient grain{.from{0.42, 0.36}, .radius = 0.75, .stops{{0, {0xf6e5c3}}, {1, {maple}}}};
  std::vector<Shape> shapes{
      {picture::rectangle({-half, -half}, 2 * half, 2 * half), walnut},
      {picture::circle({}, half - 130), Ink{0x140800, 0.2}},
      {picture::circle({}, half - 100), std::nullopt, Ink{maple, 0.45}, 5},
      {star_outline(3), std::nullopt, Ink{0x1c0d03, 0.55}, 138},
      {star_outline(0), grain, grain, 126},
  };
  for (const Colour colour : colours) shapes.push_back(tinted_point(colour, bottom));
  shapes.push_back({lattice(), std::nullopt, Ink{hole_brown, 0.22}, 3});
  shapes.push_back(dots_on(goal_of(bottom), bottom, {glasses[point_of(bottom)].rgb}, 54));
  shapes.push_back(dots_on(star.all, bottom, {0xfffaeb, 0.7}, 36, 3));
  shapes.push_back(dots_on(star.all, bottom, {hole_brown}, 36));
  return {"board", std::move(shapes)};
}

picture::Figure peg_figure(Colour colour) {
  const Glass& glass = glasses[point_of(colour)];
  const Gradient shine{
      .from{0.36, 0.28},
      .radius = 0.78,
      .stops{{0, {0xffffff, 0.7}}, {0.28, {0xffffff, 0.1}}, {0.6, {0, 0}}, {1, {0, 0.42}}}};
  return {std::string(glass.name),
          {{picture::circle({4, 8}, 42), Ink{0x281404, 0.32}},
           {picture::circle({}, 42), Ink{glass.rgb}, Ink{0x1e0e02, 0.6}, 4},
           {picture::circle({}, 42), shine},
           {std::string(glass.mark), glass.mark_ink}}};
}

}  // namespace crownhead::chinese
