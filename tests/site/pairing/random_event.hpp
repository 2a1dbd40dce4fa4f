// A Swiss with draws, forfeits, requested byes, late entries and withdrawals, all from one seed.
#pragma once

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "site/pairing/swiss.hpp"

namespace crownhead::pairing {

class RandomEvent {
 public:
  RandomEvent(std::size_t players, int rounds, std::uint64_t seed)
      : random_(seed), rounds_(rounds), cards_(players), stays_(players) {
    for (auto& [first, last] : stays_) {
      first = happens(0.05) ? 1 + random_.below(2) : 0;
      last = happens(0.08) ? random_.below(rounds) : rounds;
    }
    call_the_roll();
  }

  // Of 6 to 200 players and 5 to 9 rounds, but fewer than a round robin would take.
  static RandomEvent of_any_size(std::uint64_t seed) {
    Random random(seed);
    const int players = 6 + random.below(195);
    return {static_cast<std::size_t>(players), std::min(5 + random.below(5), players - 1),
            random()};
  }

  const std::vector<Card>& cards() const { return cards_; }
  const std::vector<bool>& present() const { return present_; }
  int rounds() const { return rounds_; }
  bool is_over() const { return played() == rounds_; }

  std::optional<Round> pair() const { return pair_swiss(cards_, present_, {.rounds = rounds_}); }

  void play(const Round& round) {
    const int now = played();
    for (Number number = 0; number < cards_.size(); ++number) {
      const bool has_asked = !present_[number] && is_entered(number, now);
      cards_[number].push_back({.outcome = has_asked ? Outcome::half_bye : Outcome::absent});
    }
    if (round.bye) cards_[*round.bye].back().outcome = Outcome::pairing_bye;
    for (const auto& [first, second] : round.pairs) {
      const auto [own, theirs] = result_of(first, second);
      cards_[first].back() = {second, Seat{0}, own};
      cards_[second].back() = {first, Seat{1}, theirs};
    }
    call_the_roll();
  }

 private:
  int played() const { return static_cast<int>(cards_.front().size()); }
  bool happens(double chance) { return random_.fraction() < chance; }

  bool is_entered(Number number, int round) const {
    return round >= stays_[number].first && round <= stays_[number].second;
  }

  void call_the_roll() {
    present_.clear();
    for (Number number = 0; number < cards_.size(); ++number) {
      present_.push_back(is_entered(number, played()) && !happens(0.03));
    }
  }

  // The first and the last starting numbers are 800 Elo apart.
  std::pair<Outcome, Outcome> result_of(Number first, Number second) {
    using enum Outcome;
    if (happens(0.02)) return {forfeit_win, forfeit_loss};
    if (happens(0.02)) return {forfeit_loss, happens(0.2) ? forfeit_loss : forfeit_win};
    if (happens(0.25)) return {draw, draw};
    const double behind = static_cast<double>(first) - static_cast<double>(second);
    const double odds = std::pow(100, behind / static_cast<double>(cards_.size()));
    return happens(1 / (1 + odds)) ? std::pair(win, loss) : std::pair(loss, win);
  }

  Random random_;
  int rounds_;
  std::vector<Card> cards_;
  std::vector<std::pair<int, int>> stays_;  // each player's first and last rounds
  std::vector<bool> present_;
};

}  // namespace crownhead::pairing
