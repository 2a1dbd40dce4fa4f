#include <gmock/gmock.h>

#include "programs/mining/analysts.hpp"
#include "programs/mining/description.hpp"
#include "programs/mining/miner.hpp"

namespace crownhead::mining {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using Moves = std::vector<std::string>;

constexpr std::uint64_t nodes = 20'000;

// White gives the man on 24, and takes two from 27.
constexpr auto two_for_one = "W:W24,26,27,29,30,31,32:B1,2,6,8,12,15,16";
constexpr auto with_three_more_men = "W:W21,24,25,26,27,28,29,30,31,32:B1,2,6,8,12,15,16";

// Ne7+ forks the king and the queen.
constexpr auto royal_fork = "2q3k1/5ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1";

// White's second move allows the Haarlem shot.
constexpr auto haarlem = "32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26";

template <typename Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

class Analysis {
 public:
  explicit Analysis(std::string_view game) : analyst_(must(analyst_of(game))) {}

  Moves solution_of(std::string_view fen) {
    Moves moves;
    const auto solution = solution_from(*analyst_, must(analyst_->place_of(fen)), nodes);
    for (const Ply& ply : solution.value_or(Sequence{}).plies) moves.push_back(ply.move);
    return moves;
  }

  Sequence line(std::string fen, std::string moves) const {
    return must(sequence_of(*analyst_, {std::move(fen), std::move(moves)}));
  }

  std::optional<std::string> flaw(std::string fen, std::string moves) {
    return flaw_in(*analyst_, line(std::move(fen), std::move(moves)), nodes);
  }

  Moves themes(std::string fen, std::string moves) const {
    return themes_of(*analyst_, line(std::move(fen), std::move(moves)));
  }

  Miner miner(Source source = Source::records) { return {*analyst_, 5 * nodes, source}; }

 private:
  std::unique_ptr<Analyst> analyst_;
};

TEST(Solution, EndsWithTheCaptureThatShowsTheGain) {
  EXPECT_THAT(Analysis("english").solution_of(two_for_one), ElementsAre("24-19", "15x24", "27x4"));
  EXPECT_THAT(Analysis("chess").solution_of(royal_fork), ElementsAre("Ne7+", testing::_, "Nxc8"));
}

TEST(Solution, IsNoneInALevelPosition) {
  EXPECT_THAT(Analysis("english").solution_of(""), IsEmpty());
}

TEST(Solution, IsNoneIfTheFirstMoveIsAForcedCapture) {
  EXPECT_THAT(Analysis("english").solution_of("W:W26,27,29,30,31,32:B1,2,6,8,12,16,24"),
              IsEmpty());
}

TEST(Solution, IsNoneIfOtherMovesWinToo) {
  EXPECT_THAT(Analysis("english").solution_of(with_three_more_men), IsEmpty());
}

TEST(Solution, IsNoneIfItSimplyTakesAPiece) {
  EXPECT_THAT(Analysis("chess").solution_of("6k1/2q2ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1"),
              IsEmpty());
}

TEST(Solution, MayBeOneOfSeveralMates) {
  // Either rook mates on the back rank, and Black would win after anything else.
  EXPECT_THAT(Analysis("chess").solution_of("7k/6pp/8/8/8/1p6/qp4PP/3RR2K w - - 0 1"),
              ElementsAre(testing::AnyOf("Rd8#", "Re8#")));
}

TEST(Solution, AtAntidraughtsGivesEverythingAway) {
  // The king must take one man, and then the last two together.
  EXPECT_THAT(Analysis("antidraughts").solution_of("W:W17,31,41:BK13"),
              ElementsAre("41-37", "13x36", "37-31"));
}

TEST(Verifying, NamesAnotherWinOrAMoveThatDoesNotWin) {
  Analysis english("english");
  EXPECT_EQ(english.flaw(two_for_one, "24-19 15x24 27x4"), std::nullopt);
  EXPECT_THAT(english.flaw(two_for_one, "29-25"), Optional(HasSubstr("At move 1, 24-19 wins")));
  EXPECT_THAT(english.flaw(with_three_more_men, "24-19 15x24 27x4"),
              Optional(HasSubstr("wins, and the solution has 24-19")));
  EXPECT_THAT(english.flaw("", "11-15"), Optional(HasSubstr("11-15 does not win")));
}

TEST(Themes, SayWhatHappensInTheSolution) {
  Analysis english("english");
  EXPECT_THAT(english.themes("B:W21,23,24,29:B6,10,15,16", "15-19 24x15 10x26"),
              ElementsAre("shot", "ending"));
  EXPECT_THAT(english.themes(two_for_one, "24-19 15x24 27x4"),
              ElementsAre("shot", "breakthrough"));
  EXPECT_THAT(english.themes("W:WK11,20:B16,K31", "11-15 31-27 20x11"),
              ElementsAre("trap", "ending"));
  // Légal's mate.
  EXPECT_THAT(
      Analysis("chess").themes("rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w",
                               "Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"),
      ElementsAre("shot", "mate"));
}

TEST(Miner, FindsTheHaarlemShotOnce) {
  Analysis international("international");
  Miner miner = international.miner();
  const Sequence game = international.line("", haarlem);
  const auto puzzle = miner.puzzle_in(game);
  ASSERT_TRUE(puzzle);
  EXPECT_EQ(puzzle->fen, game.before(3).fen);
  EXPECT_THAT(puzzle->solution, ElementsAre("23-29", "34x23", "17-22", "28x17", "19x26"));
  EXPECT_FALSE(miner.puzzle_in(game));
}

TEST(Miner, RatesALongerShotHigher) {
  Analysis english("english");
  Analysis international("international");
  EXPECT_LT(english.miner().puzzle_in(english.line(two_for_one, "")).value().rating,
            international.miner().puzzle_in(international.line("", haarlem)).value().rating);
}

TEST(Miner, RepeatsNoSolutionInAnotherPosition) {
  Analysis english("english");
  const Sequence alike = english.line("W:W24,25,26,27,30,31,32:B1,2,6,8,12,15,16", "");
  EXPECT_TRUE(english.miner().puzzle_in(alike));
  Miner miner = english.miner();
  miner.avoid(english.line(two_for_one, "24-19 15x24 27x4"));
  EXPECT_FALSE(miner.puzzle_in(alike));
}

TEST(Miner, LeavesTheSecondHalfOfAShot) {
  // White is lost before 34x23, though Black has still to find 17-22.
  Analysis international("international");
  const Sequence whole = international.line("", haarlem);
  EXPECT_TRUE(international.miner().puzzle_in(international.line(whole.before(5).fen, "")));
  EXPECT_FALSE(international.miner().puzzle_in(international.line(whole.before(4).fen, "34x23")));
}

TEST(Miner, LooksAtSideLinesOnlyInSelfPlay) {
  Analysis international("international");
  const Sequence sound = international.line("", "32-28 18-23 38-32");
  EXPECT_FALSE(international.miner(Source::records).puzzle_in(sound));
  EXPECT_TRUE(international.miner(Source::self_play).puzzle_in(sound));
}

}  // namespace
}  // namespace crownhead::mining
