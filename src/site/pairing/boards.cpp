#include "site/pairing/boards.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "site/pairing/costs.hpp"

namespace crownhead::pairing {
namespace {

// How many places from their natural opponent a player looks at first. Looking further changes
// little, and is done only if there is no round otherwise.
constexpr std::size_t first_reach = 32;

enum class Limits { kept, waived };

using Field = std::vector<const Entrant*>;  // in order of rank

std::vector<Placed> placed_in_groups(const Field& field) {
  std::vector<Placed> players;
  players.reserve(field.size());
  for (const Entrant* entrant : field) {
    const auto group =
        std::ranges::equal_range(field, entrant->score, std::greater{}, &Entrant::score);
    const std::size_t start = group.begin() - field.begin();
    players.push_back({*entrant, players.size() - start, group.size()});
  }
  return players;
}

// Neighbours in rank, for floats and exchanges, or about half of a score group apart.
bool is_within(std::size_t reach, std::size_t distance, const Placed& higher,
               const Placed& lower) {
  const std::size_t half = higher.group_size / 2;
  return distance <= reach || (higher.entrant.score == lower.entrant.score &&
                               distance + reach >= half && distance <= half + reach);
}

class Matcher {
 public:
  using Price = Cost (*)(const Placed& higher, const Placed& lower);

  Matcher(const Field& field, Price price, std::optional<Board> shunned)
      : players_(placed_in_groups(field)), price_(price), shunned_(shunned) {}

  std::optional<Boards> best() const {
    for (const Limits limits : {Limits::kept, Limits::waived}) {
      for (std::size_t reach = first_reach;; reach *= 4) {
        const auto mates = cheapest_matching(size() + size() % 2, edges(reach, limits));
        if (mates) return boards_of(*mates);
        if (reach >= size()) break;
      }
    }
    return std::nullopt;
  }

 private:
  // In an odd field the bye is one more node, after the players.
  std::size_t size() const { return players_.size(); }

  bool is_shunned(const Entrant* higher, const Entrant* lower) const {
    return shunned_ && shunned_->higher == higher && shunned_->lower == lower;
  }

  bool may_meet(const Entrant& higher, const Entrant& lower, Limits limits) const {
    if (std::ranges::find(higher.met, lower.number) != higher.met.end()) return false;
    if (is_shunned(&higher, &lower)) return false;
    return limits == Limits::waived || clash_of(higher.colours, lower.colours).broken_limits == 0;
  }

  std::vector<Edge> edges(std::size_t reach, Limits limits) const {
    std::vector<Edge> found;
    for (std::size_t one = 0; one < size(); ++one) {
      const Placed& higher = players_[one];
      for (std::size_t other = one + 1; other < size(); ++other) {
        const Placed& lower = players_[other];
        if (is_within(reach, other - one, higher, lower) &&
            may_meet(higher.entrant, lower.entrant, limits)) {
          found.push_back({one, other, price_(higher, lower)});
        }
      }
      if (size() % 2 == 1 && !higher.entrant.has_had_bye &&
          !is_shunned(&higher.entrant, nullptr)) {
        found.push_back({one, size(), cost_of_bye(higher)});
      }
    }
    return found;
  }

  Boards boards_of(std::span<const std::size_t> mates) const {
    Boards boards;
    for (std::size_t one = 0; one < size(); ++one) {
      if (mates[one] < one) continue;
      const Entrant* const lower = mates[one] < size() ? &players_[mates[one]].entrant : nullptr;
      boards.push_back({&players_[one].entrant, lower});
    }
    return boards;
  }

  std::vector<Placed> players_;
  Price price_;
  std::optional<Board> shunned_;
};

}  // namespace

// A group's halves are known only when its floaters are, so there are two passes.
std::optional<Boards> best_boards(std::span<const Entrant> entrants,
                                  std::optional<Board> shunned) {
  Field field;
  for (const Entrant& entrant : entrants) field.push_back(&entrant);
  const auto draft = Matcher(field, cost_in_field, shunned).best();
  if (!draft) return std::nullopt;

  Boards boards;
  std::map<int, Field> groups;
  for (const auto& [higher, lower] : *draft) {
    if (lower != nullptr && lower->score == higher->score) {
      groups[higher->score].insert(groups[higher->score].end(), {higher, lower});
    } else {
      boards.push_back({higher, lower});
    }
  }
  for (auto& [score, group] : groups) {
    std::ranges::sort(group, {}, &Entrant::number);
    // It can't fail, since the draft has paired these players with each other.
    const Boards within = *Matcher(group, cost_in_group, shunned).best();
    boards.insert(boards.end(), within.begin(), within.end());
  }
  return boards;
}

}  // namespace crownhead::pairing
