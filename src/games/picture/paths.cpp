#include "games/picture/paths.hpp"

#include <fmt/core.h>

namespace crownhead::picture {

std::string rectangle(Point corner, double width, double height) {
  return fmt::format("M{:g} {:g}h{:g}v{:g}h{:g}z", corner.x, corner.y, width, height, -width);
}

std::string rounded_rectangle(Point corner, double width, double height, double radius) {
  const auto bend = [&](double right, double down) {
    return fmt::format("a{0:g} {0:g} 0 0 1 {1:g} {2:g}", radius, right * radius, down * radius);
  };
  const double across = width - 2 * radius;
  const double down = height - 2 * radius;
  return fmt::format("M{:g} {:g}h{:g}{}v{:g}{}h{:g}{}v{:g}{}z", corner.x + radius, corner.y,
                     across, bend(1, 1), down, bend(-1, 1), -across, bend(-1, -1), -down,
                     bend(1, -1));
}

std::string ellipse(Point centre, double across, double down) {
  return fmt::format("M{0:g} {1:g}a{2:g} {3:g} 0 0 0 {4:g} 0 {2:g} {3:g} 0 0 0 {5:g} 0z",
                     centre.x - across, centre.y, across, down, 2 * across, -2 * across);
}

std::string circle(Point centre, double radius) { return ellipse(centre, radius, radius); }

std::string polyline(std::span<const Point> points) {
  std::string path;
  for (const auto [x, y] : points)
    path += fmt::format("{}{:g} {:g}", path.empty() ? 'M' : 'L', x, y);
  return path;
}

std::string polygon(std::span<const Point> points) { return polyline(points) + 'z'; }

std::string dots(std::span<const Point> points) {
  std::string path;
  for (const auto [x, y] : points) path += fmt::format("M{:g} {:g}h0", x, y);
  return path;
}

}  // namespace crownhead::picture
