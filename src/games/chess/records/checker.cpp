#include "games/chess/records/checker.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"
#include "games/chess/records/trail.hpp"
#include "games/chess/rules/fen.hpp"
#include "games/chess/rules/moves.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/chess/rules/reading.hpp"
#include "games/chess/rules/setup.hpp"
#include "games/records/score.hpp"
#include "games/records/study_writer.hpp"
#include "games/records/typography.hpp"

namespace crownhead::pgn {
namespace {

using chess::Move;
using chess::Position;
using chess::Variant;
using records::Field;
using records::Item;
using records::Problem;
using records::Record;

// As other programs spell them, in small letters and digits alone.
constexpr auto names_of_chess = std::to_array<std::string_view>(
    {"standard", "chess", "normal", "classical", "classic", "orthodox"});
constexpr auto names_of_chess960 = std::to_array<std::string_view>(
    {"chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc", "wildfr",
     "freestyle", "freestylechess"});
constexpr auto names_of_either = std::to_array<std::string_view>({"fromposition", "setup", ""});

bool is_among(std::span<const std::string_view> names, std::string_view written) {
  std::string name;
  for (const char letter : written) {
    if (!is_space(letter) && letter != '-' && letter != '/') name += lower_case(letter);
  }
  return std::ranges::count(names, name) > 0;
}

// Many programs write `KQkq` whatever the position, so that counts only with all the pieces at
// home.
bool castles_as_only_chess960_does(const Record& record) {
  const records::Tag* tag = record.find(Field::fen);
  if (tag == nullptr) return false;
  const std::string fen = records::in_plain_letters(tag->written);
  const auto position = read_fen(Variant::chess960, fen);
  if (!position || read_fen(Variant::standard, fen)) return false;
  const chess::Bitboard homes = chess::on_rank(0) | chess::on_rank(7);
  return (position->occupied() & homes) == homes || chess::names_rooks_by_file(fen);
}

Problem other_game(const records::Tag& tag) {
  const std::string text = std::string(tag.name) + ' ' + in_quotes(tag.written);
  return {
      tag.line,
      {"unknown_game", text + " is neither chess nor Chess960.",
       because("not_chess", {{"tag", excerpt_of(tag.name)}, {"text", excerpt_of(tag.written)}})}};
}

Result<Move> move_written(const Position& position, std::string_view text) {
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? read_move_or_null(position, text)
                  : read_move_or_null(position, records::in_plain_letters(text));
}

class Replayer final : public records::Replayer<Step> {
 public:
  Replayer(const Record& record, Replay& replay)
      : records::Replayer<Step>(record, replay, replay.steps) {}

  // Rights to castle that do not fit are only dropped.
  std::optional<Problem> set_up(Variant variant, const records::Tag* tag) {
    if (tag == nullptr) {
      static const Position usual = chess::start_position();
      steps().push_back({.position = usual});
      return std::nullopt;
    }
    const std::string fen = records::in_plain_letters(tag->written);
    const auto about_it = [&](const Error& error) {
      return Problem{tag->line, records::about_fen(fen, error)};
    };
    const auto arrangement = read_arrangement(variant, fen);
    if (!arrangement) return about_it(arrangement.error());
    if (arrangement->impossibility) return about_it(*arrangement->impossibility);
    if (arrangement->lost_right) warn(about_it(*arrangement->lost_right));
    steps().push_back({.position = arrangement->position});
    return std::nullopt;
  }

  std::optional<Problem> play_line(const records::Line& line) override {
    std::size_t last = line.root;
    for (std::size_t index = next_step(line.first_item, line); index < line.end_item;
         index = next_step(index + 1, line)) {
      const Item& item = items()[index];
      auto move = move_written(steps()[last].position, item.text);
      if (move && *move == chess::null_move && line.first_item == 0) move = null_move_in_game();
      if (!move) return Problem{item.line, about(item, last, move.error())};
      Step& step = add_step(last, index);
      step.move = *move;
      step.position = play(steps()[last].position, *move);
      last = steps().size() - 1;
    }
    return std::nullopt;
  }

  // A skipped number may mean that moves were left out. The count may start anywhere.
  void check_numbers(std::size_t end_step) {
    std::optional<std::uint32_t> offset;
    for (std::size_t index = 1; index < end_step; ++index) {
      const Item& item = items()[steps()[index].item];
      if (!item.is_numbered) continue;
      const std::uint32_t count = steps()[index - 1].position.ply / 2;
      if (!offset) offset = item.move_number() - count;
      if (item.move_number() == count + *offset) continue;
      const Error error{"odd_record",
                        "It should have the number " + std::to_string(count + *offset) + ".",
                        because("misnumbered", {{"number", count + *offset}})};
      return warn({item.line, about(item, index - 1, error)});
    }
  }

  // The result must be the one that a mate or stalemate on the board gives.
  void check_result(const Record& record, const Step& last) {
    if (!legal_moves(last.position).empty()) return;
    const records::Tag* tag = record.find(Field::result);
    const auto score = records::read_score(tag == nullptr ? record.ending : tag->written);
    const game::Score by_mate = last.position.turn == game::Side::black ? game::Score::first_wins
                                                                        : game::Score::second_wins;
    const game::Score right = is_check(last.position) ? by_mate : game::Score::draw;
    if (score.value_or(right) == right || score == game::Score::unfinished) return;
    const std::string text(score_text(records::Scoring::one_point, right));
    warn({tag == nullptr ? record.line : tag->line,
          {"odd_record", "The last position makes the result " + text + ".",
           because("other_result", {{"result", text}})}});
  }

 private:
  // Its number says so, or else the position in which its first move is legal.
  bool replaces(const Step& step, const records::Line& variation) const override {
    const Item* first = first_move_of(variation);
    if (first == nullptr || !move_written(step.position, first->text)) return true;
    const std::uint32_t ply = items()[step.item].ply;
    if (first->is_numbered && first->ply == ply + 1) return false;
    if (first->is_numbered && first->ply == ply) return true;
    return static_cast<bool>(move_written(steps()[step.previous].position, first->text));
  }
};

}  // namespace

const Replay& Checker::check(const Record& record) {
  identify(record);
  if (replay_.variant) {
    Replayer replayer(record, replay_);
    replay_.fault = replayer.set_up(*replay_.variant, record.find(Field::fen));
    if (!replay_.fault) {
      replay_.fault = replayer.play_line(main_line_of(record));
      replay_.main_line_end = replay_.steps.size();
      replay_.plies = replay_.main_line_end - 1;
      replayer.check_numbers(replay_.main_line_end);
      if (!replay_.fault) replayer.check_result(record, replay_.steps.back());
      replayer.play_variations_of(main_line_of(record), 1, replay_.main_line_end);
    }
  }
  replay_.add_problems_of(record);
  return replay_;
}

const Replay& Checker::identify(const Record& record) {
  static_cast<records::Replay&>(replay_) = {};
  replay_.steps.clear();
  replay_.variant.reset();
  const records::Tag* tag = record.find(Field::variant);
  const std::string_view name = tag == nullptr ? "" : tag->written;
  if (const records::Tag* game_type = record.find(Field::game_type)) {
    // That is PDN's tag, in which chess is 0.
    if (is_digit(game_type->written[0]) && game_type->written != "0") {
      replay_.fault = other_game(*game_type);
      return replay_;
    }
  }
  if (is_among(names_of_chess, name)) replay_.variant = Variant::standard;
  if (is_among(names_of_chess960, name)) replay_.variant = Variant::chess960;
  if (is_among(names_of_either, name)) {
    replay_.variant = castles_as_only_chess960_does(record) ? Variant::chess960 : fallback_;
  }
  if (replay_.variant) replay_.game = id_of(*replay_.variant);
  if (!replay_.variant) replay_.fault = other_game(*tag);
  return replay_;
}

records::Trail Checker::trail() const { return trail_of(replay_); }

records::Study Checker::study_of(const Record& record) const {
  std::vector<records::SpeltStep> steps;
  for (const auto& [position, move, previous, item, last_item] : replay_.steps) {
    steps.push_back(
        {.previous = previous, .item = item, .last_item = last_item, .ply = position.ply});
    if (move) steps.back().move = san_of(replay_.steps[previous].position, *move);
    if (!move) steps.back().fen = write_fen(position);
  }
  records::Study study{std::string(replay_.game), study_tags(record, replay_.first),
                       study_nodes(record, steps, records::Numbering::by_position)};
  // The writer makes these from the game and its first position.
  std::erase_if(study.tags, [](const records::Study::Tag& tag) {
    return tag.field == Field::variant || equal_ignoring_case(tag.name, "SetUp");
  });
  for (records::Study::Node& node : study.nodes) {
    if (!node.move.empty()) node.lead = records::unwrapped(node.lead);
    node.comment = records::unwrapped(node.comment);
    node.commands = records::unwrapped(node.commands);
  }
  return study;
}

Error null_move_in_game() {
  return {"illegal_move", "A null move may stand only in a variation.", because("null_move")};
}

}  // namespace crownhead::pgn
