// `crownhead pair`: the next round of a Swiss that is played over the board, from its TRF file.

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "programs/cli/counted.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/cli/text_file.hpp"
#include "site/pairing/swiss.hpp"
#include "site/pairing/trf.hpp"

namespace crownhead::cli {
namespace {

struct PairOptions {
  std::string path;
  std::optional<std::string> encoding;
  bool json = false;

  std::string name() const { return path == "-" ? "standard input" : path; }

  [[noreturn]] void refuse(std::string_view cause) const {
    fail(Status::faulty_input, fmt::format("{}: {}", name(), cause));
  }
};

pairing::Trf read_event(const PairOptions& options) {
  const auto close = [](std::FILE* opened) {
    if (opened != stdin) std::fclose(opened);
  };
  const std::unique_ptr<std::FILE, decltype(close)> file(open_input(options.path));
  std::string buffer(1 << 16, '\0');
  const auto read_bytes = [&] {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) {
      options.refuse(fmt::format("reading failed: {}", std::strerror(errno)));
    }
    return std::string_view(buffer.data(), size);
  };
  TextFile decoded(options.name(), read_bytes, options.encoding);
  std::string text;
  while (text.size() <= pairing::most_trf_bytes) {
    const std::string_view more = decoded.next();
    if (more.empty()) break;
    text += more;
  }
  decoded.report_guess();
  decoded.report_strays();

  auto event = pairing::read_trf(text);
  if (!event) options.refuse(event.error().message);
  return *std::move(event);
}

void check_round_is_due(const PairOptions& options, const pairing::Trf& event) {
  for (pairing::Number number = 0; number < event.cards.size(); ++number) {
    const pairing::Card& card = event.cards[number];
    const auto open = std::ranges::find(card, pairing::Outcome::pending, &pairing::Line::outcome);
    if (open == card.end()) continue;
    options.refuse(fmt::format("In round {} the game of players {} and {} has no result yet.",
                               open - card.begin() + 1, number + 1, *open->opponent + 1));
  }
  if (event.rounds > 0 && std::ssize(event.cards.front()) >= event.rounds) {
    options.refuse(fmt::format("The event is over after {}. For more, raise the number after XXR.",
                               counted(event.rounds, "round", "rounds")));
  }
  if (event.cards.size() < event.excused.size() + 2) {
    options.refuse("Fewer than two players are there to be paired.");
  }
}

void print_round_as_json(const pairing::Round& round) {
  fmt::print(R"({{"pairs":[)");
  for (const char* before = ""; const auto& [white, black] : round.pairs) {
    fmt::print("{}[{},{}]", std::exchange(before, ","), white + 1, black + 1);
  }
  fmt::print("],\"bye\":{}}}\n", round.bye ? std::to_string(*round.bye + 1) : "null");
}

void print_round_as_table(const pairing::Trf& event, const pairing::Round& round) {
  const auto player = [&](pairing::Number number) {
    return fmt::format("{:4} {} ({:g})", number + 1, event.players[number].name,
                       pairing::half_points(event.cards[number]) / 2.0);
  };
  std::size_t width = 10;
  for (const pairing::Pair& pair : round.pairs) width = std::max(width, player(pair.first).size());

  fmt::print("{}{}Round {}\n", event.name, event.name.empty() ? "" : "\n",
             event.cards.front().size() + 1);
  fmt::print("Board  {:{}}   No. Black\n", " No. White", width);
  for (std::size_t board = 1; const auto& [white, black] : round.pairs) {
    fmt::print("{:5}  {:{}}  {}\n", board++, player(white), width, player(black));
  }
  if (round.bye) fmt::print("  Bye  {}\n", player(*round.bye));
  for (const pairing::Number number : event.excused) fmt::print(" Away  {}\n", player(number));
}

void pair_next_round(const PairOptions& options) {
  const pairing::Trf event = read_event(options);
  check_round_is_due(options, event);
  std::vector<bool> present(event.cards.size(), true);
  for (const pairing::Number number : event.excused) present[number] = false;
  const auto round = pairing::pair_swiss(event.cards, present,
                                         {.rounds = event.rounds, .top_seat = event.top_seat});
  if (!round) {
    options.refuse("No round can be paired without a second meeting or a second bye.");
  }
  options.json ? print_round_as_json(*round) : print_round_as_table(event, *round);
}

}  // namespace

void add_pair(CLI::App& app) {
  const auto options = std::make_shared<PairOptions>();
  auto* command = app.add_subcommand("pair", "Pair the next round of a Swiss from its TRF file");
  command->add_option("FILE", options->path, "A TRF file, or - for standard input")->required();
  add_encoding_option(*command, options->encoding);
  command->add_flag("--json", options->json, "Print {pairs, bye} as JSON, by starting numbers");
  command->callback([options] { pair_next_round(*options); });
}

}  // namespace crownhead::cli
