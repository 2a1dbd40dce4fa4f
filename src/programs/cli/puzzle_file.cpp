#include "programs/cli/puzzle_file.hpp"

#include <cerrno>
#include <cstring>
#include <memory>

#include <fmt/core.h>

#include "games/catalogue/catalogue.hpp"
#include "programs/cli/text_file.hpp"

namespace crownhead::cli {
namespace {

// Two million puzzles or so.
constexpr std::size_t most_puzzle_file_bytes = 256 << 20;

// A spreadsheet may save it as UTF-16.
std::string puzzle_text_in(const std::string& path, const std::string& name) {
  const auto close = [](std::FILE* file) {
    if (file != stdin) std::fclose(file);
  };
  const std::unique_ptr<std::FILE, decltype(close)> file(open_input(path), close);
  std::string buffer(1 << 16, '\0');
  const auto read_bytes = [&] {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) {
      fail(Status::faulty_input,
           fmt::format("{}: reading failed: {}", name, std::strerror(errno)));
    }
    return std::string_view(buffer.data(), size);
  };
  TextFile decoded(name, read_bytes, std::nullopt);
  std::string text;
  for (auto more = decoded.next(); !more.empty(); more = decoded.next()) {
    text += more;
    if (text.size() > most_puzzle_file_bytes) {
      fail(Status::faulty_input, name + " is larger than a puzzle file's limit of 256 MB");
    }
  }
  return text;
}

}  // namespace

std::vector<game::Puzzle> load_puzzle_file(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
  auto puzzles = game::read_puzzles(puzzle_text_in(path, name));
  if (!puzzles) fail(Status::faulty_input, name + ": " + puzzles.error().message);
  std::size_t number = 0;
  for (game::Puzzle& puzzle : *puzzles) {
    ++number;
    const auto rules = game::find(catalogue::games(), puzzle.game);
    auto spelt = rules ? checked(puzzle, **rules) : rules.error();
    if (!spelt) {
      fail(Status::faulty_input,
           fmt::format("{}: puzzle {}: {}", name, number, spelt.error().message));
    }
    puzzle = *std::move(spelt);
  }
  return *std::move(puzzles);
}

}  // namespace crownhead::cli
