#include <utility>

#include "games/chess/records/format.hpp"
#include "games/records/reader.hpp"
#include "programs/encoding/decoder.hpp"
#include "tests/fuzz/targets.hpp"

int fuzz_pgn(const std::uint8_t* data, std::size_t size) {
  using namespace crownhead::records;
  using crownhead::fuzz::require;
  const Format& format = crownhead::pgn::format;
  crownhead::encoding::Decoder decoder(
      [rest = std::string_view(reinterpret_cast<const char*>(data), size)]() mutable {
        return std::exchange(rest, {});
      });
  Reader reader(format.grammar, [&] { return decoder.next(); });
  const auto checker = format.checker({});
  while (const Record* record = reader.next()) {
    const Replay& replay = checker->check(*record);
    require(replay.has_start() || replay.fault, "a legal game has a start");
    if (!replay.has_start()) continue;
    const Study study = checker->study_of(*record);
    const auto text = format.write_study(study);
    require(text || text.error().code == "bad_record", "a study within the limits can be written");
    if (!text) continue;

    Reader second(format.grammar, *text);
    const Record& again = *second.next();
    require(!checker->check(again).fault, "a written study is faultless");
    require(checker->study_of(again).nodes.size() >= study.nodes.size(),
            "a study keeps its moves");
    require(second.next() == nullptr, "what is written is one game");
  }
  return 0;
}
