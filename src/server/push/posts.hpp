// HTTPS requests that are under way together, on one thread.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/time.hpp"

namespace crownhead::push {

struct Post {
  std::string url;
  std::vector<std::string> headers;
  std::string body;
};

struct Outcome {
  long status = 0;  // 0 if no answer came
  Millis retry_after{};
  std::string fault;  // why none came
};

// It follows no redirect, and reads no answer's body.
class Posts {
 public:
  static constexpr Millis patience = 15s;

  // The system's authorities are trusted unless `ca_file` names others.
  explicit Posts(std::string ca_file);
  ~Posts();

  void start(const Post& post, std::function<void(const Outcome&)> done);
  std::size_t under_way() const;

  // Returns when something has happened, after that time, or when woken.
  void work(Millis longest);

  // From any thread.
  void wake();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace crownhead::push
