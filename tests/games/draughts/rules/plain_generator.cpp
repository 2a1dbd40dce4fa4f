#include "tests/games/draughts/rules/plain_generator.hpp"

#include <algorithm>

#include "games/draughts/rules/house_rules.hpp"

namespace crownhead::draughts {
namespace {

using Way = Coordinates;

Coordinates operator+(Coordinates place, Way way) {
  return {place.row + way.row, place.column + way.column};
}

class PlainGenerator {
 public:
  PlainGenerator(const Variant& variant, const Position& position)
      : variant_(variant), position_(position), house_rules_(house_rules_of(variant)) {}

  std::vector<PlainRoute> routes() {
    if (is("breakthrough") && !position_.kings.empty()) return {};
    for (const Square from : position_.pieces(position_.turn)) {
      capture_on({.path = {from}, .king = position_.kings.contains(from)});
    }
    if (found_.empty() || has("optional_capture")) {
      for (const Square from : position_.pieces(position_.turn)) step_from(from);
      return found_;
    }
    std::vector<int> best;
    for (const PlainRoute& route : found_) best = std::max(best, merit(route));
    std::erase_if(found_, [&](const PlainRoute& route) { return merit(route) != best; });
    return found_;
  }

 private:
  struct Walk {
    std::vector<Square> path;
    std::vector<Square> taken{};
    bool king;
    Way last{};
  };

  bool is(std::string_view id) const { return variant_.id == id; }
  bool has(std::string_view rule) const { return std::ranges::count(house_rules_, rule) != 0; }
  bool is_frisian() const { return is("frisian") || is("frysk"); }
  bool has_short_kings() const { return is("english") || is("italian"); }
  bool kings_fly() const { return !has_short_kings() || has("flying_kings"); }
  bool is_backward(Way way) const {
    return position_.turn == Side::white ? way.row > 0 : way.row < 0;
  }

  bool men_take_backward() const {
    if (has("backward_capture")) return true;
    return !has_short_kings() && !is("spanish") && !is("czech") && !is("turkish") && !is("thai");
  }

  bool is_on_far_row(Square square) const {
    const int far_row = position_.turn == Side::white ? 0 : variant_.board.size() - 1;
    return variant_.board.coordinates_of(square).row == far_row;
  }

  std::vector<Way> usual_ways() const {
    if (is("turkish") || is("dameo")) return {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
  }

  std::vector<Way> step_ways() const {
    std::vector<Way> ways = usual_ways();
    if (is("dameo")) ways.insert(ways.end(), {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});
    return ways;
  }

  std::vector<Way> capture_ways() const {
    std::vector<Way> ways = usual_ways();
    if (is_frisian()) ways.insert(ways.end(), {{-2, 0}, {2, 0}, {0, -2}, {0, 2}});
    return ways;
  }

  // The squares from this one to the edge.
  std::vector<Square> line(Square from, Way way) const {
    std::vector<Square> squares;
    Coordinates place = variant_.board.coordinates_of(from) + way;
    for (; variant_.board.square_at(place); place = place + way) {
      squares.push_back(*variant_.board.square_at(place));
    }
    return squares;
  }

  static bool has_taken(const Walk& walk, Square square) {
    return std::ranges::count(walk.taken, square) != 0;
  }

  bool is_free(const Walk& walk, Square square) const {
    return square == walk.path.front() || !position_.occupied().contains(square) ||
           ((is("turkish") || is("thai")) && has_taken(walk, square));
  }

  bool may_take(const Walk& walk, Square square) const {
    if (is("italian") && !walk.king && position_.kings.contains(square)) return false;
    return position_.pieces(opponent_of(position_.turn)).contains(square) &&
           !has_taken(walk, square);
  }

  // One walk for each landing square.
  std::vector<Walk> jumps(const Walk& walk, Way way) const {
    if (!walk.king && is_backward(way) && !men_take_backward()) return {};
    if (is("turkish") && walk.last + way == Way{0, 0}) return {};
    const bool flies = walk.king && kings_fly();
    const std::vector<Square> squares = line(walk.path.back(), way);
    std::size_t victim = 0;
    while (flies && victim < squares.size() && is_free(walk, squares[victim])) ++victim;
    if (victim == squares.size() || !may_take(walk, squares[victim])) return {};

    std::vector<Walk> walks;
    for (std::size_t to = victim + 1; to < squares.size() && is_free(walk, squares[to]); ++to) {
      Walk& next = walks.emplace_back(walk);
      next.path.push_back(squares[to]);
      next.taken.push_back(squares[victim]);
      next.king = walk.king || (is("russian") && is_on_far_row(squares[to]));
      next.last = way;
      if (!flies || is("thai")) break;
    }
    return walks;
  }

  bool capture_on(const Walk& walk) {
    bool jumped = false;
    for (const Way way : capture_ways()) {
      const std::vector<Walk> landings = jumps(walk, way);
      bool went_on = false;
      for (const Walk& landing : landings) went_on = capture_on(landing) || went_on;
      if (!went_on) std::ranges::for_each(landings, [&](const Walk& end) { finish(end); });
      jumped = jumped || !landings.empty();
    }
    return jumped;
  }

  void step_from(Square from) {
    const bool king = position_.kings.contains(from);
    for (const Way way : step_ways()) {
      if (!king && is_backward(way)) continue;
      if (!king && is("dameo") && way.row == 0) continue;
      for (const Square to : line(from, way)) {
        const bool is_own_man = (position_.pieces(position_.turn) - position_.kings).contains(to);
        if (!king && is("dameo") && is_own_man) continue;
        if (position_.occupied().contains(to)) break;
        finish({.path = {from, to}, .king = king});
        if (!king || !kings_fly()) break;
      }
    }
  }

  void finish(const Walk& walk) {
    Move move{.taken = {}, .from = walk.path.front(), .to = walk.path.back()};
    move.crowns = !position_.kings.contains(move.from) && (walk.king || is_on_far_row(move.to));
    for (const Square square : walk.taken) move.taken.insert(square);
    found_.push_back({move, walk.path, walk.taken});
  }

  // Compared from the left.
  std::vector<int> merit(const PlainRoute& route) const {
    const int pieces = route.move.taken.size();
    const int kings = (route.move.taken & position_.kings).size();
    const int by_king = position_.kings.contains(route.move.from) ? 1 : 0;
    if (is("english") || is("russian") || is("pool") || is("thai")) return {};
    if (is("czech")) return {by_king};
    if (is("spanish")) return {pieces, kings};
    if (is_frisian()) return {100 * (pieces - kings) + 199 * kings, by_king};
    if (!is("italian")) return {pieces};
    std::vector<int> merit{pieces, by_king, kings};
    for (const Square taken : route.taken)
      merit.push_back(position_.kings.contains(taken) ? 1 : 0);
    return merit;
  }

  const Variant& variant_;
  const Position& position_;
  std::vector<std::string> house_rules_;
  std::vector<PlainRoute> found_;
};

}  // namespace

std::vector<PlainRoute> plain_routes(const Variant& variant, const Position& position) {
  return PlainGenerator(variant, position).routes();
}

Position plain_play(Position position, const Move& move) {
  const bool king = move.crowns || position.kings.contains(move.from);
  const SquareSet emptied = move.taken | SquareSet::of(move.from);
  position.white = position.white - emptied;
  position.black = position.black - emptied;
  position.kings = position.kings - emptied;
  (position.turn == Side::white ? position.white : position.black).insert(move.to);
  if (king) position.kings.insert(move.to);
  position.turn = opponent_of(position.turn);
  return position;
}

}  // namespace crownhead::draughts
