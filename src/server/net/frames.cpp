#include "server/net/frames.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/utf8.hpp"

namespace crownhead::net {
namespace {

constexpr unsigned last_fragment_bit = 0x80;
constexpr unsigned extension_bits = 0x70;
constexpr unsigned opcode_bits = 0x0f;
constexpr unsigned masked_bit = 0x80;
constexpr unsigned length_bits = 0x7f;

constexpr std::uint64_t longest_short = 125;
constexpr std::uint64_t two_bytes_follow = 126;
constexpr std::uint64_t eight_bytes_follow = 127;
constexpr std::size_t mask_bytes = 4;

std::size_t bytes_to_spell(std::uint64_t length) {
  return length <= longest_short ? 0 : length <= 0xffff ? 2 : 8;
}

void append_big_endian(std::string& bytes, std::uint64_t number, std::size_t size) {
  while (size-- > 0) bytes += static_cast<char>(number >> 8 * size);
}

std::uint64_t big_endian(std::span<const char> bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

// The key stands just before the payload.
void apply_mask(std::span<char> key_and_payload) {
  std::array<char, mask_bytes> key{};
  std::ranges::copy(key_and_payload.first(mask_bytes), key.begin());
  for (std::size_t at = mask_bytes; at < key_and_payload.size(); ++at) {
    key_and_payload[at] = static_cast<char>(key_and_payload[at] ^ key[at % mask_bytes]);
  }
}

// Section 7.4, and the three codes that IANA has registered since.
bool may_be_sent(std::uint64_t code) {
  return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) ||
         (code >= 3000 && code <= 4999);
}

std::optional<CloseCode> fault_in_close(std::string_view payload) {
  if (payload.empty()) return std::nullopt;
  if (payload.size() == 1 || !may_be_sent(big_endian(payload.substr(0, 2)))) {
    return CloseCode::protocol_error;
  }
  return is_utf8(payload.substr(2)) ? std::nullopt : std::optional(CloseCode::bad_text);
}

void release(std::string& text) { std::string().swap(text); }

}  // namespace

void append_frame(std::string& bytes, Opcode opcode, std::string_view payload,
                  std::optional<std::uint32_t> mask) {
  const std::size_t spelt = bytes_to_spell(payload.size());
  const std::uint64_t length = spelt == 0   ? payload.size()
                               : spelt == 2 ? two_bytes_follow
                                            : eight_bytes_follow;
  bytes += static_cast<char>(last_fragment_bit | static_cast<unsigned>(opcode));
  bytes += static_cast<char>(length | (mask ? masked_bit : 0));
  append_big_endian(bytes, payload.size(), spelt);
  if (mask) append_big_endian(bytes, *mask, mask_bytes);
  bytes += payload;
  if (mask) apply_mask(std::span(bytes).last(mask_bytes + payload.size()));
}

std::string close_payload(CloseCode code) {
  std::string payload;
  append_big_endian(payload, static_cast<std::uint16_t>(code), 2);
  return payload;
}

struct FrameReader::Header {
  Opcode opcode;
  bool last;
  bool extended;
  bool masked;
  std::size_t length_bytes;
  std::uint64_t length;

  // Nothing until the length has arrived.
  static std::optional<Header> at_start_of(std::span<const char> bytes) {
    if (bytes.size() < 2) return std::nullopt;
    const unsigned first = static_cast<unsigned char>(bytes[0]);
    const unsigned second = static_cast<unsigned char>(bytes[1]);
    const std::uint64_t length = second & length_bits;
    const std::size_t more = length == two_bytes_follow ? 2 : length == eight_bytes_follow ? 8 : 0;
    if (bytes.size() < 2 + more) return std::nullopt;
    return Header{.opcode = static_cast<Opcode>(first & opcode_bits),
                  .last = (first & last_fragment_bit) != 0,
                  .extended = (first & extension_bits) != 0,
                  .masked = (second & masked_bit) != 0,
                  .length_bytes = more,
                  .length = more == 0 ? length : big_endian(bytes.subspan(2, more))};
  }

  std::size_t frame_size() const { return 2 + length_bytes + (masked ? mask_bytes : 0) + length; }
  bool is_control() const { return opcode >= Opcode::close; }
};

void FrameReader::feed(std::span<char> bytes) {
  if (closed_) return;
  unread_ = held_.empty() ? bytes : held_.append(bytes.data(), bytes.size());
}

std::optional<Arrival> FrameReader::next() {
  if (!fragmented_ && !fragments_.empty()) release(fragments_);
  while (const auto header = closed_ ? std::nullopt : Header::at_start_of(unread_)) {
    if (const auto fault = fault_in(*header)) return refuse(*fault);
    if (unread_.size() < header->frame_size()) break;

    const std::span frame = unread_.first(header->frame_size());
    unread_ = unread_.subspan(frame.size());
    if (header->masked) apply_mask(frame.last(mask_bytes + header->length));
    const std::span payload = frame.last(header->length);
    if (const auto arrival = take(*header, {payload.data(), payload.size()})) return arrival;
  }
  keep_the_rest();
  return std::nullopt;
}

std::optional<CloseCode> FrameReader::fault_in(const Header& header) const {
  const bool well_formed = !header.extended && header.masked == (peer_ == Peer::client) &&
                           header.length_bytes == bytes_to_spell(header.length) &&
                           header.length >> 63 == 0;
  const bool in_place =
      header.is_control()
          ? header.opcode <= Opcode::pong && header.last && header.length <= longest_short
          : header.opcode <= Opcode::binary &&
                (header.opcode == Opcode::continuation) == fragmented_.has_value();
  if (!well_formed || !in_place) return CloseCode::protocol_error;
  if (header.is_control() || header.length <= largest_message_ - fragments_.size()) return {};
  return CloseCode::too_big;
}

// Nothing for a fragment that is not the last.
std::optional<Arrival> FrameReader::take(const Header& header, std::string_view payload) {
  Arrival arrival{header.opcode, payload};
  if (header.opcode == Opcode::close) {
    if (const auto fault = fault_in_close(payload)) return refuse(*fault);
    closed_ = true;
  }
  if (header.is_control()) return arrival;

  if (fragmented_ || !header.last) {
    arrival = {fragmented_.value_or(header.opcode), fragments_.append(payload)};
    fragmented_ = header.last ? std::nullopt : std::optional(arrival.opcode);
    if (!header.last) return std::nullopt;
  }
  const bool sound = arrival.opcode == Opcode::binary || is_utf8(arrival.payload);
  return sound ? arrival : refuse(CloseCode::bad_text);
}

Arrival FrameReader::refuse(CloseCode code) {
  closed_ = true;
  fragmented_.reset();
  fragments_ = close_payload(code);
  return {Opcode::close, fragments_};
}

// A frame that trickles in is not copied again for each of its parts.
void FrameReader::keep_the_rest() {
  const std::span rest = std::exchange(unread_, {});
  if (closed_ || rest.empty()) return release(held_);
  if (rest.data() != held_.data()) held_ = std::string(rest.data(), rest.size());
}

}  // namespace crownhead::net
