// The pixels that a picture fills, with the board in their middle.
#pragma once

#include "games/picture/scene.hpp"

namespace crownhead::pictures {

// Whole pixels to a square, on boards of 3, 8, 10 and 12.
inline constexpr int board_pixels = 600;

inline constexpr picture::Colour margin_colour{0x3a3128};

struct Sheet {
  int width = board_pixels;
  int height = board_pixels;

  constexpr int left() const { return (width - board_pixels) / 2; }
  constexpr int top() const { return (height - board_pixels) / 2; }
};

inline constexpr Sheet square_sheet{};

// A link's preview is cut to this shape or to a square, and both leave the board whole.
inline constexpr Sheet wide_sheet{1200, 630};

}  // namespace crownhead::pictures
