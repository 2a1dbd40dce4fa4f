// Whether a record is a legal game of draughts, and of which variant.
#pragma once

#include "games/draughts/records/guess.hpp"
#include "games/draughts/records/replay.hpp"

namespace crownhead::pdn {

// A game's variant is named by its GameType tag, else by its Variant tag, else by `fallback`.
// With none of these it is the one variant in which the main line is legal. A HouseRules tag
// then changes its rules.
class Checker final : public records::Checker {
 public:
  explicit Checker(const draughts::Variant* fallback = nullptr) : fallback_(fallback) {}

  const Replay& check(const records::Record& record) override;
  const Replay& identify(const records::Record& record) override;
  std::optional<records::Consensus> consensus() const override;
  records::Study study_of(const records::Record& record) const override;
  records::Trail trail() const override;

 private:
  std::optional<GameType> type_named_by(const records::Record& record);
  std::optional<GameType> infer(const records::Record& record);
  void adapt_type_to(const records::Record& record);

  const draughts::Variant* fallback_;
  Replay replay_;
  Evidence evidence_;
};

}  // namespace crownhead::pdn
