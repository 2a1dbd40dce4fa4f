#include "tests/server/simulation/campaign/view.hpp"

#include "games/catalogue/catalogue.hpp"
#include "tests/server/simulation/world/world.hpp"

namespace crownhead::simulation {

View::View(const json::object& snapshot, PlayerId its_viewer)
    : viewer(its_viewer),
      is_slow(text_of(snapshot.at("clock")).ends_with('d')),
      game_(must(game::find(catalogue::games(), text_of(snapshot.at("game"))))) {
  for (const json::value& move : snapshot.at("moves").as_array()) moves.push_back(text_of(move));
  take_status(snapshot);
  replay_from(snapshot.at("start_fen"));
}

void View::take(const json::object& event) {
  take_status(event);
  if (event.at("kind") == "moved") moves.push_back(text_of(event.at("move")));
  if (const json::value* start = event.if_contains("start_fen")) {
    replay_from(*start);
  } else if (event.at("kind") == "moved") {
    play(moves.back());
  } else if (event.at("kind") == "withdrew") {
    state->withdraw(seat_at(event.at("seat").as_int64()));
  }
}

bool View::may(std::string_view action) const {
  return std::ranges::any_of(actions, [&](const auto& one) { return one.as_string() == action; });
}

void View::replay_from(const json::value& start) {
  state = must(game_->start(start.is_null() ? "" : text_of(start), seats_.size()));
  for (std::size_t ply = 0; ply <= moves.size(); ++ply) {
    for (std::size_t at = 0; at < seats_.size(); ++at) {
      const json::value& out = seats_[at].at("withdrawn");
      if (!out.is_null() && out.at("ply") == ply) state->withdraw(seat_at(at));
    }
    if (ply < moves.size()) play(moves[ply]);
  }
}

void View::play(const std::string& move) const { state->play(must(state->judge(move)).move); }

void View::take_status(const json::object& fields) {
  seq = fields.at("seq").as_int64();
  phase = text_of(fields.at("phase"));
  takes_bets = fields.at("backing_plies") != 0;
  if (const json::value* seats = fields.if_contains("seats")) {
    seats_ = seats->as_array();
    seat.reset();
    for (std::size_t at = 0; at < seats_.size(); ++at) {
      if (seats_[at].at("id") != number_of(viewer)) continue;
      seat = seat_at(at);
      withdrawn = !seats_[at].at("withdrawn").is_null();
    }
  }
  actions = seat ? fields.at("actions").at(index_of(*seat)).as_array() : json::array();
}

}  // namespace crownhead::simulation
