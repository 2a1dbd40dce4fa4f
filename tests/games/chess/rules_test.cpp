#include <set>

#include <gmock/gmock.h>

#include "games/chess/rules/material.hpp"
#include "games/chess/rules/notation.hpp"
#include "tests/games/chess/support.hpp"

namespace crownhead::chess {
namespace {

using testing::HasSubstr;

std::string reason_of(const Error& error) {
  return std::get<std::string>(error.params.at(0).value);
}

// In SAN, or the reason why it is refused.
std::string read(std::string_view fen, std::string_view text) {
  const Position position = position_from(fen);
  const auto move = read_move(position, text);
  return move ? san_of(position, *move) : reason_of(move.error());
}

std::string reread(std::string_view fen, Variant variant = Variant::standard) {
  const auto position = read_fen(variant, fen);
  return position ? write_fen(*position) : reason_of(position.error());
}

std::string_view ending_of(std::string_view fen, std::string_view moves = "") {
  const auto outcome = history_from(fen, moves).outcome();
  return outcome ? outcome->ending.name : "none";
}

struct Published {
  const char* fen;
  std::vector<std::uint64_t> counts;
};

// From chessprogramming.org: "Perft Results", and the first two of "Chess960 Perft Results".
const std::vector<Published> published{
    {"", {20, 400, 8902, 197281, 4865609, 119060324}},
    {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
     {48, 2039, 97862, 4085603, 193690690}},
    {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", {14, 191, 2812, 43238, 674624, 11030083}},
    {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
     {6, 264, 9467, 422333, 15833292}},
    {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62379, 2103487}},
    {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
     {21, 528, 12189, 326672, 8146062}},
    {"2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", {21, 807, 18002, 667366}},
};

TEST(ChessPerft, MatchesThePublishedCounts) {
#ifdef NDEBUG
  constexpr std::uint64_t most = 200'000'000;
#else
  constexpr std::uint64_t most = 700'000;  // the release build counts the rest
#endif
  for (const auto& [fen, counts] : published) {
    for (int depth = 1; const std::uint64_t expected : counts) {
      if (expected <= most) EXPECT_EQ(perft(position_from(fen), depth), expected) << fen;
      ++depth;
    }
  }
}

TEST(Chess960Starts, AreAllDifferentAndFollowScharnaglsNumbers) {
  std::set<std::string> ranks;
  for (int number = 0; number < chess960_starts; ++number) {
    const Position start = start_position(number);
    const std::string rank = write_fen(start).substr(0, 8);
    ranks.insert(rank);
    EXPECT_LT(rank.find('r'), rank.find('k'));
    EXPECT_LT(rank.find('k'), rank.rfind('r'));
    EXPECT_EQ((rank.find('b') + rank.rfind('b')) % 2, 1U);
    EXPECT_EQ(position_from(write_fen(start)), start);
  }
  EXPECT_EQ(ranks.size(), 960U);
  EXPECT_EQ(write_fen(start_position(0)).substr(0, 8), "bbqnnrkr");
  EXPECT_EQ(write_fen(start_position(959)).substr(0, 8), "rkrnnqbb");
  EXPECT_EQ(write_fen(start_position(518)),
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
}

TEST(ChessFen, ReadsWhatProgramsAndPeopleWrite) {
  constexpr auto plain = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  for (const char* fen : {"4k3/8/8/8/8/8/8/R3K3", " 4k3/8/8/8/8/8/8/R3K3/  W - -\n",
                          "4k3/8/8/8/8/8/8/R3K3 w - - 0 0", "4k3/8/8/8/8/8/8/R3K3_w_-_-_0_1",
                          "4k3/8/8/8/8/8/8/R3K3 w - e6 0 1", "4k3/8/8/8/8/8/44/R3K111 w"}) {
    EXPECT_EQ(reread(fen), plain) << fen;
  }
}

TEST(ChessFen, KeepsAnEnPassantSquareOnlyIfAPawnCanTakeThere) {
  EXPECT_THAT(reread("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"), HasSubstr(" d6 "));
  EXPECT_THAT(reread("4k3/8/8/3p4/8/8/8/4K3 w - d6 0 2"), HasSubstr("- - 0 2"));
  EXPECT_THAT(reread("4k3/8/8/K2pP2r/8/8/8/8 w - d6 0 2"), HasSubstr("- - 0 2"));
}

TEST(ChessFen, WritesAFileOnlyForARookThatIsNotTheOutermost) {
  EXPECT_THAT(reread("rk2r2r/8/8/8/8/8/8/RK2R2R w HAea", Variant::chess960), HasSubstr(" KQeq "));
  EXPECT_THAT(reread("r3k2r/8/8/8/8/8/8/R3K2R w AHah"), HasSubstr(" KQkq "));
  EXPECT_EQ(reread("rk5r/8/8/8/8/8/8/RK5R w KQkq"), "castling_right");
  EXPECT_EQ(reread("k7/8/8/8/8/8/8/1K2R2R w HE", Variant::chess960), "castling_right");
}

TEST(ChessFen, RefusesAnImpossiblePositionWithItsReason) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"4k3/8/8/8/8/8/8/8 w", "no_king"},
      {"4k3/8/8/8/8/8/8/K3K3 w", "several_kings"},
      {"P3k3/8/8/8/8/8/8/4K3 w", "pawn_on_end_rank"},
      {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "too_many_pawns"},
      {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "too_many_promoted"},
      {"4k3/8/8/8/8/8/8/K3R3 w", "check_out_of_turn"},
      {"8/8/8/8/8/8/8/Kk6 w", "check_out_of_turn"},
      {"4k3/8/8/8/8/3n1n2/8/4K3 w", "impossible_check"},
      {"4k3/8/8/8/8/8/8/r3K2r w", "impossible_check"},
      {"4k3/8/8/8/8/8/8/4K3 w K", "castling_right"},
      {"4k3/8/8/8/8/8/4K3 w", "ranks"},
      {"4k4/8/8/8/8/8/8/4K3 w", "rank_length"},
      {"4x3/8/8/8/8/8/8/4K3 w", "rank_letters"},
      {"4k3/8/8/8/8/8/8/4K3 white", "turn_field"},
      {"4k3/8/8/8/8/8/8/4K3 w 0", "castling_field"},
      {"4k3/8/8/8/8/8/8/4K3 w - e9", "en_passant_field"},
      {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "count_field"},
      {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "extra_field"},
  };
  for (const auto& [fen, reason] : faults) EXPECT_EQ(reread(fen), reason) << fen;
}

TEST(ChessMoves, AreReadHoweverTheyAreTyped) {
  for (const char* text : {"Nf3", "nf3", "NF3", "Ngf3", "N1f3", "Ng1-f3", "g1f3", "G1F3", "♘f3",
                           "♞\ufe0ef3", "Nf3+!?", " Nf3 "}) {
    EXPECT_EQ(read("", text), "Nf3") << text;
  }
  for (const char* text : {"e8=N", "e8N", "e8(N)", "e8/N", "e7e8n", "e7-e8=♘"}) {
    EXPECT_EQ(read("8/4P3/8/8/8/k7/8/4K3 w", text), "e8=N") << text;
  }
  for (const char* text : {"exd6", "ed6", "exd6 e.p.", "exd6ep", "e5:d6", "Pe5xd6ep"}) {
    EXPECT_EQ(read("4k3/8/8/3pP3/8/8/8/4K3 w - d6", text), "exd6") << text;
  }
}

TEST(ChessMoves, ASmallBIsAPawnBeforeItIsABishop) {
  constexpr auto both = "4k3/8/8/8/2p5/1P6/8/4KB2 w";
  EXPECT_EQ(read(both, "bxc4"), "bxc4");
  EXPECT_EQ(read(both, "Bxc4"), "Bxc4");
  EXPECT_EQ(read(both, "bd3"), "Bd3");
  EXPECT_EQ(read(both, "B3B4"), "b4");
  EXPECT_EQ(read("4k3/8/8/8/2p5/1P6/8/4K3 w", "Bxc4"), "cannot_reach");
}

TEST(ChessMoves, NameTheirPieceByFileThenRankThenBoth) {
  constexpr auto queens = "6k1/8/8/8/Q6Q/8/8/K6Q w";
  EXPECT_EQ(read(queens, "a4e4"), "Qae4");
  EXPECT_EQ(read(queens, "h1e4"), "Q1e4");
  EXPECT_EQ(read(queens, "h4e4"), "Qh4e4");
  EXPECT_EQ(read_move(position_from(queens), "Qhe4").error().code, "ambiguous_move");
  // A pinned knight is no rival.
  EXPECT_EQ(read("4k3/8/8/8/1b6/2N5/8/4K1N1 w", "Nge2"), "Ne2");
}

TEST(ChessMoves, CastleByTheKingsGoalOrItsRook) {
  constexpr auto usual = "4k3/8/8/8/8/8/8/R3K2R w KQ";
  for (const char* text : {"O-O", "0-0", "oo", "e1g1", "e1h1"})
    EXPECT_EQ(read(usual, text), "O-O");
  for (const char* text : {"O-O-O", "e1c1", "e1a1"}) EXPECT_EQ(read(usual, text), "O-O-O");
  EXPECT_EQ(read(usual, "Kg1"), "cannot_reach");

  constexpr auto beside = "4k3/8/8/8/8/8/8/5K1R w K";
  EXPECT_EQ(read(beside, "f1g1"), "Kg1");
  EXPECT_EQ(read(beside, "f1h1"), "O-O");
  const Position in_place = history_from("4k3/8/8/8/8/8/8/6KR w K", "O-O").position();
  EXPECT_EQ(write_fen(in_place), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST(ChessMoves, ARefusalNamesTheRule) {
  EXPECT_EQ(read("", "hello"), "not_a_move");
  EXPECT_EQ(read("", "--"), "not_a_move");
  EXPECT_EQ(read("", "e7e5"), "no_own_piece");
  EXPECT_EQ(read("", "e5"), "cannot_reach");
  EXPECT_EQ(read("", "e4=Q"), "promotion");
  EXPECT_EQ(read("", "O-O"), "castling_blocked");
  EXPECT_EQ(read("8/4P3/8/8/8/k7/8/4K3 w", "e8"), "several");
  EXPECT_EQ(read("8/4P3/8/8/8/k7/8/4K3 w", "e8=K"), "promotion");
  EXPECT_EQ(read("4k3/8/8/8/1b6/2N5/8/4K3 w", "Nd5"), "pinned");
  EXPECT_EQ(read("4k3/8/8/8/1b6/8/8/4K2R w K", "Rh2"), "in_check");
  EXPECT_EQ(read("4k3/8/8/8/1b6/8/8/4K2R w K", "Kd2"), "into_check");
  EXPECT_EQ(read("4k3/8/8/8/1b6/8/8/4K2R w K", "O-O"), "castling_in_check");
  EXPECT_EQ(read("4k3/8/b7/8/8/8/8/4K2R w K", "O-O"), "castling_attacked");
  EXPECT_EQ(read("4k3/8/8/8/8/8/8/4K2R w -", "O-O"), "castling_lost");
  // The rook that castles was all that shielded the king.
  EXPECT_EQ(read("4k3/8/8/8/8/8/8/rRK5 w Q", "O-O-O"), "castling_attacked");
}

TEST(ChessMoves, EveryLegalOneReadsBackFromBothItsTexts) {
  Random random(5);
  for (int round = 0; round < 8; ++round) {
    const Line game =
        random_game(round % 2 == 0 ? Variant::standard : Variant::chess960, 120, random);
    Position position = game.start;
    for (const Move& played : game.moves) {
      for (const Move& move : legal_moves(position)) {
        ASSERT_EQ(must(read_move(position, san_of(position, move))), move) << write_fen(position);
        ASSERT_EQ(must(read_move(position, uci_text_of(game.variant, move))), move);
      }
      position = play(position, played);
      ASSERT_EQ(must(read_fen(game.variant, write_fen(position))), position);
    }
  }
}

TEST(ChessEndings, MateAndStalemate) {
  EXPECT_EQ(history_from("", "f3 e5 g4 Qh4#").outcome(),
            (game::Outcome{Seat{1}, ending::checkmate}));
  EXPECT_EQ(ending_of("7k/8/5K2/6Q1/8/8/8/8 w", "Qg6"), "stalemate");
}

TEST(ChessEndings, TooLittleMaterialIsOnlyWhatCouldNeverMate) {
  for (const char* rank : {"8", "N7", "b7", "B1B1b3"}) {
    EXPECT_EQ(ending_of(std::string("k7/8/8/8/8/") + rank + "/8/7K"), "insufficient_material")
        << rank;
  }
  for (const char* rank : {"1P6", "NN6", "Nn6", "Bb6", "Bn6", "1R6"}) {
    EXPECT_EQ(ending_of(std::string("k7/8/8/8/8/") + rank + "/8/7K"), "none") << rank;
  }
}

TEST(ChessEndings, ALoneMinorPieceCouldMateOnlyWithTheRightHelp) {
  const auto white_could = [](const char* rank) {
    return could_mate(position_from(std::string("k7/8/8/8/8/") + rank + "/8/7K"), Side::white);
  };
  for (const char* rank : {"Np6", "Nr6", "Nb6", "Bp6", "Bn6", "Bb6"})
    EXPECT_TRUE(white_could(rank)) << rank;
  for (const char* rank : {"q7", "Nq6", "Bq6", "Br6", "B1b5"})
    EXPECT_FALSE(white_could(rank)) << rank;
}

TEST(ChessEndings, APositionRepeatsOnlyWithTheSameRights) {
  const std::string knights = "Nf3 Nf6 Ng1 Ng8 ";
  EXPECT_EQ(ending_of("", knights + "Nf3 Nf6 Ng1"), "none");
  EXPECT_EQ(ending_of("", knights + knights), "repetition");

  const std::string rook = "Rh2 Kd8 Rh1 Ke8 ";
  EXPECT_EQ(ending_of("4k3/8/8/8/8/8/8/4K2R w K", rook + rook), "none");
  EXPECT_EQ(ending_of("4k3/8/8/8/8/8/8/4K2R w -", rook + rook), "repetition");

  const std::string kings = "Ka4 Kd8 Ka5 Ke8 ";
  EXPECT_EQ(ending_of("4k3/3p4/8/K3P3/8/8/8/8 b", "d5 " + kings + kings), "none");
  // With the rook there, the capture en passant never was legal.
  EXPECT_EQ(ending_of("4k3/3p4/8/K3P2r/8/8/8/8 b", "d5 " + kings + kings), "repetition");
}

TEST(ChessEndings, MateOutranksTheFiftyMoves) {
  constexpr auto fen = "6k1/5ppp/8/8/8/8/P7/1R2K3 w - - 99 80";
  EXPECT_EQ(history_from(fen).plies_to_draw(), 1);
  EXPECT_EQ(ending_of(fen, "Rb7"), "move_rule");
  EXPECT_EQ(ending_of(fen, "Rb8"), "checkmate");
  EXPECT_EQ(ending_of(fen, "a3"), "none");
}

}  // namespace
}  // namespace crownhead::chess
