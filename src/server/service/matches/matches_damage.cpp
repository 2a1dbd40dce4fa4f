#include "server/logging/log.hpp"
#include "server/service/matches/matches.hpp"

namespace crownhead::service {
namespace {

constexpr Millis between_tries = 1s;

}  // namespace

// Calls the match off, if the cause is damage.
void Matches::note_failed_load(MatchId id, const Error& cause) {
  if (cause.code != failure::damaged || !annulling_.insert(id).second) return;
  logging::error("a match is damaged", {{"match", id.text()}, {"cause", cause.message}});
  annul(id);
}

void Matches::annul(MatchId id) {
  const Instant now = node_.now();
  node_.store.annul_match(id, node_.id(), now, [this, id, now](const Result<Receipt>& receipt) {
    const std::string_view code = receipt ? "" : receipt.error().code;
    if (code == failure::storage || code == failure::unknown) {
      return node_.alarms.set(node_.now() + between_tries, [this, id] { annul(id); });
    }
    annulling_.erase(id);
    close_damaged_table(id, receipt ? std::optional(now) : std::nullopt);
    if (!receipt) return;
    logging::warning("a damaged match is cancelled, and its coins returned",
                     {{"match", id.text()}});
    node_.take_receipt(*receipt);
  });
}

// A table that was in memory before the damage is still sound, and can tell its audience.
void Matches::close_damaged_table(MatchId id, std::optional<Instant> annulled_at) {
  Table* table = node_.directory.find(id);
  // The store will refuse a write that is under way, which leads back here.
  if (!table || table->writing) return;
  for (const Job& job : std::exchange(table->jobs, {})) job.finish(record_is_damaged());
  if (annulled_at && !table->match.is_over()) {
    publish(*table, {{*annulled_at, match::Cancelled{.reason = match::Reason::damaged}}}, {});
  }
  node_.directory.remove(*table);
}

}  // namespace crownhead::service
