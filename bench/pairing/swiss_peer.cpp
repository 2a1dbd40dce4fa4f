// Our Swiss rounds beside those of bbpPairings for the same cards. docs/figures.md has the method.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "site/pairing/trf.hpp"
#include "tests/site/pairing/random_event.hpp"

namespace crownhead::pairing {
namespace {

// Less is better in each. It is worked out here from the cards, with none of the pairing's code.
struct Faults {
  int gaps = 0;
  int squared_gaps = 0;
  int score_of_bye = 0;
  int denied_wishes = 0;
};

// FIDE's colour preference: 1 for White, -1 for Black and 0 for none.
int preference(const Card& card) {
  int lead = 0;
  int last = 0;
  int before = 0;
  for (const Line& line : card) {
    if (!is_game(line.outcome)) continue;
    before = std::exchange(last, line.seat == Seat{0} ? 1 : -1);
    lead += last;
  }
  const bool goes_by_last = lead == 0 || (std::abs(lead) == 1 && last == before);
  return goes_by_last ? -last : -lead / std::abs(lead);
}

Faults faults_of(const Round& round, const std::vector<Card>& cards) {
  Faults faults{.score_of_bye = round.bye ? half_points(cards[*round.bye]) : 0};
  for (const auto& [white, black] : round.pairs) {
    const int gap = std::abs(half_points(cards[white]) - half_points(cards[black]));
    faults.gaps += gap;
    faults.squared_gaps += gap * gap;
    faults.denied_wishes +=
        (preference(cards[white]) < 0 ? 1 : 0) + (preference(cards[black]) > 0 ? 1 : 0);
  }
  return faults;
}

std::optional<Round> ask_peer(const std::string& program, const RandomEvent& event) {
  Trf trf{.name = "Random", .rounds = event.rounds(), .cards = event.cards()};
  for (Number number = 0; number < trf.cards.size(); ++number) {
    trf.players.push_back({"Player", 2000, static_cast<int>(number) + 1});
    if (!event.present()[number]) trf.cards[number].emplace_back();
  }
  const std::string path =
      std::filesystem::temp_directory_path() / fmt::format("swiss-peer-{}", getpid());
  std::ofstream(path + ".trf") << write_trf(trf);
  const auto command = fmt::format("'{0}' --dutch '{1}.trf' -p '{1}.out'", program, path);
  // NOLINTNEXTLINE(bugprone-command-processor): the peer is the user's own argument
  const bool has_paired = std::system(command.c_str()) == 0;

  Round round;
  std::ifstream answer(path + ".out");
  std::size_t boards = 0;
  answer >> boards;
  for (Number white = 0, black = 0; answer >> white >> black;) {
    if (black == 0) round.bye = white - 1;
    if (black != 0) round.pairs.push_back({white - 1, black - 1});
  }
  for (const char* ending : {".trf", ".out"}) std::filesystem::remove(path + ending);
  return has_paired ? std::optional(round) : std::nullopt;
}

using Tally = std::map<std::string, int>;

void compare(const Round& ours, const Round& theirs, const RandomEvent& event, Tally& tally) {
  const Faults own = faults_of(ours, event.cards());
  const Faults peer = faults_of(theirs, event.cards());
  const bool scores = own.gaps <= peer.gaps && own.squared_gaps <= peer.squared_gaps &&
                      own.score_of_bye <= peer.score_of_bye;
  const bool colours = own.denied_wishes <= peer.denied_wishes;
  const bool is_last = std::ssize(event.cards().front()) + 1 == event.rounds();
  const auto count = [&](const char* what, bool holds) { tally[what] += holds ? 1 : 0; };
  count("rounds that both paired", true);
  count("rounds as good in both", scores && colours);
  count("rounds as good in scores", scores);
  count("rounds as good in colours", colours);
  count("rounds better in scores", scores && own.squared_gaps < peer.squared_gaps);
  count("rounds better in colours", own.denied_wishes < peer.denied_wishes);
  count("rounds worse, and the last of their event", !(scores && colours) && is_last);
  count("rounds worse in colours, but better in scores",
        !colours && own.squared_gaps < peer.squared_gaps);
  count("rounds the same", std::ranges::is_permutation(ours.pairs, theirs.pairs));
  for (const Pair& pair : ours.pairs) {
    count("boards", true);
    count("boards the same", std::ranges::find(theirs.pairs, pair) != theirs.pairs.end());
  }
}

void compare_event(const std::string& program, RandomEvent event, Tally& tally) {
  while (!event.is_over()) {
    const auto ours = event.pair();
    const auto theirs = ask_peer(program, event);
    if (ours && theirs) {
      compare(*ours, *theirs, event, tally);
    } else {
      ++tally[ours ? "only we paired" : (theirs ? "only the peer paired" : "neither paired")];
    }
    if (!ours) return;
    event.play(*ours);
  }
}

}  // namespace
}  // namespace crownhead::pairing

int main(int count, char** arguments) {
  using namespace crownhead::pairing;
  const bool is_small = count == 3 && std::string_view(arguments[2]) == "--small";
  if (count != 2 && !is_small) {
    fmt::print(stderr, "Usage: bench_swiss_peer PATH_OF_BBPPAIRINGS [--small]\n");
    return 2;
  }
  Tally tally;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    const auto event =
        is_small ? RandomEvent(6 + seed % 15, 5, seed) : RandomEvent::of_any_size(seed);
    compare_event(arguments[1], event, tally);
  }
  for (const auto& [what, times] : tally) fmt::print("{:7} {}\n", times, what);
}
