// Whether a record is a legal game of chess or Chess960.
#pragma once

#include <optional>
#include <vector>

#include "games/chess/rules/position.hpp"
#include "games/records/replayer.hpp"

namespace crownhead::pgn {

using Step = records::Step<chess::Position, chess::Move>;

struct Replay : records::Replay {
  std::optional<chess::Variant> variant;
  std::vector<Step> steps;
};

// A game is of the variant that its Variant tag names, else of `fallback`. One whose FEN has
// rights to castle that only Chess960 allows is of that, unless a tag says "Standard".
class Checker final : public records::Checker {
 public:
  explicit Checker(chess::Variant fallback = chess::Variant::standard) : fallback_(fallback) {}

  const Replay& check(const records::Record& record) override;
  const Replay& identify(const records::Record& record) override;
  records::Study study_of(const records::Record& record) const override;
  records::Trail trail() const override;

 private:
  chess::Variant fallback_;
  Replay replay_;
};

// PGN has one only in a variation.
Error null_move_in_game();

}  // namespace crownhead::pgn
