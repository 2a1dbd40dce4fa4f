#include "programs/duel/players/hub_player.hpp"

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/draughts/hub/message.hpp"
#include "games/draughts/hub/notation.hpp"
#include "programs/channel/process.hpp"
#include "programs/duel/players/settings.hpp"

namespace crownhead::duel {
namespace {

using namespace engine;
using hub::argument;
using hub::Message;

constexpr std::array hub_settings{
    time_setting,  nodes_setting,  depth_setting,     grace_setting,
    start_setting, Setting{"dir"}, Setting{"param."},
};

constexpr Millis grace_without_time_limit = 60s;
constexpr Millis time_to_quit = 500ms;

struct HubTerms {
  channel::Command command;
  Settings::Values parameters;
  std::string levels;  // whole lines
  Millis time_to_move;
  Millis time_to_start;
};

// Takes the words before the first comma that is not in quotes.
Result<std::vector<std::string>> take_command(std::string_view& text) {
  std::vector<std::string> words;
  bool is_in_word = false;
  while (!text.empty()) {
    const char letter = text.front();
    text.remove_prefix(1);
    if (letter == ',') break;
    const bool was_in_word = std::exchange(is_in_word, !is_space(letter));
    if (!is_in_word) continue;
    if (!was_in_word) words.emplace_back();
    if (letter != '"' && letter != '\'') {
      words.back() += letter;
      continue;
    }
    const std::size_t end = text.find(letter);
    if (end == std::string_view::npos) return bad_player("A quote in the command is not closed.");
    words.back() += text.substr(0, end);
    text.remove_prefix(end + 1);
  }
  if (words.empty()) return bad_player("hub: needs a command, as in hub:./scan hub,time-ms=100.");
  return words;
}

std::string levels_for(const Settings& settings) {
  std::string lines;
  for (const std::string_view name : {"depth", "nodes"}) {
    if (const auto limit = settings.number(name)) {
      lines += fmt::format("level {}={}\n", name, *limit);
    }
  }
  if (const auto time = settings.number("time-ms")) {
    lines += fmt::format("level move-time={:.3f}\n", *time / 1000.0);
  }
  return lines;
}

bool offers(const Message& parameter, std::string_view value) {
  const auto values = parameter.find("values");
  return !values ||
         fmt::format(" {} ", *values).find(fmt::format(" {} ", value)) != std::string::npos;
}

// The `set-param` lines. An engine ignores a misspelt name, which would spoil a test unnoticed.
Result<std::string> choose(Settings::Values wanted, const std::map<std::string, Message>& declared,
                           const Variant& variant) {
  if (declared.contains("variant")) wanted.emplace("variant", hub::hub_name_of(variant));
  std::string lines;
  for (const auto& [name, value] : wanted) {
    const auto parameter = declared.find(name);
    if (parameter == declared.end()) {
      return Error{"protocol", "It has no parameter " + in_quotes(name) + "."};
    }
    if (!offers(parameter->second, value)) {
      return Error{"protocol", fmt::format("Its {} can't be {}.", name, in_quotes(value))};
    }
    if (parameter->second.find("value") == value) continue;
    lines += "set-param" + argument("name", name) + argument("value", value) + '\n';
  }
  return lines;
}

std::optional<Score> score_in(const Message& info) {
  constexpr double most_men = 1e6;
  const auto men = hub::read_number("score", info.find("score").value_or(""), -most_men, most_men);
  if (!men) return std::nullopt;
  return static_cast<Score>(std::lround(*men * 100));
}

std::string name_in(const Message& id) {
  const std::string_view name = id.find("name").value_or("");
  const std::string_view version = id.find("version").value_or("");
  return name.empty() || version.empty() ? std::string(name) : fmt::format("{} {}", name, version);
}

class HubContestant final : public Contestant {
 public:
  explicit HubContestant(HubTerms terms) : terms_(std::move(terms)) {}

  ~HubContestant() override {
    // It is given a moment to close its files, and is done when it closes its output.
    if (!process_) return;
    const channel::Deadline deadline(time_to_quit);
    if (!process_->channel().send("quit", deadline)) return;
    while (process_->channel().receive(deadline)) {
    }
  }

  Result<> start_game(const Line& opening, Side, std::uint64_t) override {
    if (!process_ || variant_ != &opening.variant()) {
      variant_ = &opening.variant();
      if (const auto started = start(); !started) {
        process_.reset();
        return Error{"cannot_start",
                     fmt::format("Can't start {}: {}", terms_.command.words.front(),
                                 started.error().message)};
      }
    }
    // The ping keeps the clearing of its table off the time of its first move.
    const auto answer = ask("new-game\nping", "pong", terms_.time_to_start);
    early_fault_ = answer ? std::nullopt : std::optional(answer.error());
    return Done{};
  }

  Result<Decision> decide(const Line& line) override {
    if (early_fault_) return *early_fault_;
    // The whole game, as the counting rules look further back than repetition does.
    std::string request = "pos" + argument("pos", hub::write_position(*variant_, line.start()));
    if (!line.moves().empty()) {
      request += argument("moves", hub::write_moves(*variant_, line.moves()));
    }
    std::optional<Score> score;
    const auto done = ask(request + '\n' + terms_.levels + "go think", "done", terms_.time_to_move,
                          [&score](const Message& message) {
                            if (message.command == "info" && message.find("score")) {
                              score = score_in(message);
                            }
                          });
    if (!done) return done.error();
    const std::string_view text = done->find("move").value_or("");
    if (const auto move = hub::read_hub_move(line, text)) return Decision{*move, score};
    return dismiss({"illegal_move", "It played " + in_quotes(text) + "."});
  }

  std::string name() const override { return name_; }

 private:
  Result<> start() {
    auto process = channel::Process::start(terms_.command);
    if (!process) return process.error();
    process_ = *std::move(process);

    std::map<std::string, Message> declared;
    const auto waits = ask("hub", "wait", terms_.time_to_start, [&](const Message& message) {
      if (message.command == "id") name_ = name_in(message);
      if (message.command != "param") return;
      declared[std::string(message.find("name").value_or(""))] = message;
    });
    if (!waits) return waits.error();
    const auto choices = choose(terms_.parameters, declared, *variant_);
    if (!choices) return choices.error();
    const auto ready = ask(*choices + "init", "ready", terms_.time_to_start);
    if (!ready) return ready.error();
    if (complaint_) return dismiss({"protocol", "It refused its parameters."});
    return Done{};
  }

  // Sends the lines and reads up to the `answer`. After a failure the process is gone.
  Result<Message> ask(const std::string& lines, std::string_view answer, Millis allowed,
                      const std::function<void(const Message&)>& overhear = {}) {
    const channel::Deadline deadline(allowed);
    complaint_.reset();
    const auto sent = process_->channel().send(lines, deadline);
    if (!sent) return dismiss(sent.error());
    for (;;) {
      const auto text = process_->channel().receive(deadline);
      if (!text) return dismiss(text.error());
      auto message = hub::read_message(*text);
      if (!message) continue;
      if (message->command == answer) return message;
      if (message->command == "error") complaint_ = message->find("message").value_or("");
      if (overhear) overhear(*message);
    }
  }

  Error dismiss(Error fault) {
    const std::string end = process_->stop();
    process_.reset();
    if (fault.code == "crash") fault.message = "It " + end + ".";
    if (complaint_) fault.message += " It said " + in_quotes(*complaint_) + ".";
    return fault;
  }

  HubTerms terms_;
  std::string name_;
  const Variant* variant_ = nullptr;
  std::unique_ptr<channel::Process> process_;
  std::optional<std::string> complaint_;  // its last `error` since the latest request
  std::optional<Error> early_fault_;      // at `new-game`, which loses that game
};

}  // namespace

Result<PlayerSpec> read_hub_player(std::string_view text) {
  const auto words = take_command(text);
  if (!words) return words.error();
  const auto settings = Settings::read(text, hub_settings);
  if (!settings) return settings.error();
  if (!settings->limits_search()) {
    return bad_player("A Hub player needs nodes, a depth or time-ms, after a comma.");
  }
  const auto time = settings->time("time-ms");
  const Millis grace =
      settings->time("grace-ms").value_or(time ? usual_grace : grace_without_time_limit);
  HubTerms terms{
      .command = {*words, settings->text("dir").value_or("")},
      .parameters = settings->under("param."),
      .levels = levels_for(*settings),
      .time_to_move = time.value_or(0ms) + grace,
      .time_to_start = settings->time("start-ms").value_or(usual_time_to_start),
  };
  return PlayerSpec{.title = std::filesystem::path(words->front()).filename(),
                    .sit_at = [terms = std::move(terms)](int) {
                      return std::make_unique<HubContestant>(terms);
                    }};
}

}  // namespace crownhead::duel
