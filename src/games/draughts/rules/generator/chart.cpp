#include "games/draughts/rules/generator/chart.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "games/draughts/rules/generator/dispatch.hpp"
#include "games/draughts/rules/generator/stand_table.hpp"
#include "games/draughts/rules/house_rules.hpp"

namespace crownhead::draughts {
namespace {

constexpr std::size_t stands_worth_keeping = 200;
constexpr std::size_t paths_worth_keeping = 4;  // each move that is spelled asks again
constexpr std::size_t charts_kept = 16;

// Roughly, by their times.
constexpr std::size_t jumps_per_stand = 8;
constexpr std::size_t jumps_per_path = 200;

template <typename Bits>
using Layer = std::vector<Stand<Bits>>;

template <typename Bits>
Stand<Bits128> widened(const Stand<Bits>& stand) {
  return {stand.squares, stand.taken, stand.king, stand.heading, stand.king_order};
}

// Makes all the first jumps of one piece, then all the second ones, and so on.
template <typename Bits>
class Sweep {
 public:
  // Only this, the costly part, is compiled for each variant. It breaks off past `most_stands`.
  template <typename Rules>
  Sweep(const Rules& rules, const Position& position, Square from, std::size_t most_stands)
      : capturer_(OpenRules(rules.variant(), rules.side()), placement_of<Bits128>(position),
                  bit_of<Bits128>(from)) {
    const Capturer<Rules> capturer(rules, placement_of<Bits>(position), bit_of<Bits>(from));
    StandTable<Bits> table;
    const auto add = [&](const Stand<Bits>& next) { table.add(rules.variant(), next); };
    layers_.push_back({capturer.start()});
    while (!layers_.back().empty()) {
      size_ += layers_.back().size();
      if (size_ > most_stands) return;
      for (const Stand<Bits>& stand : layers_.back()) {
        if (!capturer.for_each_jump(stand, add) && stand.taken != 0)
          end(stand, capturer.rank(stand));
      }
      layers_.push_back(table.release());
    }
  }

  std::size_t size() const { return size_; }
  Rank rank() const { return rank_; }

  std::size_t captures() const {
    std::size_t captures = 0;
    for (const Stand<Bits>& end : ends_) captures += count(end.squares);
    return captures;
  }

  [[gnu::noinline]] void enter_in(Chart& chart) const {
    if (rank_ < chart.rank) return;
    if (rank_ > chart.rank) chart = {.rank = rank_};
    for (const Stand<Bits>& end : ends_) {
      for (const Square to : SquareSet{end.squares}) {
        const Move move = capturer_.move_to(widened(end), to);
        if (!chart.paths.contains(move)) chart.paths.emplace(move, path_to(end, to));
      }
    }
  }

 private:
  void end(const Stand<Bits>& stand, Rank rank) {
    if (rank < rank_) return;
    if (rank > rank_) ends_.clear();
    rank_ = rank;
    ends_.push_back(stand);
  }

  std::vector<Square> path_to(Stand<Bits> stand, Square to) const {
    std::vector<Square> path(count(stand.taken) + 1, to);
    for (std::size_t hop = path.size() - 1; hop > 0; --hop) {
      for (const Stand<Bits>& before : layers_[hop - 1]) {
        if ((before.taken & ~stand.taken) != 0) continue;
        const auto from = take_off(before, stand, path[hop]);
        if (!from) continue;
        path[hop - 1] = *from;
        stand = before;
        break;
      }
    }
    return path;
  }

  // The square of `before` from which a jump leads to `stand` on `to`. Of several in a line it is
  // the farthest back, so a king that goes straight on has stopped right behind the last piece.
  std::optional<Square> take_off(const Stand<Bits>& before, const Stand<Bits>& stand,
                                 Square to) const {
    std::optional<Square> found;
    for (const Square from : SquareSet{before.squares}) {
      const auto consider = [&](const Stand<Bits128>& next) {
        const bool leads_there = SquareSet{next.squares}.contains(to) &&
                                 are_alike(capturer_.variant(), next, widened(stand));
        if (leads_there && (!found || next.heading < 0)) found = from;
      };
      capturer_.for_each_jump(widened(before).on(bit_of<Bits128>(from)), consider);
    }
    return found;
  }

  Capturer<OpenRules> capturer_;
  std::vector<Layer<Bits>> layers_;  // by the number of jumps made
  Layer<Bits> ends_;
  Rank rank_ = 0;
  std::size_t size_ = 0;
};

// On 50 squares or fewer, four directions never make for more than a few thousand stands.
template <typename Rules>
constexpr bool is_worth_compiling = false;

template <const Variant& Game, Side Mover>
constexpr bool is_worth_compiling<FixedRules<Game, Mover>> = Game.board.square_count() > 50 ||
                                                             capture_directions(Game) > 4;

// Gives `use` the sweep of each piece that may capture, until `most_stands` are passed. Returns
// the stands gone through.
template <typename Use>
std::size_t sweep_each(const Variant& variant, const Position& position, std::size_t most_stands,
                       const Use& use) {
  std::size_t stands = 0;
  const auto sweep_by = [&]<typename Rules>(const Rules& rules, Square from) {
    const Sweep<BitsOf<Rules>> sweep(rules, position, from, most_stands - stands);
    stands += sweep.size();
    use(sweep);
  };
  const OpenRules open(variant, position.turn);
  for (const Square from : SquareSet{possible_capturers(open, placement_of<Bits128>(position))}) {
    with_rules(variant, position.turn, [&]<typename Rules>(const Rules& rules) {
      if constexpr (is_worth_compiling<Rules>) {
        sweep_by(rules, from);
      } else {
        sweep_by(open, from);
      }
    });
    if (stands > most_stands) break;
  }
  return stands;
}

struct KeptChart {
  const Variant* variant;
  Position position;
  std::shared_ptr<const Chart> chart;
};

}  // namespace

std::shared_ptr<const Chart> chart_of(const Variant& variant, const Position& position) {
  thread_local std::array<KeptChart, charts_kept> kept{};
  thread_local std::size_t oldest = 0;
  for (const KeptChart& entry : kept) {
    if (entry.variant == &variant && entry.position == position) return entry.chart;
  }

  auto chart = std::make_shared<Chart>();
  const std::size_t stands = sweep_each(variant, position, std::numeric_limits<std::size_t>::max(),
                                        [&](const auto& sweep) { sweep.enter_in(*chart); });
  chart->work = stands * jumps_per_stand + chart->paths.size() * jumps_per_path;
  const bool is_costly =
      stands >= stands_worth_keeping || chart->paths.size() >= paths_worth_keeping;
  if (is_costly && is_permanent(variant)) {
    kept[oldest++ % charts_kept] = {&variant, position, chart};
  }
  return chart;
}

bool is_tangled(const Variant& variant, const Position& position) {
  const bool has_captures =
      with_rules(variant, position.turn, [&]<typename Rules>(const Rules& rules) {
        return can_capture(rules, placement_of<BitsOf<Rules>>(position));
      });
  if (!has_captures) return false;
  // A piece's best captures are charted before a later piece outranks them, so they count too.
  Rank best = 0;
  std::size_t captures = 0;
  const std::size_t stands =
      sweep_each(variant, position, most_plain_stands, [&](const auto& sweep) {
        best = std::max(best, sweep.rank());
        if (sweep.rank() == best) captures += sweep.captures();
      });
  return stands > most_plain_stands || captures > most_plain_captures;
}

}  // namespace crownhead::draughts
