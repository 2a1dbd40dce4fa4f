#include <cmath>

#include "base/text.hpp"
#include "games/catalogue/pictures/painters.hpp"
#include "server/pictures/path_data.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

using namespace crownhead;
using fuzz::require;

bool reads_as_a_path(std::string_view data) {
  const auto segments = pictures::read_path_data(data);
  if (!segments) return false;
  for (const pictures::Segment& segment : *segments) {
    for (const picture::Point point :
         {segment.to, segment.first_control, segment.second_control}) {
      require(std::isfinite(point.x) && std::isfinite(point.y), "a path's points are numbers");
    }
  }
  return true;
}

}  // namespace

// Text that names no game is tried as path data.
int fuzz_picture(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  std::string_view lines = text;
  const auto line = [&] { return std::string(take_until(lines, '\n')); };
  const picture::Subject subject{line(), line(), line(), seat_at(size % 2)};
  const picture::Painter* painter = catalogue::painter_of(subject.game);
  if (painter == nullptr) {
    reads_as_a_path(text);
    return 0;
  }
  const auto scene = painter->paint(subject);
  if (!scene) {
    require(!scene.error().message.empty(), "a refusal names its cause");
    return 0;
  }
  for (const picture::Figure& figure : scene->figures) {
    require(std::min(figure.at.x, figure.at.y) >= 0 &&
                std::max(figure.at.x, figure.at.y) < scene->side,
            "figures are on the board");
    for (const picture::Shape& shape : figure.shapes) {
      require(reads_as_a_path(shape.path), "a scene can be drawn");
    }
  }
  return 0;
}
