// The path data of simple shapes.
#pragma once

#include <span>
#include <string>

#include "games/picture/scene.hpp"

namespace crownhead::picture {

std::string rectangle(Point corner, double width, double height);
std::string rounded_rectangle(Point corner, double width, double height, double radius);
std::string ellipse(Point centre, double across, double down);
std::string circle(Point centre, double radius);
std::string polyline(std::span<const Point> points);
std::string polygon(std::span<const Point> points);

// Strokes of no length, which their round ends turn into dots.
std::string dots(std::span<const Point> points);

}  // namespace crownhead::picture
