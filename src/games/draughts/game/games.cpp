#include "games/draughts/game/games.hpp"

#include <algorithm>
#include <utility>

#include "games/draughts/game/ballots.hpp"
#include "games/draughts/records/writer.hpp"
#include "games/draughts/rules/endings.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/generator/chart.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/moves.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/draughts/rules/perft.hpp"
#include "games/draughts/rules/position_history.hpp"
#include "games/draughts/rules/variants.hpp"
#include "games/game/move_tree.hpp"

namespace crownhead::draughts {
namespace {

class DraughtsState final : public game::State {
 public:
  DraughtsState(const Variant& variant, const Position& start, game::Edition edition)
      : history_(variant, start, edition) {}

  std::unique_ptr<game::State> clone() const override {
    return std::make_unique<DraughtsState>(*this);
  }

  Seat turn() const override { return seat_of(variant(), now().turn); }
  std::string position() const override { return write_fen(variant(), now()); }
  std::optional<game::Outcome> outcome() const override { return history_.outcome(); }
  std::optional<int> plies_to_draw() const override { return history_.plies_to_draw(); }

  std::vector<std::string> legal_moves() const override {
    if (outcome()) return {};
    if (legal_.empty()) legal_ = legal_move_texts(variant(), now());
    return legal_;
  }

  Result<game::Verdict> judge(std::string_view text) const override {
    const auto move = read_move(variant(), now(), text);
    if (!move) return move.error();
    judged_ = {std::string(text), *move};
    return game::Verdict{move_text(variant(), now(), *move), history_.outcome_after(*move)};
  }

  bool is_tangled() const override { return draughts::is_tangled(variant(), now()); }

  bool is_tangled_after(std::string_view text) const override {
    return draughts::is_tangled(variant(), draughts::play(variant(), now(), move_of(text)));
  }

  void play(std::string_view text) override {
    history_.play(move_of(text));
    judged_.reset();
    legal_.clear();
  }

 private:
  const Variant& variant() const { return history_.variant(); }
  const Position& now() const { return history_.position(); }

  Move move_of(std::string_view text) const {
    const bool known = judged_ && judged_->first == text;
    return known ? judged_->second : *read_move(variant(), now(), text);
  }

  PositionHistory history_;
  mutable std::optional<std::pair<std::string, Move>> judged_;  // as it is usually played next
  mutable std::vector<std::string> legal_;  // kept, as a contrived position's are slow to spell
};

// The draw rules play no part, as in published counts.
class DraughtsTree final : public game::MoveTree {
 public:
  DraughtsTree(const Variant& variant, const Position& root, std::vector<Error> warnings = {})
      : variant_(variant), root_(root), warnings_(std::move(warnings)) {}

  Branches branches() const override {
    Branches next;
    for (const Move& move : legal_moves(variant_, root_)) {
      next.push_back(std::make_unique<DraughtsTree>(variant_, play(variant_, root_, move)));
    }
    return next;
  }

  std::uint64_t count(int depth) const override { return perft(variant_, root_, depth); }
  std::vector<std::string> warnings() const override {
    std::vector<std::string> texts(warnings_.size());
    std::ranges::transform(warnings_, texts.begin(), &Error::message);
    return texts;
  }

 private:
  const Variant& variant_;
  Position root_;
  std::vector<Error> warnings_;
};

constexpr game::RecordFormat pdn_format{"pdn", "application/x-draughts-pdn", pdn::write};

class DraughtsGame final : public game::Game {
 public:
  explicit DraughtsGame(const Variant& variant)
      : Game({.id = variant.id,
              .name = variant.name,
              .alias = variant.alias,
              .endings = ending::all_in(variant),
              .rating_family = "overall",
              .options = house_rules_for(variant),
              .record_format = &pdn_format}),
        variant_(variant) {}

  std::span<const std::string_view> ballots() const override { return ballots_of(variant_.id); }

  Result<std::unique_ptr<game::MoveTree>> move_tree(std::string_view fen) const override {
    auto reading = read_start(fen);
    if (!reading) return reading.error();
    return {std::make_unique<DraughtsTree>(variant_, reading->position, reading->warnings)};
  }

 private:
  std::string_view name_side(Seat seat, std::size_t /*seats*/) const override {
    return name_of(side_of(variant_, seat));
  }

  Result<std::unique_ptr<game::State>> set_up(std::string_view fen, std::size_t seats,
                                              game::Edition edition) const override {
    return set_up_with({}, fen, seats, edition);
  }

  Result<std::unique_ptr<game::State>> set_up_with(std::span<const std::string> options,
                                                   std::string_view fen, std::size_t /*seats*/,
                                                   game::Edition edition) const override {
    const auto reading = read_start(fen);
    if (!reading) return reading.error();
    const Variant& rules = **with_house_rules(variant_, options);
    return {std::make_unique<DraughtsState>(rules, reading->position, edition)};
  }

  Result<FenReading> read_start(std::string_view fen) const {
    return fen.empty() ? FenReading{start_position(variant_)} : read_fen(variant_, fen);
  }

  const Variant& variant_;
};

template <std::size_t... Index>
game::Catalogue catalogue(std::index_sequence<Index...>) {
  static const std::array games{DraughtsGame(*variants[Index])...};
  static const std::array<const game::Game*, games.size()> pointers{&games[Index]...};
  return pointers;
}

}  // namespace

game::Catalogue games() { return catalogue(std::make_index_sequence<variants.size()>()); }

}  // namespace crownhead::draughts
