// A game with all its notes, as a tree that can be edited and written again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "games/game/side.hpp"
#include "games/records/record.hpp"

namespace crownhead::records {

struct Study {
  struct Tag {
    std::string name;
    std::string value;
    Field field = Field::other;

    bool operator==(const Tag&) const = default;
  };

  // A move, or a position that is set up, as the first node's is.
  struct Node {
    std::uint32_t parent = 0;  // comes earlier in the list
    bool branches = false;     // it opens a variation; at most one child of a node does not
    std::uint32_t ply = 0;  // of the position, as the file counts: 0 before `1.`, 1 before `1...`
    std::string move;
    std::string fen;
    std::vector<std::string> marks;  // `!?`, `(?)`, `$7`
    std::string lead;  // a comment before the move; in the first node, the game's asides
    std::string comment;
    std::string commands;  // what the comment says to programs: `[%clk 0:04:58]`
    std::string below;     // in the first node: the asides after the game, if it ends its file

    bool operator==(const Node&) const = default;
  };

  std::string game;       // its id, with any house rules: `english+flying_kings`
  std::vector<Tag> tags;  // never FEN, which is the first node's
  std::vector<Node> nodes;

  bool operator==(const Study&) const = default;
};

// The record's tags, with the result after its moves as one if it has no other, and with `Red`
// as the side that it stands for. `P1`, `P2Elo` and the like are named by colour, where `first`
// is P1's.
std::vector<Study::Tag> study_tags(const Record& record, game::Side first);

// A step of a record's replay, in words.
struct SpeltStep {
  std::uint32_t previous;
  std::uint32_t item;
  std::uint32_t last_item;
  std::string move;
  std::string fen;    // in place of a move, as in the first step
  std::uint32_t ply;  // of such a position
};

enum class Numbering { as_written, by_position };

// From a move that can't be played, the rest of its line is kept as a comment, and so is text that
// could not be parsed.
std::vector<Study::Node> study_nodes(const Record& record, std::span<const SpeltStep> steps,
                                     Numbering numbering);

// From the last position that is set up on it, which is the first of these.
std::vector<std::uint32_t> main_nodes_of(const Study& study);

}  // namespace crownhead::records
