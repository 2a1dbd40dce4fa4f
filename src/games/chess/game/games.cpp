#include "games/chess/game/games.hpp"

#include "games/chess/records/writer.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/history.hpp"
#include "games/chess/rules/material.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/chess/rules/setup.hpp"
#include "games/game/move_tree.hpp"

namespace crownhead::chess {
namespace {

class ChessState final : public game::State {
 public:
  explicit ChessState(const Position& start) : history_(start), outcome_(history_.outcome()) {}

  std::unique_ptr<game::State> clone() const override {
    return std::make_unique<ChessState>(*this);
  }

  Seat turn() const override { return seat_of(now().turn); }
  std::string position() const override { return write_fen(now()); }
  std::optional<game::Outcome> outcome() const override { return outcome_; }
  std::optional<int> plies_to_draw() const override { return history_.plies_to_draw(); }

  std::vector<std::string> legal_moves() const override {
    std::vector<std::string> texts;
    if (outcome_) return texts;
    const MoveList moves = chess::legal_moves(now());
    texts.reserve(moves.size());
    for (const Move& move : moves) texts.push_back(san_of(now(), move));
    return texts;
  }

  Result<game::Verdict> judge(std::string_view text) const override {
    const auto move = read_move(now(), text);
    if (!move) return move.error();
    return game::Verdict{san_of(now(), *move), history_.after(*move).outcome()};
  }

  void play(std::string_view text) override {
    history_.play(*read_move(now(), text));
    outcome_ = history_.outcome();
  }

  // Laws of Chess, 6.9. One who stays away could as well have let their flag fall.
  bool is_drawn_by(game::Exit exit, Seat leaver) const override {
    return exit != game::Exit::resigned && !could_mate(now(), opponent_of(side_of(leaver)));
  }

 private:
  const Position& now() const { return history_.position(); }

  History history_;
  std::optional<game::Outcome> outcome_;
};

class ChessTree final : public game::MoveTree {
 public:
  explicit ChessTree(const Position& root) : root_(root) {}

  Branches branches() const override {
    Branches next;
    for (const Move& move : legal_moves(root_)) {
      next.push_back(std::make_unique<ChessTree>(play(root_, move)));
    }
    return next;
  }

  std::uint64_t count(int depth) const override { return perft(root_, depth); }

 private:
  Position root_;
};

constexpr game::RecordFormat pgn_format{"pgn", "application/x-chess-pgn", pgn::write};

class ChessGame final : public game::Game {
 public:
  ChessGame(Variant variant, std::string_view name, game::Start start)
      : Game({.id = id_of(variant),
              .name = name,
              .endings = ending::all,
              .rating_family = id_of(variant),
              .start = start,
              .record_format = &pgn_format}),
        variant_(variant) {}

  std::string draw(const game::Seed& seed, std::size_t /*seats*/,
                   std::span<const std::string> /*options*/) const override {
    game::Seed rest = seed;
    return write_fen(start_position(static_cast<int>(rest.take_below(chess960_starts))));
  }

  Result<std::unique_ptr<game::MoveTree>> move_tree(std::string_view fen) const override {
    const auto position = read_fen(variant_, fen);
    if (!position) return position.error();
    return {std::make_unique<ChessTree>(*position)};
  }

 private:
  std::string_view name_side(Seat seat, std::size_t /*seats*/) const override {
    return name_of(side_of(seat));
  }

  Result<std::unique_ptr<game::State>> set_up(std::string_view fen, std::size_t /*seats*/,
                                              game::Edition /*edition*/) const override {
    const auto position = read_fen(variant_, fen);
    if (!position) return position.error();
    return {std::make_unique<ChessState>(*position)};
  }

  Variant variant_;
};

}  // namespace

game::Catalogue games() {
  static const ChessGame standard(Variant::standard, "Chess", game::Start::fixed);
  static const ChessGame chess960(Variant::chess960, "Chess960", game::Start::drawn);
  static const std::array<const game::Game*, 2> both{&standard, &chess960};
  return both;
}

}  // namespace crownhead::chess
