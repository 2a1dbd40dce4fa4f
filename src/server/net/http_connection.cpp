#include <algorithm>
#include <limits>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>

#include "base/text.hpp"
#include "server/net/connection.hpp"

namespace crownhead::net {
namespace {

namespace http = boost::beast::http;

constexpr Millis time_between_requests = 60s;
constexpr Millis time_for_a_response = 60s;
constexpr Millis time_for_last_answer = 2s;
constexpr std::uint32_t largest_header = 16384;
constexpr std::size_t usual_header = 1024;

// Of all long bodies together; and the pace, in bytes a second, for which one is given more time.
constexpr std::size_t most_upload_bytes = 256 << 20;
constexpr std::size_t slowest_upload = 32 << 10;

using Incoming = http::request<http::string_body>;

// Without its body.
Result<Request> request_of(const Incoming& incoming, const Address& peer, const Proxies& proxies) {
  const auto url = boost::urls::parse_origin_form(incoming.target());
  if (!url) return Error{"bad_request", "The address is not a valid URL."};

  Request request{.peer = peer};
  request.method = incoming.method() == http::verb::head ? "GET" : incoming.method_string();
  for (std::string segment : url->segments()) {
    if (!segment.empty()) request.path.push_back(std::move(segment));
  }
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  for (const auto& field : incoming) {
    std::string name(field.name_string());
    std::ranges::transform(name, name.begin(), lower_case);
    std::string& value = request.headers[name];
    // Some proxies add a line of their own instead of adding to the list.
    if (name != "x-forwarded-for") value.clear();
    if (!value.empty()) value += ',';
    value += field.value();
  }

  std::string_view protocols = request.header("x-forwarded-proto");
  request.secure =
      proxies.include(peer) && equal_ignoring_case(take_until(protocols, ','), "https");
  request.address = proxies.client_behind(peer, request.header("x-forwarded-for"));
  return request;
}

Error too_large(std::size_t limit) {
  return {"too_large", "A body may have at most " + std::to_string(limit) + " bytes."};
}

// Nothing if the client simply went away.
std::optional<Error> fault_of(error_code failure, std::size_t body_limit) {
  if (failure == http::error::body_limit) return too_large(body_limit);
  if (failure == http::error::header_limit) {
    return Error{"too_large",
                 "The headers may have at most " + std::to_string(largest_header) + " bytes."};
  }
  const bool of_http = failure.category() == error_code(http::error::bad_target).category();
  if (!of_http || failure == http::error::end_of_stream) return std::nullopt;
  return Error{"bad_request", "This is not a valid HTTP request: " + failure.message() + "."};
}

Error stopping() { return {"stopping", "The server is stopping. Try again in a moment."}; }

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Shared& shared, TcpSocket socket, const Address& peer,
                 std::unique_ptr<Ticket> ticket)
      : shared_(shared),
        socket_(std::move(socket)),
        timer_(socket_.get_executor()),
        peer_(peer),
        ticket_(std::move(ticket)) {}

  ~HttpConnection() { release_room(); }

  void await_request(Millis patience) {
    mark_idle();
    if (buffer_.size() > 0) return read_header();
    allow(patience, Overdue::close);
    socket_.async_read_some(buffer_.prepare(usual_header),
                            [self = shared_from_this()](error_code ended, std::size_t size) {
                              self->buffer_.commit(size);
                              if (!ended) self->read_header();
                            });
  }

 private:
  enum class Overdue { close, refuse };

  void mark_idle() {
    if (!ticket_) return;
    ticket_->mark_idle(shared_.service.node().now(), [this] { close(); });
  }

  void close() {
    error_code already_gone;
    std::ignore = socket_.close(already_gone);
    ticket_.reset();
  }

  // The time is for the whole step, so sending a byte now and then gains nothing.
  void allow(Millis time, Overdue overdue) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this(), overdue](error_code replaced) {
      const auto self = weak.lock();
      if (!self || replaced || self->timer_.expiry() > Timer::clock_type::now()) return;
      if (overdue == Overdue::close) return self->close();
      self->too_slow_ = true;
      error_code already_gone;
      std::ignore = self->socket_.shutdown(TcpSocket::shutdown_receive, already_gone);
    });
  }

  void read_header() {
    parser_.emplace();
    parser_->header_limit(largest_header);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // until the route is known
    body_limit_ = static_cast<std::size_t>(shared_.limits().body_bytes);
    allow(shared_.limits().header_time, Overdue::refuse);
    http::async_read_header(
        socket_, buffer_, *parser_, [self = shared_from_this()](error_code failure, std::size_t) {
          const bool over = failure || self->too_slow_ || self->parser_->is_done();
          over ? self->was_read(failure) : self->make_room();
        });
  }

  void make_room() {
    const auto length = parser_->content_length();
    if (length && *length <= body_limit_) return read_body();
    keep_alive_ = false;
    const auto request = request_of(parser_->get(), peer_, shared_.proxies);
    if (!request) return refuse(request.error(), peer_);
    shared_.site.make_room(*request, [self = shared_from_this(),
                                      from = request->address](const Result<std::size_t>& room) {
      const auto taken = room ? self->take_room(*room) : room.error();
      taken ? self->read_body() : self->refuse(taken.error(), from);
    });
  }

  Result<> take_room(std::size_t room) {
    const bool is_upload = room > body_limit_;
    body_limit_ = std::max(body_limit_, room);
    const std::size_t length = parser_->content_length().value_or(body_limit_);
    if (length > body_limit_) return too_large(body_limit_);
    if (!is_upload) return Done{};
    if (*all_upload_bytes_ + length > most_upload_bytes) {
      return Error{"busy", "The server is taking in many files. Try again in a moment."};
    }
    upload_bytes_ = length;
    *all_upload_bytes_ += length;
    return Done{};
  }

  void release_room() { *all_upload_bytes_ -= std::exchange(upload_bytes_, 0); }

  void read_body() {
    parser_->body_limit(body_limit_);
    allow(shared_.limits().body_time + std::chrono::seconds(upload_bytes_ / slowest_upload),
          Overdue::refuse);
    http::async_read(
        socket_, buffer_, *parser_,
        [self = shared_from_this()](error_code failure, std::size_t) { self->was_read(failure); });
  }

  void was_read(error_code failure) {
    if (!ticket_) return;
    ticket_->mark_busy();
    timer_.expires_at(Timer::time_point::max());
    keep_alive_ = false;
    if (too_slow_) return refuse({"too_slow", "The request took too long to arrive."}, peer_);
    if (failure) {
      if (const auto fault = fault_of(failure, body_limit_)) refuse(*fault, peer_);
      return;
    }
    if (shared_.stopping) return refuse(stopping(), peer_);
    Incoming& incoming = parser_->get();
    keep_alive_ = incoming.keep_alive();
    auto request = request_of(incoming, peer_, shared_.proxies);
    if (!request) return refuse(request.error(), peer_);
    request->body = std::move(incoming.body());
    client_ = request->address;

    ++shared_.unfinished;
    if (boost::beast::websocket::is_upgrade(incoming)) return upgrade(*request);
    shared_.site.handle(*std::move(request), [self = shared_from_this()](Response response) {
      self->send(std::move(response));
      self->shared_.finish_one();
    });
  }

  void upgrade(const Request& request) {
    keep_alive_ = false;
    shared_.site.admit(request, [self = shared_from_this(), request](Admission admission) {
      if (auto* refusal = std::get_if<Response>(&admission)) {
        self->send(std::move(*refusal));
      } else {
        self->become_socket(request, std::get<0>(admission));
      }
      self->shared_.finish_one();
    });
  }

  void become_socket(const Request& request, const std::optional<service::Identity>& identity) {
    if (shared_.stopping) return refuse(stopping(), request.address);
    const auto player = identity ? std::optional(identity->profile.id) : std::nullopt;
    if (const auto room = ticket_->become_socket(request.address, player); !room) {
      return refuse(room.error(), request.address);
    }
    serve_socket(shared_, std::move(socket_), request.headers, identity, std::move(ticket_));
  }

  void refuse(const Error& error, const Address& from) { send(shared_.site.refuse(error, from)); }

  // Starts the time for a write, and gives its handler.
  auto after_writing() {
    mark_idle();
    allow(time_for_a_response, Overdue::close);
    ++shared_.sending;
    return [self = shared_from_this()](error_code failure, std::size_t) {
      --self->shared_.sending;
      if (!failure) self->was_sent();
    };
  }

  void send(Response response) {
    release_room();
    const bool has_body = parser_->get().method() != http::verb::head;
    const bool is_streamed = response.producer != nullptr;
    // HTTP/1.0 has no chunks, so there the connection's end is the body's.
    is_chunked_ = is_streamed && parser_->get().version() >= 11;
    keep_alive_ = keep_alive_ && !shared_.stopping && is_chunked_ == is_streamed;
    outgoing_ = {};
    outgoing_.version(parser_->get().version());
    outgoing_.result(response.status);
    outgoing_.keep_alive(keep_alive_);
    if (!response.content_type.empty()) {
      outgoing_.set(http::field::content_type, response.content_type);
    }
    for (const auto& [name, value] : response.headers) outgoing_.insert(name, value);
    is_streamed ? outgoing_.chunked(is_chunked_) : outgoing_.content_length(response.body.size());
    if (has_body) {
      outgoing_.body() = std::move(response.body);
      producer_ = std::move(response.producer);
    }
    serializer_.emplace(outgoing_);
    if (!is_streamed) return void(http::async_write(socket_, *serializer_, after_writing()));
    http::async_write_header(socket_, *serializer_, after_writing());
  }

  // The next piece is made only once the last is sent, so a slow reader costs one piece.
  void stream() {
    if (shared_.stopping || !ticket_) return close();
    ticket_->mark_busy();
    ++shared_.unfinished;
    shared_.site.produce(producer_, client_,
                         [self = shared_from_this()](Result<std::string> piece) {
                           // Without its last chunk, the client knows that the file is not whole.
                           piece ? self->send_piece(*std::move(piece)) : self->close();
                           self->shared_.finish_one();
                         });
  }

  void send_piece(std::string piece) {
    piece_ = std::move(piece);
    if (piece_.empty()) producer_ = nullptr;
    const auto bytes = asio::buffer(std::as_const(piece_));
    if (!is_chunked_) return void(asio::async_write(socket_, bytes, after_writing()));
    if (piece_.empty())
      return void(asio::async_write(socket_, http::make_chunk_last(), after_writing()));
    asio::async_write(socket_, http::make_chunk(bytes), after_writing());
  }

  void was_sent() {
    serializer_.reset();
    outgoing_ = {};
    if (producer_) return stream();
    piece_ = {};
    if (keep_alive_) return await_request(time_between_requests);
    error_code already_gone;
    std::ignore = socket_.shutdown(TcpSocket::shutdown_send, already_gone);
    allow(time_for_last_answer, Overdue::close);
    discard_the_rest();
  }

  // Closing with unread input would reset the connection, and the client might lose the answer.
  void discard_the_rest() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(largest_header),
                            [self = shared_from_this()](error_code ended, std::size_t) {
                              if (!ended) self->discard_the_rest();
                            });
  }

  Shared& shared_;
  TcpSocket socket_;
  Timer timer_;
  Address peer_;
  std::unique_ptr<Ticket> ticket_;  // null once closed
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Address client_;
  std::size_t body_limit_ = 0;
  std::size_t upload_bytes_ = 0;
  std::shared_ptr<std::size_t> all_upload_bytes_ = shared_.upload_bytes;
  http::response<http::string_body> outgoing_;
  std::optional<http::response_serializer<http::string_body>> serializer_;
  Producer producer_;
  std::string piece_;
  bool is_chunked_ = false;
  bool keep_alive_ = false;
  bool too_slow_ = false;
};

}  // namespace

void serve_http(Shared& shared, TcpSocket socket, const Address& peer,
                std::unique_ptr<Ticket> ticket) {
  error_code gone;
  if (socket.set_option(asio::ip::tcp::no_delay(true), gone)) return;
  std::make_shared<HttpConnection>(shared, std::move(socket), peer, std::move(ticket))
      ->await_request(shared.limits().header_time);
}

}  // namespace crownhead::net
