#include "programs/encoding/decoder.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>
#include <uchardet.h>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "games/records/sample.hpp"

namespace crownhead::encoding {
namespace {

// The encoding is decided by the first block that is not all ASCII, and the one after it.
constexpr std::size_t block_bytes = std::size_t{1} << 20;

// uchardet believes in UTF-8 only from its sixth character, and a file may have just one.
constexpr int showings = 6;

// uchardet 0.0.7 takes the UTF-8 of U+10000 to U+1FFFF, which has the emoji, for an error.
std::string within_basic_plane(std::string_view bytes) {
  std::string shown;
  while (!bytes.empty()) {
    const auto character = first_character(bytes);
    const bool is_beyond = character && character->point > 0xffff;
    shown += is_beyond ? "\ufffd" : bytes.substr(0, 1);
    bytes.remove_prefix(is_beyond ? character->length : 1);
  }
  return shown;
}

// Empty if uchardet has no opinion.
std::string encoding_of(const records::Sample& sample) {
  std::string words;
  for (int showing = 0; showing < showings; ++showing) words += sample.richest;
  words = within_basic_plane(words + sample.others);
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), words.data(), words.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

// As browsers read these names: Windows adds quotes and dashes, and changes no letter.
std::string widened(const std::string& name) {
  return name == "ISO-8859-1" ? "WINDOWS-1252" : name == "ISO-8859-9" ? "WINDOWS-1254" : name;
}

}  // namespace

void Decoder::Closer::operator()(void* converter) const { iconv_close(converter); }

Result<> Decoder::use(const std::string& name) {
  // To iconv, no name means the locale's encoding.
  const iconv_t converter = iconv_open("UTF-8", name.empty() ? "?" : name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return Error{"unknown_encoding", "There is no encoding " + in_quotes(name) + "."};
  }
  converter_.reset(converter);
  name_ = name;
  std::ranges::transform(name_, name_.begin(), upper_case);
  return Done{};
}

std::string_view Decoder::next() {
  text_.clear();
  while (text_.empty() && !has_ended_) {
    fill(block_bytes);
    if (!converter_) detect();
    if (converter_) {
      convert();
    } else {
      text_.swap(bytes_);
    }
  }
  return text_;
}

void Decoder::fill(std::size_t size) {
  while (bytes_.size() < size && !has_ended_) {
    const std::string_view more = source_();
    bytes_ += more;
    has_ended_ = more.empty();
  }
}

void Decoder::detect() {
  if (records::sample_of(bytes_).richest.empty()) return;
  fill(2 * block_bytes);
  const records::Sample sample = records::sample_of(bytes_);
  // PDN 3.0 is UTF-8, and stays so unless uchardet names an encoding that iconv has.
  if (!use(widened(encoding_of(sample)))) static_cast<void>(use("UTF-8"));
}

void Decoder::convert() {
  char* in = bytes_.data();
  std::size_t in_left = bytes_.size();
  std::array<char, 1 << 14> part;
  while (in_left > 0) {
    char* out = part.data();
    std::size_t out_left = part.size();
    const bool is_done = iconv(converter_.get(), &in, &in_left, &out, &out_left) != SIZE_MAX;
    const int cause = errno;
    text_.append(part.data(), out);
    if (is_done || cause == E2BIG) continue;
    if (cause == EINVAL && !has_ended_) break;  // the rest of the character is in the next block
    const std::size_t unit = std::min<std::size_t>(name_.starts_with("UTF-16") ? 2 : 1, in_left);
    text_ += "\ufffd";
    strays_ += unit;
    in += unit;
    in_left -= unit;
  }
  bytes_.erase(0, bytes_.size() - in_left);
}

}  // namespace crownhead::encoding
