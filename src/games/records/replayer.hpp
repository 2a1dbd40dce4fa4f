// The walk through a record's lines, for a format that knows how to play one of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "games/records/checker.hpp"
#include "games/records/limits.hpp"

namespace crownhead::records {

// A position in the tree of a game's lines.
template <typename Position, typename Move>
struct Step {
  Position position;
  std::optional<Move> move;  // none at the start, and after a setup
  std::uint32_t previous;    // the step that it follows
  std::uint32_t item;        // of the record
  std::uint32_t last_item;   // a later one, if each hop of a capture is written as a move
};

// The moves of one line, and the variations that branch from it.
struct Line {
  std::size_t first_item;
  std::size_t end_item;
  std::uint32_t root;  // the step that it starts from
};

inline Line main_line_of(const Record& record) { return {0, record.items.size(), 0}; }

inline Error about_fen(std::string_view fen, Error error) {
  error.message.insert(0, "FEN " + in_quotes(fen) + ": ");
  error.params.emplace_back("fen", excerpt_of(fen));
  return error;
}

// The steps are the start, the main line as far as it is legal, and then the variations.
template <typename Step>
class Replayer {
 public:
  Replayer(const Record& record, Replay& replay, std::vector<Step>& steps)
      : items_(record.items), steps_(steps), warnings_(replay.warnings) {}
  virtual ~Replayer() = default;

  // Leaves a step for each move at the end of the steps, as far as they are legal.
  virtual std::optional<Problem> play_line(const Line& line) = 0;

  // The steps of `line` are those from `step` to `end_step`.
  void play_variations_of(const Line& line, std::size_t step, std::size_t end_step) {
    std::uint32_t last = line.root;
    for (std::size_t index = line.first_item; index < line.end_item; ++index) {
      const Item& item = items_[index];
      if (is_step(item)) {
        if (last != line.root && index <= steps_[last].last_item) continue;
        if (step == end_step) return;
        last = static_cast<std::uint32_t>(step++);
      } else if (item.kind == Item::Kind::variation_start) {
        Line variation{index + 1, item.end, last};
        if (last != line.root && replaces(steps_[last], variation)) {
          variation.root = steps_[last].previous;
        }
        play_variation(variation);
        index = item.end - 1;
      }
    }
  }

  void warn(Problem warning) {
    if (warnings_.size() < max_warnings) warnings_.push_back(std::move(warning));
  }

 protected:
  // A variation replaces the move before it. Some people use one to go on from that move instead.
  virtual bool replaces(const Step& step, const Line& variation) const = 0;

  std::size_t next_step(std::size_t index, const Line& line) const {
    while (index < line.end_item && !is_step(items_[index])) {
      index = items_[index].kind == Item::Kind::variation_start ? items_[index].end : index + 1;
    }
    return index;
  }

  // Null unless the line opens with one.
  const Item* first_move_of(const Line& line) const {
    const std::size_t index = next_step(line.first_item, line);
    const bool is_move = index < line.end_item && items_[index].kind == Item::Kind::move;
    return is_move ? &items_[index] : nullptr;
  }

  // Built in place: copying a step that has just been written stalls the processor.
  Step& add_step(std::size_t previous, std::size_t item) {
    Step& step = steps_.emplace_back();
    step.previous = static_cast<std::uint32_t>(previous);
    step.item = step.last_item = static_cast<std::uint32_t>(item);
    return step;
  }

  Error about(const Item& item, std::size_t from, Error error) const {
    const std::string mover(name_of(steps_[from].position.turn));
    error.message.insert(0, mover + "'s move " + std::to_string(item.move_number()) + ", " +
                                in_quotes(item.text) + ": ");
    error.params.insert(
        error.params.end(),
        {{"mover", mover}, {"move_number", item.move_number()}, {"move", excerpt_of(item.text)}});
    return error;
  }

  const std::vector<Item>& items() const { return items_; }
  std::vector<Step>& steps() const { return steps_; }

 private:
  static bool is_step(const Item& item) {
    return item.kind == Item::Kind::move || item.kind == Item::Kind::setup;
  }

  void play_variation(const Line& variation) {
    const std::size_t first = steps_.size();
    if (auto fault = play_line(variation)) {
      fault->error.message.insert(0, "In a variation: ");
      fault->error.params.emplace_back("within", "variation");
      warn(std::move(*fault));
    }
    play_variations_of(variation, first, steps_.size());
  }

  const std::vector<Item>& items_;
  std::vector<Step>& steps_;
  std::vector<Problem>& warnings_;
};

}  // namespace crownhead::records
