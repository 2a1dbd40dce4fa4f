#include "games/records/sample.hpp"

#include <algorithm>
#include <vector>

namespace crownhead::records {
namespace {

constexpr std::size_t most_words = 2000;
constexpr std::size_t most_bytes = 4096;

// A word is cut at an ASCII byte, and so between characters, this far from its first other one.
constexpr std::ptrdiff_t reach = 40;

bool is_foreign(unsigned char byte) { return byte >= 0x80; }
bool is_blank(unsigned char byte) { return byte <= ' '; }

std::vector<std::string_view> foreign_words(std::string_view bytes) {
  std::vector<std::string_view> words;
  for (auto end = bytes.begin(); words.size() < most_words;) {
    auto start = std::find_if(end, bytes.end(), is_foreign);
    if (start == bytes.end()) break;
    const auto earliest = start - std::min(start - end, reach);
    end = std::find_if(start, start + std::min(bytes.end() - start, reach), is_blank);
    end = std::find_if_not(end, bytes.end(), is_foreign);
    while (start != earliest && !is_blank(start[-1])) --start;
    words.emplace_back(start, end);
  }
  return words;
}

}  // namespace

Sample sample_of(std::string_view bytes) {
  const auto richness = [](std::string_view word) {
    return std::ranges::count_if(word, is_foreign);
  };
  const auto words = foreign_words(bytes);
  if (words.empty()) return {};
  const auto most = richness(std::ranges::max(words, {}, richness));
  Sample sample;
  for (const std::string_view word : words) {
    const bool may_be_mark = word.data() == bytes.data() && richness(word) > 1;
    const bool is_rich = 2 * richness(word) > most || may_be_mark;
    std::string& text = is_rich ? sample.richest : sample.others;
    if (text.size() < most_bytes) text.append(word).append(" ");
  }
  return sample;
}

}  // namespace crownhead::records
