#include "programs/duel/players/dxp_player.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/draughts/rules/variants.hpp"
#include "programs/channel/channel.hpp"
#include "programs/duel/players/dxp_message.hpp"
#include "programs/duel/players/settings.hpp"
#include "programs/duel/stopwatch.hpp"
#include "programs/loopback/address.hpp"

namespace crownhead::duel {
namespace {

using namespace engine;

constexpr std::array dxp_settings{
    Setting{"minutes", 1, 999},
    Setting{"moves", 0, 999},
    time_setting,
    grace_setting,
    start_setting,
};

constexpr Millis time_to_leave = 100ms;

struct DxpTerms {
  std::string host;
  int port;
  dxp::TimeControl time_control;
  std::optional<Millis> move_time;  // if the engine has been given one by means of its own
  Millis grace;
  Millis time_to_start;
};

class DxpContestant final : public Contestant {
 public:
  explicit DxpContestant(DxpTerms terms) : terms_(std::move(terms)) {}

  ~DxpContestant() override { hang_up(); }

  Result<> start_game(const Line& opening, Side side, std::uint64_t) override {
    if (&opening.variant() != &draughts::international) {
      return bad_player("DXP is for International draughts only.");
    }
    plies_known_ = opening.moves().size();
    time_left_ = std::chrono::minutes(terms_.time_control.minutes);
    const std::string request = dxp::game_request(opening.position(), side, terms_.time_control);
    // Some engines hang up after each game.
    if (channel_ && propose(request)) return Done{};
    Result<> started = connect();
    if (started) started = propose(request);
    if (started) return Done{};
    return Error{"cannot_start", fmt::format("Can't start a game with {}:{}: {}", terms_.host,
                                             terms_.port, started.error().message)};
  }

  Result<Decision> decide(const Line& line) override {
    const Stopwatch stopwatch;
    const channel::Deadline deadline(terms_.move_time.value_or(time_left_) + terms_.grace);
    const auto answer = pass_on(line, deadline);
    if (!answer) {
      hang_up();
      return answer.error();
    }
    if (answer->starts_with('E')) return let_go(*answer);
    const auto move = dxp::read_move(line, *answer);
    if (!move) return move.error();

    plies_known_ = line.moves().size() + 1;
    time_left_ = std::max(time_left_ - stopwatch(), 0ms);
    return Decision{*move};
  }

  // Only the side to move may end a game. Its opponent's last move has not been passed on, so to
  // the engine that is always we.
  void end_game(Outcome own) override {
    if (!std::exchange(is_in_game_, false)) return;
    const channel::Deadline deadline(terms_.grace);
    if (!channel_->send(dxp::game_end(reversed(own)), deadline) || !await("E", deadline))
      hang_up();
  }

  std::string name() const override { return name_; }

  // GAMEREQ's moves are those of the whole game: Moby Dam sends GAMEEND once it has made them.
  std::optional<std::size_t> move_limit() const override {
    if (terms_.time_control.moves == 0) return std::nullopt;
    return terms_.time_control.moves;
  }

 private:
  Result<> connect() {
    channel_.reset();
    if (terms_.port > std::numeric_limits<std::uint16_t>::max()) {
      return Error{"cannot_start", "There is no such port."};
    }
    const auto place = *loopback::address_of(terms_.host, static_cast<std::uint16_t>(terms_.port));
    const int made = socket(place.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (made < 0) return Error{"cannot_start", channel::cause_of(errno)};
    return channel_.emplace(made, '\0').connect(place, channel::Deadline(terms_.time_to_start));
  }

  Result<> propose(const std::string& request) {
    const channel::Deadline deadline(terms_.time_to_start);
    if (auto sent = channel_->send(request, deadline); !sent) return sent;
    const auto answer = await("A", deadline);
    if (!answer) return answer.error();
    const auto name = dxp::read_acceptance(*answer);
    is_in_game_ = static_cast<bool>(name);
    if (!name) return name.error();
    name_ = *name;
    return Done{};
  }

  // Sends the opponent's move, if there has been one, and waits for a MOVE or a GAMEEND.
  Result<std::string> pass_on(const Line& line, const channel::Deadline& deadline) {
    for (const Move& move : line.moves().subspan(plies_known_)) {
      const auto sent = channel_->send(dxp::move_message(move), deadline);
      if (!sent) return sent.error();
    }
    return await("ME", deadline);
  }

  // The next message that begins with one of the letters.
  Result<std::string> await(std::string_view letters, const channel::Deadline& deadline) {
    for (;;) {
      auto message = channel_->receive(deadline);
      if (!message || message->find_first_of(letters) == 0) return message;
      if (!message->starts_with('B')) continue;
      const auto sent = channel_->send(dxp::takeback_refusal, deadline);
      if (!sent) return sent.error();
    }
  }

  Error let_go(const std::string& game_end) {
    is_in_game_ = false;
    if (!channel_->send(dxp::game_end_answer, channel::Deadline(terms_.grace))) hang_up();
    if (dxp::is_resignation(game_end)) return {resignation, "It resigned."};
    return {"protocol", "It left a game that was not over, with " + in_quotes(game_end) + "."};
  }

  // An engine that is left in a game would decline the next.
  void hang_up() {
    if (std::exchange(is_in_game_, false)) {
      static_cast<void>(channel_->send(dxp::game_end_answer, channel::Deadline(time_to_leave)));
    }
    channel_.reset();
  }

  DxpTerms terms_;
  std::optional<channel::Channel> channel_;
  bool is_in_game_ = false;
  std::size_t plies_known_ = 0;
  std::string name_;
  Millis time_left_{};
};

}  // namespace

Result<PlayerSpec> read_dxp_player(std::string_view text) {
  const std::string_view address = take_until(text, ',');
  const std::size_t colon = address.rfind(':');
  const auto port = parse_number<std::uint16_t>(address.substr(colon + 1));
  if (colon == std::string_view::npos || port.value_or(0) == 0) {
    return bad_player(in_quotes(address) + " is not like 127.0.0.1:27531.");
  }
  const std::string_view host = address.substr(0, colon);
  if (!loopback::address_of(host, *port)) {
    return bad_player(
        "DXP is played only on this machine's loopback (localhost, 127.x.x.x or "
        "[::1]), and " +
        in_quotes(host) + " is not that.");
  }
  const auto settings = Settings::read(text, dxp_settings);
  if (!settings) return settings.error();
  const auto minutes = settings->number("minutes");
  if (!minutes) return bad_player("A DXP player needs minutes, after a comma.");

  DxpTerms terms{
      .host = std::string(host),
      .port = *port,
      .time_control = {*minutes, settings->number("moves").value_or(0)},
      .move_time = settings->time("time-ms"),
      .grace = settings->time("grace-ms").value_or(usual_grace),
      .time_to_start = settings->time("start-ms").value_or(usual_time_to_start),
  };
  return PlayerSpec{.title = "DXP engine", .sit_at = [terms = std::move(terms)](int board) {
                      DxpTerms own = terms;
                      own.port += board;
                      return std::make_unique<DxpContestant>(std::move(own));
                    }};
}

}  // namespace crownhead::duel
