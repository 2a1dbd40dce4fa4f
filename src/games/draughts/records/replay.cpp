#include "games/draughts/records/replay.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/records/typography.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;
using records::Item;
using records::Line;
using records::Problem;
using records::Record;

// One for each piece that the largest army can lose.
constexpr std::size_t max_hops = 30;

class Replayer final : public records::Replayer<Step> {
 public:
  Replayer(const Record& record, const GameType& type, Replay& replay)
      : records::Replayer<Step>(record, replay, replay.steps),
        variant_(*type.variant),
        view_(type.view),
        has_hops_(type.has_hops),
        spellings_(replay.spellings) {}

  Result<Position> read_position(std::string_view written, std::size_t line, const Line& moves) {
    std::string fen = fen_in_own_view(view_, records::in_plain_letters(written));
    const bool turn_is_unknown = fen.starts_with('?');
    if (turn_is_unknown) fen[0] = name_of(variant_.first)[0];
    auto reading = read_fen(variant_, fen);
    if (!reading) return records::about_fen(fen, reading.error());
    for (Error& warning : reading->warnings) warn({line, std::move(warning)});
    Position& position = reading->position;
    if (turn_is_unknown && !is_first_mover(position, moves)) {
      position.turn = opponent_of(position.turn);
    }
    return position;
  }

  // A short capture may fit several moves, so this follows every reading of the line at once, and
  // merges those that meet. It leaves the steps of one reading at the end of the steps.
  std::optional<Problem> play_line(const Line& line) override {
    const std::size_t first = steps().size();
    Readings readings{line.root, line.root + std::size_t{1}};
    std::optional<Problem> fault;
    bool has_branched = false;
    for (std::size_t index = next_step(line.first_item, line); index < line.end_item;
         index = next_step(index + 1, line)) {
      const std::size_t begin = steps().size();
      const std::size_t last = has_hops_ ? last_hop(index, line) : index;
      const Result<> done = items()[index].kind == Item::Kind::move
                                ? play_move(index, last, readings)
                                : set_up(index, line, readings);
      if (!done) {
        fault = Problem{items()[index].line, done.error()};
        break;
      }
      index = last;
      readings = {begin, steps().size()};
      has_branched = has_branched || readings.size() > 1;
    }
    if (!fault && readings.size() > 1) warn(unsettled(readings));
    if (has_branched || fault) keep_one_reading(first, readings.begin);
    return fault;
  }

 private:
  // The steps at which the line may stand.
  struct Readings {
    std::size_t begin;
    std::size_t end;

    std::size_t size() const { return end - begin; }
  };

  bool replaces(const Step& step, const Line& variation) const override {
    return is_first_mover(steps()[step.previous].position, variation);
  }

  // False only if the line's first move is of a piece of the side that is not to move.
  bool is_first_mover(const Position& position, const Line& line) const {
    const Item* move = first_move_of(line);
    if (move == nullptr) return true;
    const auto stops = stops_of(*move);
    return !stops || !position.pieces(opponent_of(position.turn)).contains(stops->front());
  }

  Result<Stops> stops_of(const Item& move) const {
    if (view_ == View::own) return spellings_.stops_of(variant_, move.text);
    return spellings_.stops_of(variant_, move_in_own_view(view_, move.text));
  }

  // None unless it may be a capture.
  std::optional<std::pair<Square, Square>> ends_of_hop(const Item& item) const {
    if (item.kind != Item::Kind::move || item.text.find('-') != item.text.npos)
      return std::nullopt;
    const auto stops = stops_of(item);
    return stops ? std::optional(std::pair(stops->front(), stops->back())) : std::nullopt;
  }

  // No reply can start where a move has just ended, so one that does is that move's next hop.
  std::size_t last_hop(std::size_t index, const Line& line) const {
    auto hop = ends_of_hop(items()[index]);
    for (std::size_t hops = 1; hop && hops < max_hops; ++hops) {
      const std::size_t next = next_step(index + 1, line);
      const auto next_hop = next < line.end_item ? ends_of_hop(items()[next]) : std::nullopt;
      if (!next_hop || next_hop->first != hop->second) break;
      hop = next_hop;
      index = next;
    }
    return index;
  }

  // Of the move that is written from one item to another.
  Result<Stops> stops_of(std::size_t first, std::size_t last) const {
    if (first == last) return stops_of(items()[first]);
    const Line hops{first, last + 1, 0};
    joined_.clear();
    for (std::size_t index = first; index <= last; index = next_step(index + 1, hops)) {
      const Stops stops = *stops_of(items()[index]);
      for (const Square stop : stops.subspan(index == first ? 0 : 1)) joined_.push_back(stop);
    }
    return Stops(joined_);
  }

  Result<> play_move(std::size_t index, std::size_t last, Readings readings) {
    const Item& item = items()[index];
    const auto stops = stops_of(index, last);
    if (!stops) return about(item, readings.begin, stops.error());

    const std::size_t begin = steps().size();
    for (std::size_t from = readings.begin; from < readings.end; ++from) {
      for (const Move& move : moves_fitting(variant_, steps()[from].position, *stops)) {
        Step& step = add_step(from, index);
        step.last_item = static_cast<std::uint32_t>(last);
        step.move = move;
        step.position = play(variant_, steps()[from].position, move);
        if (steps().size() - begin > 1 && !keep_if_new(begin)) {
          return about(item, from, too_ambiguous());
        }
      }
    }
    if (steps().size() > begin) return Done{};
    return why_not_one_move(index, last, readings.begin);
  }

  // Drops the last step if another from `begin` on has its position. False past the limits.
  bool keep_if_new(std::size_t begin) {
    const auto readings = std::span(steps()).subspan(begin);
    if (std::ranges::count(readings, steps().back().position, &Step::position) == 1) {
      return readings.size() <= max_readings && steps().size() <= max_steps;
    }
    steps().pop_back();
    return true;
  }

  Result<> set_up(std::size_t index, const Line& line, Readings readings) {
    const Item& item = items()[index];
    const auto position = read_position(item.text, item.line, {index + 1, line.end_item, 0});
    if (!position) return position.error();
    add_step(readings.begin, index).position = *position;
    return Done{};
  }

  // Names the capture at which two readings that both last to the end part ways. Real records
  // end with such a capture, and are legal either way.
  Problem unsettled(Readings readings) const {
    const Step* one = &steps()[readings.begin];
    const Step* other = &steps()[readings.end - 1];
    while (one->previous != other->previous) {
      one = &steps()[one->previous];
      other = &steps()[other->previous];
    }
    const Item& item = items()[one->item];
    Error doubt = why_not_one_move(one->item, one->last_item, one->previous);
    const std::string path = path_text(variant_, steps()[one->previous].position, *one->move);
    doubt.message += " No later move settles it, and it is read as " + path + ".";
    doubt.params.emplace_back("read_as", path);
    return {item.line, std::move(doubt)};
  }

  // Drops all steps from `first` on, but for those that lead to `last`.
  void keep_one_reading(std::size_t first, std::size_t last) {
    std::vector<std::size_t> path;
    for (; last >= first; last = steps()[last].previous) path.push_back(last);
    for (std::size_t place = first; place < first + path.size(); ++place) {
      steps()[place] = steps()[path[path.size() - 1 - (place - first)]];
      steps()[place].previous = static_cast<std::uint32_t>(place == first ? last : place - 1);
    }
    steps().resize(first + path.size());
  }

  Error why_not_one_move(std::size_t index, std::size_t last, std::size_t from) const {
    const auto move = find_move(variant_, steps()[from].position, *stops_of(index, last));
    return about(items()[index], from, move.error());
  }

  static Error too_ambiguous() {
    const std::string limits =
        std::to_string(max_readings) + " at once, or " + std::to_string(max_steps) + " in all";
    return {"ambiguous_move",
            "Short captures leave more positions open than the limit of " + limits +
                ". Give their whole paths.",
            because("too_many_readings", {{"at_once", max_readings}, {"in_all", max_steps}})};
  }

  const Variant& variant_;
  View view_;
  bool has_hops_;
  Spellings& spellings_;
  mutable Path joined_;
};

}  // namespace

void replay_main_line(const Record& record, const GameType& type, Replay& replay) {
  Replayer replayer(record, type, replay);
  Position start;
  if (const records::Tag* fen = record.find(records::Field::fen)) {
    const auto position = replayer.read_position(fen->written, fen->line, main_line_of(record));
    if (!position) {
      replay.fault = Problem{fen->line, position.error()};
      return;
    }
    start = *position;
  } else {
    if (std::exchange(replay.usual_start_of, type.variant) != type.variant) {
      replay.usual_start = start_position(*type.variant);
    }
    start = replay.usual_start;
    start.turn = type.first;
  }
  replay.steps.push_back({.position = start});
  replay.fault = replayer.play_line(main_line_of(record));
  replay.main_line_end = replay.steps.size();
  replay.plies = static_cast<std::size_t>(
      std::ranges::count_if(replay.steps, [](const Step& step) { return step.move.has_value(); }));
}

void replay_variations(const Record& record, const GameType& type, Replay& replay) {
  if (replay.steps.empty()) return;
  Replayer(record, type, replay).play_variations_of(main_line_of(record), 1, replay.main_line_end);
}

}  // namespace crownhead::pdn
