// A picture of a board as a list of shapes, from which any kind of file can be written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace crownhead::picture {

// To the right, and down.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

struct Colour {
  std::uint32_t rgb = 0;
  double opacity = 1;
};

// Its lengths are fractions of the box around the shape's path.
struct Gradient {
  struct Stop {
    double offset = 0;
    Colour colour;
  };

  Point from;  // the centre, if it has a radius
  Point to;
  std::optional<double> radius;
  std::vector<Stop> stops;
};

using Paint = std::variant<Colour, Gradient>;

// The stroke is drawn over the fill, with round ends and corners.
struct Shape {
  std::string path;  // SVG path data
  std::optional<Paint> fill;
  std::optional<Paint> stroke;
  double stroke_width = 0;
};

// Figures of one name, such as "white-king", have the same shapes.
struct Figure {
  std::string name;
  std::vector<Shape> shapes;
  Point at;  // where the shapes' origin lies
};

// A square. Later figures lie over earlier ones.
struct Scene {
  double side = 0;
  std::vector<Figure> figures;
};

}  // namespace crownhead::picture
