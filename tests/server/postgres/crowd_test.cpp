// Several stores fight over the same few players in one database, and the audit judges the result.
#include <cstdlib>
#include <list>

#include <gmock/gmock.h>

#include "games/draughts/game/games.hpp"
#include "server/store/account_changes.hpp"
#include "server/store/audit/audit.hpp"
#include "server/store/coin_statements.hpp"
#include "server/store/credentials.hpp"
#include "site/match/decide.hpp"
#include "site/match/pots.hpp"
#include "site/match/timers.hpp"
#include "tests/server/store/site.hpp"

namespace crownhead::store {
namespace {

constexpr std::size_t tables_per_node = 4;

// What the nodes share.
struct Town {
  Instant now() { return from_unix_ms(1'800'000'000'000 + ++ticks); }

  SignedIn some_guest(Random& random) {
    const std::scoped_lock lock(mutex);
    return guests[guests.size() - 1 - random.below(std::min<std::size_t>(guests.size(), 6))];
  }

  void welcome(SignedIn guest) {
    const std::scoped_lock lock(mutex);
    guests.push_back(std::move(guest));
  }

  void count(const std::string& deed, std::string_view outcome) {
    const std::scoped_lock lock(mutex);
    ++outcomes[deed + ": " + std::string(outcome)];
  }

  std::vector<PlayerId> accounts;
  std::vector<SignedIn> guests;
  std::map<std::string, int> outcomes;
  std::atomic<std::int64_t> ticks = 0;
  std::mutex mutex;
};

// Referees its own matches by the real rules, without asking whether the players are free.
class Node {
 public:
  Node(Town& town, const std::string& url, std::uint64_t seed)
      : site(url, Tenancy::shared), town_(town), random_(seed) {}

  void play_round() {
    std::erase_if(games_, [](const Game& game) { return game.is_done; });
    while (games_.size() < tables_per_node) games_.push_back({MatchId::draw(std::ref(random_))});
    for (Game& game : games_) submit(game, game.events.empty() ? opening(game) : sequel(game));
    run_errand();
    while (unanswered_ > 0) site.run_posted();
  }

  Site site;

 private:
  struct Game {
    MatchId id;
    match::Events events;
    bool is_done = false;
  };

  PlayerId some_account() { return town_.accounts[random_.below(town_.accounts.size())]; }

  static match::Match replayed(const Game& game) {
    return must(match::replay(game.id, game.events, draughts::games()));
  }

  match::Events opening(Game game) {
    const bool with_guest = random_.below(3) == 0;
    const PlayerId first = with_guest ? town_.some_guest(random_).profile.id : some_account();
    PlayerId second = first;
    while (second == first) second = some_account();
    const match::Terms terms{.game = "english",
                             .clock = {60min, 0s},
                             .stake = Coins{with_guest ? 0 : 300},
                             .rated = true,
                             .listed = true,
                             .rules = {.countdown = 0s, .first_move = 1h}};
    const Instant now = town_.now();
    game.events = match::opening(terms, {match::Entrant{first}, match::Entrant{second}}, now);
    const auto add = [&](const match::Events& more) {
      game.events.insert(game.events.end(), more.begin(), more.end());
    };
    for (const Seat seat : {black, white})
      add(must(decide(replayed(game), match::Ready{seat}, now)));
    add(overdue(replayed(game), {}, now));
    return game.events;
  }

  match::Events sequel(const Game& game) {
    const match::Match match = replayed(game);
    const Seat either = seat_at(random_.below(2));
    const PlayerId backer = some_account();
    const bool may_back = !match.backing_by(backer) && backer != match.seats[0].seated->player &&
                          backer != match.seats[1].seated->player;
    match::Command command = match::Resign{either};
    if (may_back && random_.below(3) == 0) {
      command = match::Back{backer, either, Coins{1 + random_.below(400)}};
    } else if (match.plies() < 2) {
      command = match::Move{match.state->turn(), match.plies(), match.state->legal_moves()[0]};
    }
    return must(decide(match, command, town_.now()));
  }

  void submit(Game& game, const match::Events& events) {
    Append append{game.id, std::ssize(game.events), service::first_epoch, events};
    Game after = game;
    for (const match::Event& event : events) {
      if (!after.events.empty()) {
        std::ranges::move(transfers_for(replayed(after), event),
                          std::back_inserter(append.transfers));
      }
      after.events.push_back(event);
    }
    after.is_done = replayed(after).is_over();
    ++unanswered_;
    site.store->commit({append}, [this, &game, after](const Result<Receipt>& receipt) {
      town_.count(after.is_done ? "end" : "play", code_of(receipt));
      if (receipt) game = after;
      --unanswered_;
    });
  }

  template <typename Function>
  void write(const std::string& deed, Function function) {
    town_.count(deed, code_of(site.store->write(function)));
  }

  void run_errand() {
    const PlayerId account = some_account();
    const std::string token = town_.some_guest(random_).token;
    const auto name = must(accounts::parse_name("Name " + std::to_string(random_.below(12))));
    const ledger::Grants grants{.top_up = Coins{900}, .top_up_period = 50ms};
    const Instant now = town_.now();
    switch (random_.below(6)) {
      case 0: return town_.welcome(site.visit());
      case 1: return write("rename", [&](auto& db) { return rename_account(db, account, name); });
      case 2:
        return write("sign up", [&](auto& db) {
          return sign_up(db, {name, {"password", "code"}}, token, grants, now);
        });
      case 3:
        return write("sign in", [&](auto& db) {
          return sign_in(db, {account, {"password", "code"}}, token, site.policy, now);
        });
      case 4:
        site.change([&](Connection& db) { ban_player(db, account); });
        return site.change([&](Connection& db) { unban_player(db, account); });
      default:
        return write("top up", [&](auto& db) { return claim_top_up(db, grants, account, now); });
    }
  }

  Town& town_;
  Random random_;
  std::list<Game> games_;
  int unanswered_ = 0;
};

void play(Node* node, int rounds, bool changes_policy) {
  for (int round = 1; round <= rounds; ++round) {
    node->play_round();
    if (!changes_policy || round % 40 != 1) continue;
    node->site.policy.leaderboard_games = 1 + round / 40 % 3;
    node->site.policy.tau += 0.01;
    node->site.restart();
  }
}

TEST(Crowd, ThreeNodesAtOnceLeaveACleanAudit) {
  const char* asked = std::getenv("CROWNHEAD_CROWD_ROUNDS");
  const int rounds = asked == nullptr ? 120 : std::stoi(asked);
  const EmptyDatabase database;
  Town town;
  std::list<Node> nodes;
  while (nodes.size() < 3) nodes.emplace_back(town, database.url, nodes.size());
  Site& site = nodes.front().site;
  while (town.accounts.size() < 20) {
    town.accounts.push_back(site.account("No " + std::to_string(town.accounts.size())));
    town.welcome(site.visit());
  }

  std::vector<std::future<void>> threads;
  for (Node& node : nodes) {
    threads.push_back(std::async(std::launch::async, play, &node, rounds, threads.empty()));
  }
  for (auto& thread : threads) thread.get();

  std::vector<std::string> problems;
  const auto totals = site.read([&](Connection& db) {
    return audit::run(db, draughts::games(), [&](const audit::Problem& problem) {
      problems.push_back(problem.where + ": " + problem.message);
    });
  });
  EXPECT_THAT(problems, testing::IsEmpty());
  EXPECT_GE(totals.matches, town.outcomes["end: ok"]);
  for (const char* seen : {"end: ok", "play: in_match", "sign in: ok", "top up: ok"}) {
    EXPECT_GT(town.outcomes[seen], 0) << seen;
  }
  const auto fault = testing::ContainsRegex("storage_failed|outcome_unknown|stale");
  EXPECT_THAT(town.outcomes, testing::Not(testing::Contains(testing::Key(fault))));
}

}  // namespace
}  // namespace crownhead::store
