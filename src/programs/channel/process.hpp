// A child process that reads and writes lines, and does not outlive the thread that starts it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <sys/types.h>

#include "programs/channel/channel.hpp"

namespace crownhead::channel {

struct Command {
  std::vector<std::string> words;  // the program, which is looked for on PATH, and its arguments
  std::string folder;              // to run in; empty for ours
};

class Process {
 public:
  // Uses no shell. The child shares our standard error. Fails with "cannot_start".
  static Result<std::unique_ptr<Process>> start(Command command);

  explicit Process(int socket) : channel_(socket, '\n') {}
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  Channel& channel() { return channel_; }

  // Kills it and its own children. Tells how it ended, as in "exited with status 3".
  std::string stop();

 private:
  pid_t id_ = 0;  // while it runs
  Channel channel_;
};

}  // namespace crownhead::channel
