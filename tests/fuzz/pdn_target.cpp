#include <algorithm>
#include <span>
#include <utility>

#include "base/utf8.hpp"
#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/records/study_writer.hpp"
#include "games/draughts/records/writer.hpp"
#include "games/draughts/rules/fen.hpp"
#include "games/draughts/rules/house_rules.hpp"
#include "games/draughts/rules/notation.hpp"
#include "games/records/clock.hpp"
#include "games/records/date.hpp"
#include "games/records/reader.hpp"
#include "games/records/score.hpp"
#include "programs/encoding/decoder.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

using namespace crownhead::draughts;
using namespace crownhead::pdn;
using crownhead::fuzz::require;
using crownhead::records::clock_in;
using crownhead::records::Item;
using crownhead::records::read_date;
using crownhead::records::read_score;
using crownhead::records::Reader;
using crownhead::records::Record;
using crownhead::records::Study;
using crownhead::records::Tag;

void require_a_legal_tree(const Variant& variant, const Record& record, const Replay& replay) {
  for (std::size_t index = 1; index < replay.steps.size(); ++index) {
    const Step& step = replay.steps[index];
    require(step.previous < index && step.item < record.items.size(), "steps form a tree");
    require(index >= replay.main_line_end || step.previous == index - 1, "the main line is first");
    if (!step.move) continue;
    const Position& before = replay.steps[step.previous].position;
    require(std::ranges::count(legal_moves(variant, before), *step.move) == 1, "moves are legal");
    require(play(variant, before, *step.move) == step.position, "a step follows from its move");
  }
}

void require_reading_back(const Variant& variant, const Record& record, const Replay& replay) {
  const auto line = std::span(replay.steps).first(replay.main_line_end);
  crownhead::game::Scoresheet sheet{.game = std::string(variant.id),
                                    .fen = write_fen(variant, line[0].position),
                                    .options = house_rules_of(variant)};
  for (const Step& step : line.subspan(1)) {
    if (!step.move) return;
    sheet.moves.push_back({path_text(variant, line[step.previous].position, *step.move)});
  }
  if (!record.tags.empty()) sheet.event = sheet.players[0].name = record.tags[0].value();
  const auto text = write(sheet);
  require(static_cast<bool>(text), "a legal game can be written");

  Reader reader(grammar, *text);
  Checker checker;
  const Record* const again = reader.next();
  require(again != nullptr, "what is written is a game");
  const Replay& second = checker.check(*again);
  require(!second.fault && second.warnings.empty(), "what is written is faultless");
  require(std::ranges::equal(second.steps, line, {}, &Step::position, &Step::position),
          "a game reads back");
  require(reader.next() == nullptr, "what is written is one game");
}

void require_a_lasting_study(const Study& study) {
  const auto text = write_study(study);
  require(text || text.error().code == "bad_record", "a study within the limits can be written");
  if (!text) return;

  Reader reader(grammar, *text);
  Checker checker;
  const Record& again = *reader.next();
  require(!checker.check(again).fault, "a written study is faultless");
  require(checker.study_of(again).nodes.size() == study.nodes.size(),
          "a study keeps all its moves");
}

bool is_utf8(std::string_view text) {
  while (const auto character = crownhead::first_character(text)) {
    text.remove_prefix(character->length);
  }
  return text.empty();
}

void require_clean_text(const Record& record, const Replay& replay) {
  for (const Tag& tag : record.tags) {
    require(is_utf8(tag.value()), "a tag is UTF-8");
    const auto date = read_date(tag.written);
    require(!date || std::chrono::year_month_day(date->day).ok(), "a date is in the calendar");
    require(read_score(tag.written) == read_score(" " + std::string(tag.written)),
            "spaces do not change a score");
  }
  for (const Item& item : record.items) {
    require(is_utf8(item.text), "a comment is UTF-8");
    require(clock_in(item.text).value_or(crownhead::Millis{}).count() >= 0, "time is not owed");
  }
  require(!replay.fault || is_utf8(replay.fault->error.message), "a message is UTF-8");
}

}  // namespace

int fuzz_pdn(const std::uint8_t* data, std::size_t size) {
  const auto [fallback, text] = crownhead::fuzz::Input(data, size);
  crownhead::encoding::Decoder decoder(
      [rest = text]() mutable { return std::exchange(rest, {}); });
  Reader reader(grammar, [&] { return decoder.next(); });
  Checker checker(text.starts_with('\n') ? nullptr : &fallback);
  std::size_t last_line = 1;
  while (const Record* record = reader.next()) {
    require(record->line >= last_line && record->line <= text.size(), "lines count upward");
    last_line = record->line;
    const Replay& replay = checker.check(*record);
    const auto& type = replay.type;
    require_clean_text(*record, replay);
    require(type || replay.fault, "a legal game has a variant");
    if (type) require_a_legal_tree(*type->variant, *record, replay);
    if (!replay.steps.empty()) require_a_lasting_study(checker.study_of(*record));
    if (!replay.fault) require_reading_back(*type->variant, *record, replay);
  }
  return 0;
}
