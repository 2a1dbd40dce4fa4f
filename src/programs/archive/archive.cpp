#include "programs/archive/archive.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "games/catalogue/catalogue.hpp"
#include "games/records/particulars.hpp"
#include "games/records/typography.hpp"
#include "site/accounts/names.hpp"

namespace crownhead::archive {
namespace {

using game::Side;
using records::Field;
using records::Problem;

// "Derkx,B." is "derkx, b.", and a curly apostrophe is a straight one.
std::string key_of(std::string_view name) {
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const auto [letter, length] = records::plain_at(name, at);
    if (letter == '\'' || letter == '"' || letter == '-') {
      key += letter;
    } else if (letter != ' ') {
      key += name.substr(at, length);
    }
    at += length;
  }
  return accounts::fold_name(key);
}

std::optional<rating::Score> for_first_player(game::Score score) {
  switch (score) {
    case game::Score::first_wins: return rating::Score::win;
    case game::Score::second_wins: return rating::Score::loss;
    case game::Score::draw: return rating::Score::draw;
    default: return std::nullopt;
  }
}

// How often each pair of players has met lately. Time only goes forward.
class Meetings {
 public:
  explicit Meetings(const rating::Policy& policy) : policy_(policy) {}

  // Gives the count before this game.
  int add(std::array<std::uint32_t, 2> players, Instant now) {
    const Instant since = rating::meetings_after(policy_, now);
    for (; !recent_.empty() && recent_.front().ended <= since; recent_.pop_front()) {
      if (--recent_.front().count->second == 0) counts_.erase(recent_.front().count);
    }
    std::ranges::sort(players);
    recent_.push_back({now, counts_.try_emplace(players, 0).first});
    return recent_.back().count->second++;
  }

 private:
  using Counts = std::map<std::array<std::uint32_t, 2>, int>;

  struct Meeting {
    Instant ended;
    Counts::iterator count;
  };

  const rating::Policy& policy_;
  Counts counts_;
  std::deque<Meeting> recent_;
};

}  // namespace

Archive::Remarks Archive::add(const records::Record& record, records::Checker& checker) {
  Remarks remarks;
  remarks.fault = take(record, checker.identify(record), remarks.warnings);
  if (remarks.fault) ++counts_.faulty;
  return remarks;
}

Archive::Settlement Archive::end_file(const records::Checker& checker) {
  const auto consensus = checker.consensus();
  Settlement settlement;
  for (Waiting& waiting : std::exchange(waiting_, {})) {
    // One that is legal nowhere has a mistyped move. One that is legal only elsewhere is a stray.
    const auto& fits = waiting.fits;
    if (!consensus || !(fits.empty() || std::ranges::count(fits, consensus->game) > 0)) {
      settlement.faults.emplace_back(waiting.number, std::move(waiting.fault));
      ++counts_.faulty;
      continue;
    }
    Game& game = games_[waiting.index];
    game.rules = *game::find(catalogue::games(), consensus->game);
    if (consensus->first == Side::black) game.players = waiting.players_if_black_is_first;
    settlement.game = consensus->game;
    ++counts_.rated;
  }
  return settlement;
}

std::optional<Problem> Archive::take(const records::Record& record, const records::Replay& replay,
                                     std::vector<Problem>& warnings) {
  const auto score = result_of(record, warnings);
  if (!score) return Problem{record.find(Field::result)->line, score.error()};
  const auto first_players_score = for_first_player(*score);
  const auto names = players_of(record, replay.first);
  const bool is_nameless = names[0].empty() || names[1].empty();
  if (!first_players_score || is_nameless) {
    // Faulty moves don't matter to a rating, but a fault may be why something is missing.
    if (record.fault) return record.fault;
    ++(first_players_score ? counts_.nameless : counts_.unfinished);
    return std::nullopt;
  }
  if (key_of(names[0]) == key_of(names[1])) {
    return Problem{record.line, {"same_player", in_quotes(names[0]) + " plays both sides."}};
  }

  if (replay.has_house_rules) {
    ++counts_.with_house_rules;
    return std::nullopt;
  }
  const bool waits = replay.game.empty();
  if (waits && replay.fault->error.code != "unknown_variant") return replay.fault;
  warnings.insert(warnings.end(), replay.warnings.begin(), replay.warnings.end());
  if (record.fault) warnings.push_back(*record.fault);

  const records::Tag* const date = date_tag_of(record);
  if (!calendar_.add(date == nullptr ? "" : date->written) && date != nullptr) {
    const std::string message = "The date " + in_quotes(date->written) +
                                " is not one such as 2003.05.17, so the game counts as undated.";
    warnings.push_back({date->line, {"odd_date", message}});
  }
  Game& game = games_.emplace_back(
      Game{{player_named(names[0]), player_named(names[1])}, nullptr, *first_players_score});
  if (waits) {
    const auto [first, second] = players_of(record, Side::black);
    waiting_.push_back({games_.size() - 1, record.number,
                        Players{player_named(first), player_named(second)}, replay.fits,
                        *replay.fault});
  } else {
    game.rules = *game::find(catalogue::games(), replay.game);
    ++counts_.rated;
  }
  return std::nullopt;
}

std::uint32_t Archive::player_named(const std::string& name) {
  const auto [found, is_new] = players_by_key_.try_emplace(key_of(name), names_.size());
  if (is_new) names_.push_back(name);
  return found->second;
}

std::vector<RatedPlayer> Archive::rate(const rating::Policy& policy) const {
  std::vector<RatedPlayer> players;
  players.reserve(names_.size());
  for (const std::string& name : names_) players.push_back({name, {}});

  Meetings meetings(policy);
  for (const auto& [index, date] : calendar_.in_order()) {
    const Game& game = games_[index];
    if (game.rules == nullptr) continue;
    const rating::RatedGame rated{
        .game = game.rules->id(),
        .family = game.rules->description().rating_family,
        .first_players_score = game.first_players_score,
        .ended = date.day,
        // Without a day, nothing shows that a long match was played within one.
        .meetings = date.is_exact ? meetings.add(game.players, date.day) : 0,
    };
    rating::Ratings& first = players[game.players[0]].ratings;
    rating::Ratings& second = players[game.players[1]].ratings;
    const auto changes = rating::rate(policy, rated, first, second);
    rating::apply(changes[0], first);
    rating::apply(changes[1], second);
  }
  std::erase_if(players, [](const RatedPlayer& player) { return player.ratings.empty(); });
  return players;
}

}  // namespace crownhead::archive
