#include "games/records/record_builder.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace crownhead::records {

void RecordBuilder::add_tag(const Tag& tag) {
  if (has_room(tag.line)) record_.tags.push_back(tag);
}

void RecordBuilder::add_aside(std::string_view text) {
  if (!record_.asides.empty()) {
    std::string_view& last = record_.asides.back();
    const std::string_view between(last.data() + last.size(), text.data());
    if (between.find_first_not_of(" \t.,") == std::string_view::npos) {
      last = {last.data(), text.data() + text.size()};
      return;
    }
  }
  record_.asides.push_back(text);
}

void RecordBuilder::add_remark(std::size_t line, std::string_view words) {
  if (record_.fault) return;
  if (last_remark_ && *last_remark_ + 1 == record_.items.size()) {
    std::string_view& text = record_.items.back().text;
    text = {text.data(), words.data() + words.size()};
    return;
  }
  if (!last_remark_)
    warn(line, in_quotes(words) + " is not a move, and is read as a comment.",
         because("stray_words", {{"text", excerpt_of(words)}}));
  last_remark_ = record_.items.size();
  add(Item::Kind::comment, line, words);
}

void RecordBuilder::open_variation(std::size_t line, std::string_view bracket) {
  if (variations_.size() == max_variation_depth) {
    if (!record_.fault) record_.fault = Problem{line, too_deep()};
    return;
  }
  variations_.push_back({record_.items.size(), line, ply_});
  add(Item::Kind::variation_start, line, bracket);
  ply_ = std::max(ply_, first_ply + 1) - 1;
  is_numbered_ = false;
}

void RecordBuilder::close_variation(std::size_t line, std::string_view bracket) {
  if (variations_.empty())
    return refuse(line, "A \")\" closes no variation.", because("stray_bracket"));
  add(Item::Kind::variation_end, line, bracket);
  leave_variation();
}

void RecordBuilder::refuse(std::size_t line, std::string message, Params params) {
  if (!record_.fault)
    record_.fault = Problem{line, {"bad_record", std::move(message), std::move(params)}};
}

void RecordBuilder::warn(std::size_t line, std::string message, Params params) {
  if (record_.warnings.size() == max_warnings) return;
  record_.warnings.push_back({line, {"odd_record", std::move(message), std::move(params)}});
}

void RecordBuilder::finish() {
  if (is_in_variation())
    refuse(variations_.back().line, "A variation is never closed.", because("open_variation"));
  while (is_in_variation()) leave_variation();
}

void RecordBuilder::refuse_as_full(std::size_t line) {
  if (record_.fault) return;
  refuse(line,
         "The game has more moves, comments and tags than the limit of " +
             std::to_string(max_game_items) + ".",
         because("too_many_items", {{"most", max_game_items}}));
}

void RecordBuilder::leave_variation() {
  const auto [start, line, outer_ply] = variations_.back();
  variations_.pop_back();
  ply_ = outer_ply;
  is_numbered_ = false;
  auto& items = record_.items;
  if (start < items.size()) items[start].end = static_cast<std::uint32_t>(items.size());
}

}  // namespace crownhead::records
