// Runs the real `crownhead` from a shell, in a folder that lasts as long as one test.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

#include <boost/json/parse.hpp>
#include <sys/wait.h>

namespace crownhead::cli {

struct Answer {
  int status;
  std::string out;
  std::string err;

  boost::json::value json() const { return boost::json::parse(out); }
};

class Shell {
 public:
  Shell() {
    std::string name = std::filesystem::temp_directory_path() / "crownhead-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("can't make " + name);
    folder_ = name;
  }

  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() { std::filesystem::remove_all(folder_); }

  void save(const std::string& name, std::string_view bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
  }

  std::string load(const std::string& name) const {
    std::ifstream file(folder_ / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  void copy_in(const std::filesystem::path& source, const std::string& name) const {
    using enum std::filesystem::copy_options;
    std::filesystem::copy(source, folder_ / name, recursive | overwrite_existing);
  }

  void remove(const std::string& name) const { std::filesystem::remove(folder_ / name); }

  Answer crownhead(const std::string& arguments, std::string_view input = "") const {
    return run("'" CROWNHEAD_PROGRAM "' " + arguments, input);
  }

  Answer run(const std::string& pipeline, std::string_view input = "") const {
    save(".in", input);
    const std::string command =
        "cd '" + folder_.string() + "' && cat .in | (" + pipeline + ") >.out 2>.err";
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), load(".out"), load(".err")};
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace crownhead::cli
