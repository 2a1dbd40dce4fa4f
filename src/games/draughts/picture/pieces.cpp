#include "games/draughts/picture/pieces.hpp"

#include <fmt/core.h>

#include "games/picture/paths.hpp"

namespace crownhead::draughts {
namespace {

using picture::Colour;
using picture::ellipse;
using picture::Gradient;
using Shapes = std::vector<picture::Shape>;

struct Wood {
  Colour face_lit, face, edge_lit, edge, outline, rim, groove_lit, groove, crown;
};

constexpr Wood pale_wood{.face_lit{0xfffaf0},
                         .face{0xecdcba},
                         .edge_lit{0xe0c99c},
                         .edge{0xb2935f},
                         .outline{0x573e1e},
                         .rim{0xfffdf7},
                         .groove_lit{0xfffdf7},
                         .groove{0xc4a675},
                         .crown{0x96590f}};
constexpr Wood dark_wood{.face_lit{0x4d4644},
                         .face{0x221e1e},
                         .edge_lit{0x2e2928},
                         .edge{0x0f0d0d},
                         .outline{0x080606},
                         .rim{0x6f6662},
                         .groove_lit{0x665d59},
                         .groove{0x0b0909},
                         .crown{0xf0c25a}};

const Wood& wood_of(game::Side side) { return side == game::Side::white ? pale_wood : dark_wood; }

// In these, `middle` is how far down the middle of the top face lies.
void add_disc(Shapes& shapes, const Wood& wood, double middle, const std::string& shadow) {
  const Gradient shade{
      .from{0.5, 0.5}, .radius = 0.5, .stops{{0.78, {0x1a0d04, 0.5}}, {1, {0x1a0d04, 0}}}};
  const Gradient edge{.to{1, 0}, .stops{{0, wood.edge}, {0.35, wood.edge_lit}, {1, wood.edge}}};
  const Gradient face{.to{0.35, 1}, .stops{{0, wood.face_lit}, {1, wood.face}}};
  shapes.push_back({shadow, shade});
  shapes.push_back(
      {fmt::format("M10 {:g}v9a40 35 0 0 0 80 0v-9z", middle), edge, wood.outline, 1.4});
  shapes.push_back({ellipse({50, middle}, 40, 35), face, wood.outline, 1.4});
  shapes.push_back({ellipse({50, middle}, 38.4, 33.4), std::nullopt, wood.rim, 1.4});
}

void add_groove(Shapes& shapes, const Wood& wood, double middle, double radius) {
  const double down = radius * 7 / 8;
  shapes.push_back(
      {ellipse({50, middle + 1.5}, radius, down), std::nullopt, wood.groove_lit, 1.8});
  shapes.push_back({ellipse({50, middle}, radius, down), std::nullopt, wood.groove, 1.8});
}

void add_crown(Shapes& shapes, const Wood& wood, double middle) {
  const std::string crown =
      fmt::format("M32 {:g}l-5-20 13.5 9 9.5-17 9.5 17 13.5-9-5 20zm1 5.5h34v3h-34z", middle + 9);
  const std::string pearls = picture::circle({26.5, middle - 13}, 2.4) +
                             picture::circle({50, middle - 21.5}, 2.4) +
                             picture::circle({73.5, middle - 13}, 2.4);
  shapes.push_back({crown, wood.crown, wood.crown, 2});
  shapes.push_back({pearls, wood.crown, wood.crown, 2});
}

Shapes man_shapes(game::Side side, double middle) {
  Shapes shapes;
  const Wood& wood = wood_of(side);
  add_disc(shapes, wood, middle, ellipse({51, middle + 12}, 46, 41));
  add_groove(shapes, wood, middle, 28);
  if (side == game::Side::white) {
    add_groove(shapes, wood, middle, 16);
  } else {
    shapes.push_back({ellipse({50, middle + 1.3}, 8, 7), wood.groove_lit});
    shapes.push_back({ellipse({50, middle}, 8, 7), Colour{0x151212}});
  }
  return shapes;
}

}  // namespace

picture::Figure man_figure(game::Side side) {
  return {side == game::Side::white ? "white-man" : "black-man", man_shapes(side, 45)};
}

picture::Figure king_figure(game::Side side) {
  constexpr double upper = 39;
  Shapes shapes = man_shapes(side, 50);
  add_disc(shapes, wood_of(side), upper, ellipse({50, upper + 10}, 41, 38));
  add_crown(shapes, wood_of(side), upper);
  return {side == game::Side::white ? "white-king" : "black-king", std::move(shapes)};
}

}  // namespace crownhead::draughts
