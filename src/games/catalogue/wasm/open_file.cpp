#include "games/catalogue/wasm/open_file.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "games/catalogue/wasm/study_json.hpp"
#include "games/records/study.hpp"
#include "games/wasm/json.hpp"

namespace crownhead::wasm {
namespace {

using namespace records;

// In moves, comments and tags: a few milliseconds' work.
constexpr std::size_t batch_items = 10'000;

std::string problem_json(const Problem& problem) {
  return json::object({
      {"line", std::to_string(problem.line)},
      {"error", json::error(problem.error)},
  });
}

std::string fault_json(const Replay& replay) {
  return replay.fault ? problem_json(*replay.fault) : "null";
}

std::string entry_json(const Record& record, const Replay& replay) {
  return json::object({
      {"number", std::to_string(record.number)},
      {"game", replay.has_start() ? json::text(replay.game) : "null"},
      {"tags", tags_json(study_tags(record, replay.first))},
      {"plies", std::to_string(replay.plies)},
      {"fault", fault_json(replay)},
  });
}

}  // namespace

OpenFile::OpenFile(const Format& format, std::string text, std::string_view variant, bool is_guess)
    : grammar_(format.grammar),
      text_(std::move(text)),
      checker_(format.checker(variant)),
      inferrer_(is_guess && !variant.empty() ? format.checker({}) : nullptr) {}

const Replay& OpenFile::check(const Record& record) {
  last_used_ = checker_.get();
  const Replay& replay = checker_->check(record);
  if (!replay.fault || !inferrer_) return replay;
  const Replay& inferred = inferrer_->check(record);
  if (inferred.fault) return replay;
  last_used_ = inferrer_.get();
  return inferred;
}

Result<std::string> OpenFile::list_json() {
  std::vector<std::string> entries;
  for (std::size_t items = 0; items < batch_items;) {
    const Record* record = lister_.next();
    if (record == nullptr) break;
    entries.push_back(entry_json(*record, check(*record)));
    items += 10 + record->items.size() + record->tags.size();
  }
  if (lister_.refusal()) return *lister_.refusal();
  return json::array(entries, [](const std::string& entry) { return entry; });
}

Result<std::string> OpenFile::game_json(std::size_t number) {
  Reader reader(grammar_, text_);
  const Record* record = reader.next();
  while (record != nullptr && record->number != number) record = reader.next();
  if (record == nullptr) return Error{"not_a_record", "There is no such game."};

  const Replay& replay = check(*record);
  if (!replay.has_start()) return replay.fault->error;
  Study study = last_used_->study_of(*record);
  std::vector<Problem> warnings = replay.warnings;
  const auto take_passed = [&] {
    if (reader.passed().cut) warnings.push_back(*reader.passed().cut);
    return reader.passed().asides;
  };
  Study::Node& start = study.nodes.front();
  start.lead = std::string(trimmed(take_passed() + '\n' + start.lead));
  if (reader.next() == nullptr) start.below = take_passed();
  return json::object({
      {"study", study_json(study)},
      {"fault", fault_json(replay)},
      {"warnings", json::array(warnings, problem_json)},
  });
}

}  // namespace crownhead::wasm
