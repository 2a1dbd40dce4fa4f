#include <list>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "base/number.hpp"
#include "net/connection.hpp"

namespace crownhead::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using service::Farewell;

constexpr Millis time_to_say_goodbye = 1s;
constexpr std::uint16_t signed_out_code = 4001;

// A frame up to this many times the limit is still read, so that it can be refused in words.
constexpr std::size_t tolerated_excess = 16;

// Without a bound, the kernel would buffer megabytes for each reader who has stopped.
constexpr int kernel_buffer_bytes = 64 * 1024;

constexpr std::size_t usual_frame_bytes = 2048;

class SocketConnection final : public service::Link,
                               public std::enable_shared_from_this<SocketConnection> {
 public:
  SocketConnection(Shared& shared, TcpSocket socket, std::unique_ptr<Ticket> ticket)
      : shared_(shared),
        ticket_(std::move(ticket)),
        stream_(std::move(socket)),
        goodbye_(stream_.get_executor()) {}

  void start(const TextMap& headers, const std::optional<service::Identity>& identity) {
    ++shared_.unfinished;
    // Beast's own limit resets the connection, and the client may never see the reason.
    stream_.read_message_max(0);
    stream_.auto_fragment(false);
    stream_.control_callback([this](websocket::frame_type kind, beast::string_view payload) {
      if (kind == websocket::frame_type::pong) got_pong(payload);
    });
    id_ = shared_.service.open(*this, identity);

    websocket::request_type upgrade(beast::http::verb::get, "/", 11);
    for (const auto& [name, value] : headers) upgrade.set(name, value);
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code failure) {
      if (failure) return self->ended();
      self->read();
      self->write_next();
    });
  }

  void send(service::Message message) override {
    if (unsent_bytes_ > static_cast<std::size_t>(shared_.limits().unread_bytes)) return cut();
    unsent_bytes_ += message->size();
    outbox_.push_back(std::move(message));
    if (!writing_) write_next();
  }

  void ping(std::uint64_t nonce) override {
    ping_ = nonce;
    if (!writing_) write_next();
  }

  void close(Farewell farewell) override {
    id_.reset();
    if (farewell == Farewell::silent) return cut();
    say_goodbye(farewell == Farewell::stopping
                    ? websocket::close_reason(websocket::close_code::going_away)
                    : websocket::close_reason(signed_out_code));
  }

 private:
  void say_goodbye(const websocket::close_reason& reason) {
    closing_ = reason;
    goodbye_.expires_after(time_to_say_goodbye);
    goodbye_.async_wait([self = shared_from_this()](error_code) { self->cut(); });
    if (!writing_) write_next();
  }

  // The read that is waiting then fails, and that ends the connection.
  void cut() {
    error_code already_closed;
    std::ignore = stream_.next_layer().close(already_closed);
  }

  void ended() {
    if (const auto id = std::exchange(id_, std::nullopt)) shared_.service.closed(*id);
    cut();
    goodbye_.cancel();
    shared_.finish_one();
  }

  void got_pong(beast::string_view payload) {
    if (id_) shared_.service.pong(*id_, parse_number<std::uint64_t>(payload).value_or(0));
  }

  void read() {
    stream_.async_read_some(frame_, usual_frame_bytes,
                            [self = shared_from_this()](error_code failure, std::size_t) {
                              failure ? self->ended() : self->was_read();
                            });
  }

  void was_read() {
    if (id_ && frame_.size() > tolerated_excess * shared_.limits().frame_bytes) {
      shared_.service.closed(*std::exchange(id_, std::nullopt));
      say_goodbye(websocket::close_code::too_big);
    }
    if (id_ && !stream_.is_message_done()) return read();

    const std::string_view text(static_cast<const char*>(frame_.data().data()), frame_.size());
    if (id_) shared_.service.receive(*id_, text);
    frame_.clear();
    if (frame_.capacity() > usual_frame_bytes) frame_.shrink_to_fit();
    read();
  }

  void write_next() {
    writing_ = !outbox_.empty() || ping_ || closing_;
    if (!writing_) return;
    auto self = shared_from_this();
    if (!outbox_.empty()) {
      stream_.async_write(asio::buffer(*outbox_.front()),
                          [self = std::move(self)](error_code failure, std::size_t) {
                            self->unsent_bytes_ -= self->outbox_.front()->size();
                            self->outbox_.pop_front();
                            self->was_written(failure);
                          });
    } else if (closing_) {
      stream_.async_close(*closing_, [self = std::move(self)](error_code) {});
    } else {
      const websocket::ping_data payload(std::to_string(*std::exchange(ping_, {})).c_str());
      stream_.async_ping(
          payload, [self = std::move(self)](error_code failure) { self->was_written(failure); });
    }
  }

  void was_written(error_code failure) { failure ? cut() : write_next(); }

  Shared& shared_;
  std::unique_ptr<Ticket> ticket_;
  websocket::stream<TcpSocket, false> stream_;
  Timer goodbye_;
  beast::flat_buffer frame_;
  std::optional<service::SocketId> id_;  // while the service knows this link

  std::list<service::Message> outbox_;
  std::size_t unsent_bytes_ = 0;
  std::optional<std::uint64_t> ping_;
  std::optional<websocket::close_reason> closing_;
  bool writing_ = true;  // the handshake comes first
};

}  // namespace

void serve_socket(Shared& shared, TcpSocket socket, const TextMap& upgrade,
                  const std::optional<service::Identity>& identity,
                  std::unique_ptr<Ticket> ticket) {
  error_code gone;
  if (socket.set_option(asio::socket_base::send_buffer_size(kernel_buffer_bytes), gone)) return;
  std::make_shared<SocketConnection>(shared, std::move(socket), std::move(ticket))
      ->start(upgrade, identity);
}

}  // namespace crownhead::net
