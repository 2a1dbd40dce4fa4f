#include "cluster/nats_bus.hpp"

#include <algorithm>
#include <atomic>
#include <semaphore>
#include <sstream>
#include <thread>

#include <nats/nats.h>
#include <pthread.h>

#include "base/text.hpp"
#include "cluster/outbox.hpp"
#include "logging/log.hpp"

namespace crownhead::cluster {
namespace {

constexpr Millis patience = 2s;
constexpr Millis between_attempts = 200ms;
constexpr Millis between_pings = 1s;
constexpr Millis between_looks_for_the_end = 100ms;

// Twice the size at which a parcel is sent.
constexpr std::int64_t least_payload = std::int64_t{128} * 1024;

// Past these, the library drops parcels and reports a slow consumer.
constexpr int most_unread_parcels = 65536;
constexpr int most_unread_bytes = 64 << 20;
constexpr std::ptrdiff_t most_posted_parcels = 256;

struct Destroy {
  void operator()(natsOptions* options) const { natsOptions_Destroy(options); }
  void operator()(natsConnection* connection) const { natsConnection_Destroy(connection); }
  void operator()(natsSubscription* subscription) const { natsSubscription_Destroy(subscription); }
  void operator()(natsMsg* message) const { natsMsg_Destroy(message); }
};

template <typename Thing>
using Owned = std::unique_ptr<Thing, Destroy>;

std::string subject_of(service::NodeId node) {
  return "crownhead.node." + std::to_string(service::number_of(node));
}

bool wants_tls(const std::string& url) { return url.starts_with("tls://"); }

Result<std::vector<std::string>> split_urls(const std::string& urls) {
  std::vector<std::string> each;
  std::istringstream list(urls);
  for (std::string url; std::getline(list, url, ',');) each.emplace_back(trimmed(url));
  const auto is_plain = [](const std::string& url) { return url.starts_with("nats://"); };
  const bool alike = std::ranges::all_of(each, is_plain) || std::ranges::all_of(each, wants_tls);
  if (!each.empty() && alike) return each;
  return Error{"bad_url",
               "The bus is given as nats://HOST:PORT or tls://HOST:PORT, or as several of one "
               "kind with commas."};
}

void log_troubles(natsOptions* options) {
  natsOptions_SetDisconnectedCB(
      options,
      [](natsConnection* connection, void*) {
        if (!natsConnection_IsClosed(connection)) logging::warning("the bus is away");
      },
      nullptr);
  natsOptions_SetReconnectedCB(
      options, [](natsConnection*, void*) { logging::info("the bus is back"); }, nullptr);
  natsOptions_SetErrorHandler(
      options,
      [](natsConnection*, natsSubscription*, natsStatus status, void*) {
        logging::warning("the bus reports a fault", {{"cause", natsStatus_GetText(status)}});
      },
      nullptr);
}

Result<Owned<natsConnection>> dial(const std::vector<std::string>& urls) {
  natsOptions* made = nullptr;
  natsStatus status = natsOptions_Create(&made);
  const Owned<natsOptions> options(made);
  std::vector<const char*> servers;
  servers.reserve(urls.size());
  for (const std::string& url : urls) servers.push_back(url.c_str());

  natsConnection* connection = nullptr;
  if (status == NATS_OK) {
    natsOptions_SetServers(made, servers.data(), static_cast<int>(servers.size()));
    // The library takes no notice of the scheme, and would go on in the clear.
    if (wants_tls(urls.front())) status = natsOptions_SetSecure(made, true);
    natsOptions_SetName(made, "crownhead");
    natsOptions_SetTimeout(made, patience.count());
    natsOptions_SetWriteDeadline(made, patience.count());
    natsOptions_SetPingInterval(made, between_pings.count());
    natsOptions_SetMaxPingsOut(made, 3);
    natsOptions_SetMaxReconnect(made, -1);
    natsOptions_SetReconnectWait(made, between_attempts.count());
    // A parcel that waited out an outage is only in the way, but 0 would mean 8 MB.
    natsOptions_SetReconnectBufSize(made, 1);
    // Parcels are batches already, so the library's own delay would gain nothing.
    natsOptions_SetSendAsap(made, true);
    log_troubles(made);
    if (status == NATS_OK) status = natsConnection_Connect(&connection, made);
  }
  if (status == NATS_OK) return Owned<natsConnection>(connection);
  return Error{"unreachable", "Can't connect to the bus " +
                                  logging::without_secrets(urls.front()) + ": " +
                                  natsStatus_GetText(status) + "."};
}

}  // namespace

// The library can block a caller, while it writes or reconnects, so the service never calls it.
struct NatsBus::Parts : std::enable_shared_from_this<Parts> {
  std::shared_ptr<natsConnection> current() {
    const std::scoped_lock lock(mutex);
    return connection;
  }

  void send_all() {
    pthread_setname_np(pthread_self(), "bus out");
    for (auto parcels = outbox.take(); !parcels.empty(); parcels = outbox.take()) {
      const auto line = current();
      for (const auto& [subject, body] : parcels) {
        natsConnection_Publish(line.get(), subject.c_str(), body.data(),
                               static_cast<int>(body.size()));
      }
    }
  }

  // The library closes a connection for good after some errors of the server's, such as a refused
  // password. Then we start afresh.
  void receive_all(const std::string& subject) {
    pthread_setname_np(pthread_self(), "bus in");
    while (true) {
      receive_until_closed(current().get(), subject);
      if (stopping) return;
      std::this_thread::sleep_for(between_attempts);
      if (auto again = dial(urls)) {
        const std::scoped_lock lock(mutex);
        connection = *std::move(again);
      }
    }
  }

  void receive_until_closed(natsConnection* line, const std::string& subject) {
    natsSubscription* made = nullptr;
    if (natsConnection_SubscribeSync(&made, line, subject.c_str()) != NATS_OK) return;
    const Owned<natsSubscription> subscription(made);
    natsSubscription_SetPendingLimits(made, most_unread_parcels, most_unread_bytes);
    while (!stopping && !natsConnection_IsClosed(line)) {
      natsMsg* message = nullptr;
      if (natsSubscription_NextMsg(&message, made, between_looks_for_the_end.count()) == NATS_OK) {
        deliver(Owned<natsMsg>(message));
      }
    }
  }

  void deliver(const std::shared_ptr<natsMsg>& message) {
    while (!room.try_acquire_for(between_looks_for_the_end)) {
      if (stopping) return;
    }
    post([parts = shared_from_this(), message] {
      parts->room.release();
      const auto size = static_cast<std::size_t>(natsMsg_GetDataLength(message.get()));
      if (!parts->stopping) parts->receive({natsMsg_GetData(message.get()), size});
    });
  }

  std::vector<std::string> urls;
  Post post;
  std::function<void(std::string_view)> receive;
  std::mutex mutex;
  std::shared_ptr<natsConnection> connection;
  Outbox outbox;
  std::counting_semaphore<most_posted_parcels> room{most_posted_parcels};
  std::atomic<bool> stopping = false;
  std::thread sender;
  std::thread receiver;
};

Result<std::unique_ptr<NatsBus>> NatsBus::connect(const std::string& urls, Post post) {
  auto each = split_urls(urls);
  if (!each) return each.error();
  auto connection = dial(*each);
  if (!connection) return connection.error();
  if (natsConnection_GetMaxPayload(connection->get()) < least_payload) {
    return Error{"unreachable", "The bus must take messages of " + std::to_string(least_payload) +
                                    " bytes. Raise its max_payload."};
  }
  auto parts = std::make_shared<Parts>();
  parts->urls = *std::move(each);
  parts->post = std::move(post);
  parts->connection = *std::move(connection);
  parts->sender = std::thread(&Parts::send_all, parts.get());
  return std::unique_ptr<NatsBus>(new NatsBus(std::move(parts)));
}

NatsBus::~NatsBus() {
  parts_->outbox.close();
  parts_->sender.join();
  parts_->stopping = true;
  if (parts_->receiver.joinable()) parts_->receiver.join();
  parts_->connection.reset();
}

void NatsBus::listen(service::NodeId self, std::function<void(std::string_view)> receive) {
  parts_->receive = std::move(receive);
  parts_->receiver = std::thread(&Parts::receive_all, parts_.get(), subject_of(self));
}

void NatsBus::send(service::NodeId to, std::string_view parcel) {
  parts_->outbox.add({subject_of(to), std::string(parcel)});
}

}  // namespace crownhead::cluster
