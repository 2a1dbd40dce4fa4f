// A file's bytes as UTF-8. uchardet says which encoding they are in, and iconv converts them.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/result.hpp"
#include "games/records/reader.hpp"

namespace crownhead::encoding {

class Decoder {
 public:
  explicit Decoder(records::Source bytes) : source_(std::move(bytes)) {}

  // Before any reading, and in place of uchardet. Fails with "unknown_encoding".
  Result<> use(const std::string& name);

  // The next whole characters, which last until the next call; none at the end.
  std::string_view next();

  // Empty while all has been ASCII.
  const std::string& name() const { return name_; }
  bool is_unicode() const { return name_.starts_with("UTF-"); }

  // The bytes that the encoding has no character for. Each is read as U+FFFD.
  std::size_t strays() const { return strays_; }

 private:
  struct Closer {
    void operator()(void* converter) const;
  };

  void fill(std::size_t size);
  void detect();
  void convert();

  records::Source source_;
  std::string name_;
  std::unique_ptr<void, Closer> converter_;
  std::string bytes_;
  std::string text_;
  std::size_t strays_ = 0;
  bool has_ended_ = false;
};

}  // namespace crownhead::encoding
