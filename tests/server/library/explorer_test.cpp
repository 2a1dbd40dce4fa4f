#include <set>

#include "games/catalogue/catalogue.hpp"
#include "server/library/index.hpp"
#include "tests/server/library/shelf.hpp"

namespace crownhead::library {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

// Seeded games, counted by the texts of their positions and moves as they are played.
struct Sample {
  std::string text;
  std::map<std::string, Counts> counts;

  Sample(std::string_view id, int games, std::uint64_t seed) {
    const game::Game& rules = *must(game::find(catalogue::games(), id));
    Random random(seed);
    for (int number = 0; number < games; ++number) {
      const std::size_t score = random.below(3U);
      game::Scoresheet sheet{.game = std::string(id),
                             .round = std::to_string(seed * 10'000 + number)};
      sheet.score =
          std::array{game::Score::first_wins, game::Score::draw, game::Score::second_wins}[score];
      std::set<std::pair<std::string, std::string>> seen;
      const auto state = must(rules.start({}));
      for (int ply = 0; ply < 34 && !state->outcome(); ++ply) {
        const auto moves = state->legal_moves();
        // Few choices at first, so that games meet again.
        const std::string& move =
            moves[random.below(std::min<std::size_t>(moves.size(), ply < 8 ? 3 : 99))];
        if (ply <= 30) seen.emplace(without_counters(state->position()), move);
        sheet.moves.push_back({move});
        state->play(move);
      }
      for (const auto& [position, move] : seen) {
        ++counts[position][move][0];
        ++counts[position][move][1 + score];
      }
      text += must(rules.description().record_format->write(sheet)) + "\n";
    }
  }

  static std::string without_counters(std::string fen) {
    if (fen.find('/') != std::string::npos) fen.resize(fen.rfind(' ', fen.rfind(' ') - 1));
    return fen;
  }

  void add_counts_of(const Sample& other) {
    for (const auto& [position, moves] : other.counts) {
      for (const auto& [move, more] : moves) {
        auto& own = counts[position][move];
        std::ranges::transform(own, more, own.begin(), std::plus());
      }
    }
  }
};

TEST_F(Library, CountsAsPlayingTheGamesThroughDoesInEveryGame) {
  for (const game::Game* rules : catalogue::games()) {
    if (format_of(catalogue::formats(), rules->id()) == nullptr) continue;
    const Sample sample(rules->id(), 6, 1);
    ASSERT_EQ(import(rules->id(), sample.text).counts.added, 6);
    for (const auto& [position, counts] : sample.counts) {
      ASSERT_EQ(counts_at(rules->id(), position), counts) << rules->id() << ' ' << position;
    }
  }
}

TEST_F(Library, CountsTheSameAcrossSegmentsLooseGamesAndATakeBack) {
  Sample kept("english", 270, 1);
  const auto expect_counts = [&](const Sample& expected) {
    int skipped = 0;
    for (const auto& [position, counts] : expected.counts) {
      const bool is_shared = counts.size() > 1 || counts.begin()->second[0] > 1;
      if (is_shared || ++skipped % 50 == 0)
        ASSERT_EQ(counts_at("english", position), counts) << position;
    }
  };
  import("english", kept.text);
  const Sample second("english", 270, 2);
  const auto taken = import("english", second.text).id;
  const Sample loose("english", 20, 3);
  import("english", loose.text);
  EXPECT_EQ(number("SELECT sum(games) FROM segments"), 540);
  kept.add_counts_of(loose);
  Sample all = kept;
  all.add_counts_of(second);
  expect_counts(all);

  EXPECT_EQ(must(take_back(database, *taken, {})), 270);
  expect_counts(kept);
  EXPECT_EQ(number("SELECT sum(games) FROM segments"), 290);
}

TEST_F(Library, APositionIsTheSameHoweverItWasReached) {
  import("chess",
         "1. d4 Nf6 2. c4 e6 3. Nc3 1-0\n\n1. c4 e6 2. d4 Nf6 3. Nf3 0-1\n\n"
         "1. Nf3 Nf6 2. Ng1 Ng8 3. c4 Nf6 4. d4 e6 5. Nc3 *");
  const char* const fen = "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3";
  EXPECT_THAT(counts_at("chess", fen),
              ElementsAre(Pair("Nc3", std::array<std::int64_t, 4>{2, 1, 0, 0}),
                          Pair("Nf3", std::array<std::int64_t, 4>{1, 0, 0, 1})));
  const auto examples = exploration("chess", fen).examples;
  ASSERT_EQ(examples.size(), 3);
  EXPECT_EQ(std::tuple(examples[0].heading.id, examples[0].move, examples[0].ply),
            std::tuple(3, "Nc3", 8));
  EXPECT_THAT(counts_at("chess", "rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w kq - 0 3"),
              IsEmpty());
  EXPECT_THAT(counts_at("chess960", fen), IsEmpty());
}

TEST_F(Library, TwoCapturesBetweenTheSameSquaresAreTwoMoves) {
  const std::string both = "W:W30:B25,26,17,18";
  import("english",
         "[FEN \"" + both + "\"]\n1. 30x21x14 1-0\n\n[FEN \"" + both + "\"]\n1. 30x23x14 0-1\n");
  EXPECT_THAT(counts_at("english", both),
              ElementsAre(Pair("30x21x14", std::array<std::int64_t, 4>{1, 1, 0, 0}),
                          Pair("30x23x14", std::array<std::int64_t, 4>{1, 0, 0, 1})));
}

// These are in stored databases. The first is SplitMix64's published first output, and the edges
// were worked out from that with another program.
TEST(StoredNumbers, NeverChange) {
  EXPECT_EQ(records::Digest().add(0).value(), 0xe220a8397b1dcdafU);
  const auto first_edge = [](std::string_view game, std::string_view text) {
    const records::Format& format = *format_of(catalogue::formats(), game);
    records::Reader reader(format.grammar, text);
    const auto checker = format.checker(game);
    checker->check(*reader.next());
    return static_cast<std::uint64_t>(checker->trail().edges.at(0));
  };
  EXPECT_EQ(first_edge("chess", "1. e4 *"), 0x8814f8b697aa031cU);
  EXPECT_EQ(first_edge("english", "1. 11-15 *"), 0x86ef70c24dea0692U);
}

TEST(IndexPages, ADamagedOneIsNoticed) {
  SegmentBuilder builder(1);
  for (GameId id = 1; id <= 9; ++id) builder.add({id, Score::draw, {Edge{0x70001}}});
  const std::string page = std::move(builder).pages().at(0).entries;
  Tally whole;
  ASSERT_TRUE(count_page(whole, PositionKey{7}, page, 1));
  EXPECT_THAT(whole, ElementsAre(Pair(records::MoveCode{1},
                                      MoveTally{{0, 9, 0, 0}, {9, 8, 7, 6, 5, 4, 3, 2}})));
  for (std::size_t size = 1; size < page.size(); ++size) {
    Tally tally;
    EXPECT_FALSE(count_page(tally, PositionKey{7}, std::string_view(page).substr(0, size), 1))
        << size;
  }
}

}  // namespace
}  // namespace crownhead::library
