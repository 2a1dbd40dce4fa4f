// Fills a record: counts its moves, pairs its brackets and holds it to the limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/records/limits.hpp"
#include "games/records/record.hpp"

namespace crownhead::records {

// Which of the two moves that share a number.
enum class Mover : std::uint8_t { first, second };

class RecordBuilder {
 public:
  explicit RecordBuilder(Record& record) : record_(record) {}

  void add_tag(const Tag& tag);

  void add(Item::Kind kind, std::size_t line, std::string_view text) {
    if (record_.fault || !has_room(line)) return;
    record_.items.push_back({kind, is_numbered_, ply_, 0, line, text});
  }

  void add_move(std::size_t line, std::string_view text) {
    add(Item::Kind::move, line, text);
    ++ply_;
    is_numbered_ = false;
  }

  // Pieces of one line become one aside.
  void add_aside(std::string_view text);

  // Words with no braces round them. A run of them becomes one comment.
  void add_remark(std::size_t line, std::string_view words);

  std::uint32_t move_number() const { return ply_ / 2; }

  void set_move_number(std::uint32_t number, Mover mover) {
    ply_ = 2 * number + static_cast<std::uint32_t>(mover);
    is_numbered_ = true;
  }

  bool is_in_variation() const { return !variations_.empty(); }
  void open_variation(std::size_t line, std::string_view bracket);
  void close_variation(std::size_t line, std::string_view bracket);

  void refuse(std::size_t line, std::string message, Params params);
  void warn(std::size_t line, std::string message, Params params);

  void finish();

 private:
  struct Variation {
    std::size_t start;  // among the items
    std::size_t line;
    std::uint32_t outer_ply;
  };

  static constexpr std::uint32_t first_ply = 2;

  bool has_room(std::size_t line) {
    const bool is_full = record_.items.size() + record_.tags.size() >= max_game_items;
    if (is_full) refuse_as_full(line);
    return !is_full;
  }

  void refuse_as_full(std::size_t line);
  void leave_variation();

  Record& record_;
  std::vector<Variation> variations_;
  std::optional<std::size_t> last_remark_;  // among the items
  std::uint32_t ply_ = first_ply;
  bool is_numbered_ = false;
};

}  // namespace crownhead::records
