#include "api/janitor.hpp"

#include "logging/log.hpp"
#include "store/idle_guests.hpp"

namespace crownhead::api {
namespace {

constexpr int batch = 100;
constexpr Millis between_batches = 50ms;

// After a restart, those who were connected get this long to come back.
constexpr Millis first_rest = 1min;

}  // namespace

Janitor::Janitor(Context& context)
    : context_(context), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Janitor::work(const std::stop_token& stop) {
  const service::Operation& settings = context_.settings.operation;
  if (settings.guest_age == 0ms) return;
  for (Millis time = std::min(first_rest, settings.cleanup_period); rest(time, stop);
       time = settings.cleanup_period) {
    const int forgotten = sweep(stop);
    if (forgotten > 0) logging::info("forgot guests who never played", {{"guests", forgotten}});
  }
}

// The store logs a fault, and the next sweep tries again.
int Janitor::sweep(const std::stop_token& stop) {
  const Instant joined_before = context_.loop.now() - context_.settings.operation.guest_age;
  int forgotten = 0;
  PlayerId after{};
  do {
    const auto idle = context_.store.read([&](store::Connection& db) {
      return Result<std::vector<PlayerId>>(store::idle_guests(db, joined_before, after, batch));
    });
    if (!idle || idle->empty()) break;
    after = idle->back();

    const std::vector<PlayerId> away = those_away(*idle, stop);
    if (away.empty()) continue;
    const auto gone = context_.store.write(
        [&](store::Connection& db) { return Result<int>(store::forget_guests(db, away)); });
    if (!gone) break;
    forgotten += *gone;
    // One whose socket opened in that very moment is signed out, as if they had come just after.
    context_.loop.post([&service = context_.service, away] {
      for (const PlayerId guest : away) service.refresh(guest);
    });
  } while (rest(between_batches, stop));
  return forgotten;
}

std::vector<PlayerId> Janitor::those_away(std::vector<PlayerId> guests,
                                          const std::stop_token& stop) {
  const auto promise = std::make_shared<std::promise<std::vector<PlayerId>>>();
  auto away = promise->get_future();
  context_.loop.post([&service = context_.service, promise, guests = std::move(guests)]() mutable {
    std::erase_if(guests, [&](PlayerId id) { return service.node().roster.find(id) != nullptr; });
    promise->set_value(std::move(guests));
  });
  // A loop that has ended never answers.
  while (away.wait_for(between_batches) != std::future_status::ready) {
    if (stop.stop_requested()) return {};
  }
  return away.get();
}

bool Janitor::rest(Millis time, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  never_.wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace crownhead::api
