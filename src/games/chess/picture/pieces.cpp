#include "games/chess/picture/pieces.hpp"

#include <map>

#include <fmt/core.h>

#include "base/text.hpp"

namespace crownhead::chess {

// Written by the build.
std::map<std::string_view, std::string_view> piece_files();

namespace {

std::string_view paths_of(Kind kind) {
  for (std::string_view table = piece_files().at("chess.tsv"); !table.empty();) {
    std::string_view row = take_until(table, '\n');
    if (take_until(row, '\t') == name_of(kind)) return row;
  }
  return {};
}

}  // namespace

picture::Figure piece_figure(Side side, Kind kind) {
  std::string_view paths = paths_of(kind);
  const std::string body(take_until(paths, '\t'));
  const std::string over(take_until(paths, '\t'));
  const std::string lines(paths);

  const bool is_white = side == Side::white;
  const picture::Colour ink{0x1d1712};
  const picture::Colour fill{is_white ? 0xfffaf0U : 0x37302bU};
  const picture::Shape details =
      is_white ? picture::Shape{lines, std::nullopt, ink, 2.8}
               : picture::Shape{lines + "M33 75h34", std::nullopt, picture::Colour{0xcfc2ae}, 2.4};
  return {fmt::format("{}-{}", is_white ? "white" : "black", name_of(kind)),
          {{body, fill, ink, 3.4}, {over, fill, ink, 3.4}, details}};
}

}  // namespace crownhead::chess
