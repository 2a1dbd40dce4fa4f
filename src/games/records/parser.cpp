#include "games/records/parser.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/records/header.hpp"
#include "games/records/limits.hpp"
#include "games/records/prose.hpp"
#include "games/records/record_builder.hpp"
#include "games/records/typography.hpp"

namespace crownhead::records {
namespace {

using Kind = TokenKind;

constexpr std::size_t longest_preamble = std::size_t{64} << 10;

enum class Then { go_on, stop };

Token next_past_comments(Lexer lexer) {
  Token token = lexer.next();
  while (token.kind == Kind::comment) token = lexer.next();
  return token;
}

std::string_view inside(std::string_view text) { return trimmed(text.substr(1, text.size() - 2)); }

bool is_unusual_score(const Grammar& grammar, std::string_view text) {
  constexpr std::size_t longest_score = 32;
  if (text.empty() || text.size() > longest_score || text.find_first_of("{[\n") != text.npos) {
    return false;
  }
  const Token token = Lexer(grammar, text).next();
  return token.text != text || (token.kind != Kind::result && token.kind != Kind::star);
}

struct MoveNumber {
  std::uint32_t number;
  Mover mover;
};

// `12.`, or for the reply `12...`, `12. ...` and `12…`.
MoveNumber move_number_at(std::string_view text) {
  constexpr std::uint32_t largest = 999'999;
  std::uint32_t number = 0;
  std::size_t at = 0;
  for (; at < text.size() && is_digit(text[at]); ++at) {
    number = std::min(10 * number + static_cast<std::uint32_t>(text[at] - '0'), largest);
  }
  std::size_t dots = 0;
  for (Plain next = plain_at(text, at); next.letter == '.' || next.letter == ' ';
       next = plain_at(text, at)) {
    if (next.letter == '.') dots += next.length;  // an ellipsis has three bytes
    at += next.length;
  }
  return {number, dots > 1 ? Mover::second : Mover::first};
}

class Parser {
 public:
  Parser(Lexer& lexer, Record& record) : lexer_(lexer), record_(record) {}

  Found run() {
    const char* const start = lexer_.rest().data();
    const char* read_until = start;
    for (Then then = Then::go_on; then == Then::go_on;) {
      const char* const from = lexer_.rest().data();
      const Token token = lexer_.next();
      if (token.text.data() - from > 1) take_line_comments({from, token.text.data()}, token);
      then = has_begun() ? take(token) : take_before_game(token, start);
      if (!record_.fault && token.kind != Kind::move_number) read_until = lexer_.rest().data();
    }
    if (record_.fault) record_.unread = {read_until, std::max(read_until, lexer_.rest().data())};
    builder_.finish();
    return has_begun() ? Found::game : has_seen_prose_ ? Found::prose : Found::nothing;
  }

 private:
  bool has_begun() const { return record_.line != 0; }

  void begin(const Token& token) {
    if (!has_begun()) record_.line = token.line;
  }

  std::string_view from(const Token& token) const {
    return {token.text.data(), lexer_.rest().data() + lexer_.rest().size()};
  }

  // Passes the line that `first` opens, and gives it. A huge token may be longer than its "line".
  std::string_view pass(const TextLine& line, const Token& first) {
    if (line.text.size() <= first.text.size()) return first.text;
    lexer_.move_to(line.text.data() + line.text.size(), first.line);
    return line.text;
  }

  // `filling` is what the lexer passed on its way to `next`.
  void take_line_comments(std::string_view filling, const Token& next) {
    for (std::size_t start = filling.find_first_of("%;"); start != filling.npos;
         start = filling.find_first_of("%;")) {
      filling.remove_prefix(start);
      const std::string_view line = take_until(filling, '\n');
      if (has_body_) {
        builder_.add(Item::Kind::comment, next.line, trimmed(line.substr(1)));
      } else {
        builder_.add_aside(line);
      }
    }
  }

  Then take_before_game(const Token& token, const char* start) {
    if (token.kind == Kind::end) return Then::stop;
    if (static_cast<std::size_t>(token.text.data() - start) > longest_preamble) {
      lexer_.put_back(token);
      return Then::stop;
    }
    if (token.kind == Kind::tag || token.kind == Kind::comment) return take(token);
    if (token.kind == Kind::unclosed_comment && lexer_.peek().kind == Kind::tag) {
      builder_.warn(token.line, "A comment is never closed, and is read as far as the next tag.",
                    because("open_comment"));
      builder_.add_aside(token.text);
      return Then::go_on;
    }
    if (token.text.data() >= judged_until_) {
      const auto line = judge_between_games(lexer_.grammar(), from(token));
      judged_until_ = line.text.data() + line.text.size();
      if (line.is_prose) return skip_title(line, token);
    }
    const bool begins = token.kind == Kind::move || token.kind == Kind::joined_move ||
                        token.kind == Kind::setup || token.kind == Kind::unclosed_comment;
    if (begins) begin(token);
    if (begins || token.kind == Kind::move_number) return take(token);
    if (token.kind != Kind::bare_number || !numbers_a_move(token)) builder_.add_aside(token.text);
    return Then::go_on;
  }

  Then skip_title(const TextLine& title, const Token& first) {
    if (title.has_move)
      builder_.warn(first.line, in_quotes(title.text) + " is read as a title, not as a game.",
                    because("title", {{"text", excerpt_of(title.text)}}));
    has_seen_prose_ = true;
    builder_.add_aside(pass(title, first));
    return Then::go_on;
  }

  Then take(const Token& token) {
    if (is_own_result(token)) return Then::stop;
    switch (token.kind) {
      case Kind::end: return Then::stop;
      case Kind::tag: return take_tag(token);
      case Kind::move_number: return take_move_number(token);
      case Kind::result:
      case Kind::star: return take_result(token);
      case Kind::move:
      case Kind::joined_move: take_move(token); break;
      case Kind::bare_number:
        if (!numbers_a_move(token)) take_nonsense(token);
        break;
      case Kind::comment: builder_.add(Item::Kind::comment, token.line, inside(token.text)); break;
      case Kind::unclosed_comment:
        builder_.refuse(token.line, "A comment is never closed.", because("open_comment"));
        break;
      case Kind::glyph: builder_.add(Item::Kind::glyph, token.line, token.text); break;
      case Kind::setup: take_setup(token); break;
      case Kind::open_bracket: builder_.open_variation(token.line, token.text); break;
      case Kind::close_bracket: builder_.close_variation(token.line, token.text); break;
      case Kind::word: take_word(token); break;
      case Kind::nonsense: take_nonsense(token); break;
    }
    return Then::go_on;
  }

  Then take_tag(const Token& token) {
    if (has_body_) {
      lexer_.put_back(token);
      return Then::stop;
    }
    begin(token);
    auto [tag, length, closed] = *scan_tag(token.text);
    if (const auto kept = header_.split_at(tag.field, token.breaks > 1)) {
      lexer_.put_back(token);
      if (*kept < record_.tags.size()) give_back_tags(*kept);
      return Then::stop;
    }
    if (!closed) {
      builder_.refuse(token.line,
                      "The tag " + in_quotes(tag.name) + " does not end with \"] within " +
                          std::to_string(max_tag_bytes >> 10) + " KiB.",
                      because("open_tag", {{"text", excerpt_of(tag.name)},
                                           {"kibibytes", max_tag_bytes >> 10}}));
    }
    tag.line = token.line;
    if (tag.field == Field::result && is_unusual_score(lexer_.grammar(), tag.written)) {
      own_result_ = tag.written;
    }
    builder_.add_tag(tag);
    return Then::go_on;
  }

  void give_back_tags(std::size_t kept) {
    const Tag& first = record_.tags[kept];
    const char* bracket = first.name.data();
    while (*bracket != '[') --bracket;
    lexer_.move_to(bracket, first.line);
    std::erase_if(record_.items, [&](const Item& item) { return item.text.data() > bracket; });
    std::erase_if(record_.asides, [&](std::string_view text) { return text.data() > bracket; });
    if (record_.fault && record_.fault->line >= first.line) record_.fault.reset();
    record_.tags.resize(kept);
  }

  // A tournament's own kind of score, such as `4-6`, may look like a move. It is the result if
  // the Result tag says the same and no more moves follow.
  bool is_own_result(const Token& token) {
    if (own_result_.empty() || builder_.is_in_variation()) return false;
    if (!from(token).starts_with(own_result_)) return false;
    Lexer ahead(lexer_.grammar(), from(token).substr(own_result_.size()), token.line);
    const Token next = next_past_comments(ahead);
    const bool is_heading = next.kind == Kind::word && next.breaks > 1;
    if (next.kind != Kind::end && next.kind != Kind::tag && !is_heading) return false;
    lexer_ = ahead;
    end_with(own_result_);
    return true;
  }

  Then take_result(const Token& token) {
    // The star of a forced move stands right against it, and the game goes on.
    const bool marks_move = token.kind == Kind::star && token.text.data() == last_move_end_ &&
                            lexer_.peek().kind != Kind::end && lexer_.peek().kind != Kind::tag;
    const bool ends_variation =
        builder_.is_in_variation() && next_past_comments(lexer_).kind == Kind::close_bracket;
    if (marks_move || ends_variation) {
      builder_.add(marks_move ? Item::Kind::glyph : Item::Kind::comment, token.line, token.text);
      return Then::go_on;
    }
    end_with(token.text);
    return Then::stop;
  }

  // A comment on the result's line, or on the next if a blank line parts it from what follows.
  bool is_at_afterword() const {
    Lexer ahead = lexer_;
    const Token token = ahead.next();
    if (token.kind != Kind::comment || token.breaks > 1) return false;
    const Token next = next_past_comments(ahead);
    return token.breaks == 0 || next.breaks > 1 || next.kind == Kind::end;
  }

  void end_with(std::string_view result) {
    record_.ending = result;
    while (is_at_afterword()) {
      const Token token = lexer_.next();
      builder_.add(Item::Kind::comment, token.line, inside(token.text));
    }
    // Such as the words in `0-1 (time)`, which are not the next game's title.
    const Token next = lexer_.peek();
    if (next.breaks > 0 || (next.kind != Kind::word && next.kind != Kind::open_bracket)) return;
    const TextLine line = judge_between_games(lexer_.grammar(), from(next));
    if (line.is_prose && !line.has_move)
      builder_.add(Item::Kind::comment, next.line, pass(line, lexer_.next()));
  }

  Then take_move_number(const Token& token) {
    const auto [number, mover] = move_number_at(from(token));
    const bool is_reply = mover == Mover::second;
    // Games with neither tags nor results are told apart by a blank line and a new first move.
    if (token.breaks > 1 && number == 1 && !is_reply && builder_.move_number() > 1 &&
        !builder_.is_in_variation()) {
      lexer_.put_back(token);
      return Then::stop;
    }
    builder_.set_move_number(number, mover);
    return Then::go_on;
  }

  void take_move(const Token& token) {
    has_body_ = true;
    last_move_end_ = token.text.data() + token.text.size();
    builder_.add_move(token.line, token.text);
  }

  // `12 11-15` and `12) 11-15` are numbered moves.
  bool numbers_a_move(const Token& token) {
    Lexer ahead = lexer_;
    if (!builder_.is_in_variation() && ahead.peek().kind == Kind::close_bracket) ahead.next();
    if (next_past_comments(ahead).kind != Kind::move) return false;
    const auto [number, mover] = move_number_at(from(token));
    builder_.set_move_number(number, mover);
    lexer_ = ahead;
    return true;
  }

  void take_setup(const Token& token) {
    has_body_ = true;
    std::string_view fen = inside(token.text);
    fen = trimmed(fen.substr(past_spaces(fen, 0) + std::size("FEN") - 1));
    if (fen.size() > 1 && fen.starts_with('"') && fen.ends_with('"')) fen = inside(fen);
    builder_.add(Item::Kind::setup, token.line, fen);
  }

  void take_word(const Token& token) {
    std::string_view words = token.text;
    if (token.breaks > 0 && !builder_.is_in_variation()) {
      const TextLine line = judge_within_game(lexer_.grammar(), from(token));
      if (line.is_prose) words = pass(line, token);
    }
    builder_.add_remark(token.line, words);
  }

  void take_nonsense(const Token& token) {
    if (builder_.is_in_variation()) return builder_.add_remark(token.line, token.text);
    has_body_ = true;
    builder_.refuse(token.line, in_quotes(token.text) + " is not a move.",
                    because("not_a_move", {{"text", excerpt_of(token.text)}}));
  }

  Lexer& lexer_;
  Record& record_;
  Header header_;
  RecordBuilder builder_{record_};
  std::string_view own_result_;
  const char* judged_until_ = lexer_.rest().data();
  const char* last_move_end_ = nullptr;
  bool has_body_ = false;
  bool has_seen_prose_ = false;
};

}  // namespace

Found parse_game(Lexer& lexer, Record& record) { return Parser(lexer, record).run(); }

}  // namespace crownhead::records
