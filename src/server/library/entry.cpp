#include "server/library/entry.hpp"

#include <fmt/core.h>

#include "base/number.hpp"
#include "games/records/date.hpp"
#include "games/records/particulars.hpp"
#include "site/accounts/unicode.hpp"

namespace crownhead::library {
namespace {

using records::Field;

// In bytes. The record keeps the rest.
constexpr std::size_t longest_particular = 200;

std::string cut_short(std::string text) {
  std::size_t end = std::min(text.size(), longest_particular);
  while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80) --end;
  text.resize(end);
  return text;
}

void put_date(Entry& entry, const records::Tag* tag) {
  const auto date = tag == nullptr ? std::nullopt : records::read_date(tag->written);
  if (!date) return;
  const std::chrono::year_month_day day(date->day);
  entry.year = static_cast<int>(day.year());
  const auto month = static_cast<unsigned>(day.month());
  // A date without a day reads as the first of its month, or of January.
  const bool has_month = date->is_exact || month > 1 || tag->written.find(".01.") == 4;
  entry.heading.date =
      fmt::format("{:04}.{}.{}", *entry.year, has_month ? fmt::format("{:02}", month) : "??",
                  date->is_exact ? fmt::format("{:02}", static_cast<unsigned>(day.day())) : "??");
}

// Old collections have no dates, but call an event "US National 1946". "U1900" is a rating limit.
std::optional<int> year_in(std::string event) {
  std::ranges::replace_if(
      event,
      [](char letter) {
        return std::string_view(",.()/-").find(letter) != std::string_view::npos;
      },
      ' ');
  for (std::string_view rest = event; !rest.empty();) {
    const int year = parse_number<int>(take_until(rest, ' ')).value_or(0);
    if (year > 1800 && year < 2100) return year;
  }
  return std::nullopt;
}

// Online, two players can play the same short game twice in a day.
std::string_view time_of_day(const records::Record& record) {
  for (const std::string_view name : {"UTCTime", "Time", "StartTime", "EndTime"}) {
    const auto tag = std::ranges::find(record.tags, name, &records::Tag::name);
    if (tag != record.tags.end() && tag->written.find('?') == std::string_view::npos)
      return tag->written;
  }
  return {};
}

Score reversed(Score score) {
  if (score == Score::first) return Score::second;
  return score == Score::second ? Score::first : score;
}

}  // namespace

Entry entry_of(const records::Record& record, const records::Replay& replay, records::Trail trail,
               std::string_view text) {
  std::vector<records::Problem> ignored;
  const auto result = records::result_of(record, ignored);
  const auto [first, second] = players_of(record, replay.first);
  Entry entry{.heading = {.game = std::string(replay.game),
                          .players = {cut_short(first), cut_short(second)},
                          .event = cut_short(one_line_of(record.find(Field::event))),
                          .score = result ? score_from(*result) : Score::unknown,
                          .plies = static_cast<int>(replay.plies)},
              .record = std::string(trimmed(text))};
  Heading& heading = entry.heading;
  if (trail.is_reversed) {
    std::swap(heading.players[0], heading.players[1]);
    heading.score = reversed(heading.score);
  }
  put_date(entry, date_tag_of(record));
  if (!entry.year) entry.year = year_in(heading.event);
  std::ranges::replace(entry.record, '\0', ' ');
  entry.folded_players =
      accounts::folded_for_search(heading.players[0] + '\n' + heading.players[1]);
  entry.folded_event = accounts::folded_for_search(heading.event);
  trail.line.add(entry.folded_players).add(entry.folded_event).add(heading.date);
  trail.line.add(one_line_of(record.find(Field::round))).add(time_of_day(record));
  entry.fingerprint =
      static_cast<std::int64_t>(trail.line.add(static_cast<std::uint64_t>(heading.score)).value());
  entry.opening = {.score = heading.score, .edges = std::move(trail.edges)};
  return entry;
}

}  // namespace crownhead::library
