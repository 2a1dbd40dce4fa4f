#include "tests/server/simulation/campaign/bot.hpp"

namespace crownhead::simulation {
namespace {

// Few pieces, so that some matches end by the rules.
constexpr std::string_view short_game = "B:W18,19,27:B10,11,14";

}  // namespace

Bot::Bot(World& world, Witness& witness, store::SignedIn player)
    : world_(world),
      witness_(witness),
      player_(std::move(player)),
      slowest_line_(timeline_.between(1ms, 120ms)) {}

void Bot::set_mood(Mood mood) {
  mood_ = mood;
  if (mood == Mood::gone && line_) line_->vanish();
}

void Bot::think() {
  if (mood_ == Mood::gone) return;
  timeline_.after(timeline_.between(20ms, 400ms), [this] { think(); });
  if (timeline_.now() < away_until_) return;
  const bool silent = timeline_.now() - last_heard_ > 3 * world_.settings.heartbeat;
  if (!line_ || !line_->is_open() || silent) return dial();
  if (!welcomed_) return;

  for (const MatchId id : std::exchange(unwatched_, {})) {
    const auto known = views_.find(id);
    tell("watch", id,
         known == views_.end() ? json::object{} : json::object{{"since", known->second.seq}});
  }
  if (timeline_.chance(0.6)) tend_slow_games();
  const auto own = std::ranges::find_if(
      views_, [](const auto& one) { return one.second.is_playing() && !one.second.is_slow; });
  if (own != views_.end()) {
    play(own->first, own->second);
  } else if (mood_ == Mood::restless) {
    look_for_something_to_do();
  } else if (seeking_) {
    tell({{"type", "unseek"}});
  }
  if (mood_ == Mood::restless) mistreat_the_line();
}

void Bot::dial() {
  if (line_) line_->hang_up();
  line_.reset();
  const auto& node = timeline_.one_of(world_.nodes);
  if (!node || !node->is_serving()) return;
  welcomed_ = false;
  last_heard_ = timeline_.now();
  unanswered_.clear();
  next_event_.clear();
  line_ = std::make_shared<Line>(timeline_, *node, slowest_line_,
                                 [this](const json::object& message) { hear(message); });
  line_->dial(player_.token);
}

void Bot::mistreat_the_line() {
  if (!last_command_.empty() && timeline_.chance(0.08)) tell(last_command_);
  if (timeline_.chance(0.01)) line_->stall(timeline_.between(100ms, 4s));
  if (timeline_.chance(0.01)) line_->hang_up();
  if (timeline_.chance(0.004)) line_->vanish();
  if (timeline_.chance(0.004)) {
    line_->hang_up();
    away_until_ = timeline_.now() + timeline_.between(0ms, 2 * world_.settings.match.reconnect);
  }
}

void Bot::play(MatchId id, const View& view) {
  const double impatience = mood_ == Mood::going_home ? 0.3 : 0.012;
  for (const char* action : {"resign", "abort"}) {
    if (view.may(action) && timeline_.chance(impatience)) return tell(action, id);
  }
  for (const char* action : {"draw", "decline_draw"}) {
    if (view.may(action) && timeline_.chance(0.04)) return tell(action, id);
  }
  if (view.may("ready")) return tell("ready", id);
  if (view.phase != "playing" || view.state->turn() != view.seat) return;
  const auto legal = view.state->legal_moves();
  if (legal.empty()) return;  // the result is on its way
  const json::object move{{"ply", view.moves.size()}, {"move", timeline_.one_of(legal)}};
  tell("move", id, move);
}

void Bot::look_for_something_to_do() {
  for (const auto& [id, view] : views_) {
    if (view.may("rematch") && timeline_.chance(0.3)) return tell("rematch", id);
  }
  if (timeline_.chance(0.25)) return spectate();
  if (seeking_) {
    if (timeline_.chance(0.1)) tell({{"type", "unseek"}});
    return;
  }
  if (!witness_.join_codes.empty() && timeline_.chance(0.4)) {
    return tell({{"type", "join"}, {"code", witness_.join_codes.back()}});
  }

  const bool staked = !player_.profile.guest && timeline_.chance(0.7);
  json::object terms{{"game", "english"}, {"clock", "0.05+0"}, {"stake", staked ? 500 : 0}};
  terms["type"] = timeline_.chance(0.75) ? "seek" : "challenge";
  if (witness_.plays_cards) {
    terms["game"] = "whot";
    if (terms["type"] == "challenge" && !staked) terms["seats"] = 2 + timeline_.random.below(3);
  } else if (terms["type"] == "challenge" && timeline_.chance(0.5)) {
    terms["fen"] = short_game;
  } else if (terms["type"] == "challenge") {
    terms["game"] = "chinese";
    terms["seats"] = 3;
    terms["stake"] = 0;
  }
  tell(std::move(terms));
}

void Bot::spectate() {
  for (const auto& [id, view] : views_) {
    if (!view.takes_bets || view.seat || timeline_.chance(0.3)) continue;
    return tell("back", id,
                {{"seat", timeline_.random.below(2)},
                 {"coins", 1 + timeline_.random.below(300)},
                 {"key", std::to_string(timeline_.random())}});
  }
  if (!witness_.matches.empty()) want(witness_.matches.back());
}

void Bot::tell(std::string_view type, MatchId match, json::object more) {
  more["type"] = type;
  more["match"] = match.text();
  tell(std::move(more));
}

void Bot::tell(json::object command) {
  command["id"] = ++commands_;
  Sent sent{command};
  if (const json::value* match = command.if_contains("match")) {
    sent.newest_then = witness_.newest[MatchId::parse(text_of(*match)).value()];
  }
  unanswered_[commands_] = std::move(sent);
  line_->tell(command);
  if (command.at("type") != "watch" && command.at("type") != "unwatch")
    last_command_ = std::move(command);
}

void Bot::check_views() {
  if (mood_ == Mood::gone) return;
  if (!line_ || !line_->is_open() || !welcomed_) return witness_.object("A player can't connect.");
  for (const auto& [id, sent] : unanswered_) object("No answer came to", sent.command);
  for (const auto& [id, view] : views_) {
    const match::Match stored = world_.stored(id);
    const bool same_moves =
        std::ranges::equal(view.moves, stored.moves, {}, {}, &match::PlayedMove::text);
    if (same_moves && view.is_over()) continue;
    witness_.object("A board of match " + std::string(id.text()) + " is left behind, at event " +
                    std::to_string(view.seq) + " of " + std::to_string(stored.seq) + ".");
  }
}

}  // namespace crownhead::simulation
