// Any position as an SVG or PNG file.

#include "games/catalogue/pictures/painters.hpp"
#include "server/http/caller.hpp"
#include "server/http/gzip.hpp"
#include "server/http/player_views.hpp"
#include "server/http/routes.hpp"
#include "server/pictures/png.hpp"
#include "server/pictures/svg.hpp"

namespace crownhead::http {
namespace {

Result<picture::Scene> scene_in_query(const Call& call, const game::Game& game) {
  const picture::Painter* painter = catalogue::painter_of(game.id());
  if (painter == nullptr) {
    return Error{"not_found", std::string(game.name()) + " has no board to show."};
  }
  const auto side = call.choice_query("side", side_names);
  if (!side) return side.error();
  return painter->paint({.game = std::string(game.id()),
                         .fen = std::string(call.query("fen")),
                         .move = std::string(call.query("move")),
                         .bottom = seat_at(side->value_or(0))});
}

// The address says all that is in the picture, but a later version may draw it differently.
net::Response picture_response(const Call& call, std::string type, std::string file) {
  const bool is_closed = call.context.settings.site.is_invite_only;
  return {
      .content_type = std::move(type),
      .body = std::move(file),
      .headers = {{"Cache-Control",
                   is_closed ? "private, max-age=604800" : "public, max-age=604800"},
                  {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"}},
  };
}

Answer show_picture(const Call& call) {
  if (const auto admitted = let_in(call); !admitted) return admitted.error();
  const std::string_view name = call.parameters[0];
  if (!name.ends_with(".svg") && !name.ends_with(".png")) {
    return Error{"not_found", "A picture's name is a game's id with .svg or .png."};
  }
  const auto game = game::find(call.context.games, name.substr(0, name.rfind('.')));
  if (!game) return game.error();
  const auto shape =
      call.choice_query("shape", std::to_array<std::string_view>({"square", "wide"}));
  if (!shape) return shape.error();
  const auto scene = scene_in_query(call, **game);
  if (!scene) return scene.error();

  const pictures::Sheet sheet = *shape == 1 ? pictures::wide_sheet : pictures::square_sheet;
  if (name.ends_with(".svg")) {
    std::string file = pictures::svg_of(*scene, sheet, (*game)->name());
    return compressed(call.request, picture_response(call, "image/svg+xml", std::move(file)));
  }
  if (const auto allowed = allow_png(call); !allowed) return allowed.error();
  return picture_response(call, "image/png", pictures::png_of(*scene, sheet));
}

}  // namespace

Routes picture_routes() { return {{"GET", "/pictures/{}", show_picture}}; }

}  // namespace crownhead::http
