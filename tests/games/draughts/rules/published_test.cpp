// The generator against figures that were worked out elsewhere.

#include <algorithm>
#include <fstream>
#include <sstream>

#include <gmock/gmock.h>

#include "games/draughts/rules/perft.hpp"
#include "tests/games/draughts/rules/support.hpp"

namespace crownhead::draughts {
namespace {

using Words = std::vector<std::string>;

constexpr std::uint64_t most_leaves_in_a_quick_test = 1'100'000;

Words split(const std::string& text, char separator) {
  Words words;
  std::istringstream stream(text);
  for (std::string word; std::getline(stream, word, separator);) words.push_back(word);
  return words;
}

std::vector<Words> rows_of(const std::string& file) {
  std::vector<Words> rows;
  std::ifstream stream(TEST_FOLDER "/" + file);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with('#') && !line.starts_with("game\t")) rows.push_back(split(line, '\t'));
  }
  return rows;
}

// A move's two ends and then its taken pieces, as read from `FROMxTO:TAKEN,TAKEN`.
using Outline = std::tuple<Square, Square, Bits128>;

Outline outline_of(const Variant& variant, const std::string& text) {
  const Words parts = split(text, ':');
  const Path ends = stops(variant, parts.at(0));
  SquareSet taken{};
  for (const std::string& name : split(parts.at(1), ',')) taken.insert(square(variant, name));
  return {ends.front(), ends.back(), taken.bits};
}

TEST(Published, MoveTreesHaveTheirCounts) {
  const auto rows = rows_of("perft.tsv");
  ASSERT_EQ(rows.size(), 17U);
  for (const Words& row : rows) {
    const Variant& variant = *must(find_variant(row.at(0)));
    const Position root = row.at(1) == "-" ? start_position(variant) : set_up(variant, row.at(1));
    int depth = 0;
    const Words counts = split(row.at(3), ' ');
    for (const std::string& leaves : counts) {
      if (depth >= 6 && std::stoull(leaves) > most_leaves_in_a_quick_test) break;
      ++depth;
      EXPECT_EQ(perft(variant, root, depth), std::stoull(leaves))
          << row[0] << " " << row[1] << " at depth " << depth;
    }
    EXPECT_GE(depth, std::min<std::ptrdiff_t>(6, std::ssize(counts)));
  }
}

TEST(Published, CapturePositionsHaveTheirMoves) {
  const auto rows = rows_of("positions.tsv");
  ASSERT_EQ(rows.size(), 144U);
  for (const Words& row : rows) {
    SCOPED_TRACE(row.at(0) + " " + row.at(1));
    const Variant& variant = *must(find_variant(row[0]));
    const Position position = set_up(variant, row[1]);
    std::vector<Outline> expected;
    for (const auto& text : split(row.at(2), ' ')) expected.push_back(outline_of(variant, text));
    std::vector<Outline> found;
    for (const Move& move : legal_moves(variant, position)) {
      found.emplace_back(move.from, move.to, move.taken.bits);
    }
    EXPECT_TRUE(std::ranges::is_permutation(found, expected));
    EXPECT_EQ(perft(variant, position, 3), std::stoull(row.at(3)));
    EXPECT_EQ(write_fen(variant, position), row[1]);
  }
}

}  // namespace
}  // namespace crownhead::draughts
