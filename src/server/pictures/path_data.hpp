// SVG path data as the lines and curves that a rasteriser takes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/picture/scene.hpp"

namespace crownhead::pictures {

struct Segment {
  enum class Kind { move, line, curve, close };

  Kind kind{};
  picture::Point to;
  picture::Point first_control;  // of a cubic curve
  picture::Point second_control;
};

// It knows the commands M, L, H, V, C, Q, A and Z in either case, and arcs whose axes are upright.
// None for anything else.
std::optional<std::vector<Segment>> read_path_data(std::string_view data);

}  // namespace crownhead::pictures
