#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <upstar/games.hpp>
#include <vector>

namespace upstar {
class Guard;
}

// The Upstar language, for other programs. A failure in a script is an event, and is not thrown.
namespace upstar::lang {

using values::Notation;

struct Bridge;

// One thing that running a script gives rise to.
struct Event {
  enum class Kind : std::uint8_t {
    result,
    print,
    picture,
    check,  // whether it holds or not
    explanation,
    game,  // from `play`, if the host has no input
    note,
    tally,   // the count of a script's checks
    timing,  // of an input, after `:time`
    error,   // these three end the run
    limit,
    interrupt,
  };
  struct Step {
    std::string rule;  // a word or two for programs: "dominated"
    std::string text;
  };

  Kind kind = Kind::result;
  std::string text;    // without its place
  std::string report;  // as the command line shows it: an error has its place and its line

  std::string file;
  std::size_t line = 0;    // from 1; 0 if it has no place
  std::size_t column = 0;  // in characters, from 1

  bool holds = true;                            // of a check or a tally
  std::optional<games::Position> game;          // of a game, or of a result that is one
  std::vector<std::vector<std::string>> cells;  // of a table, with its headings
  std::vector<Step> steps;                      // of an explanation or a failed check
  std::string svg;                              // of a picture, unless it is too large for one
};

// What a calculator knows of the world. By default it has no files and no input. A member that
// throws a std::exception ends the run with that message as its error.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  virtual void show(const Event& event) = 0;
  // Many times a second, with the time and the positions visited since the run began.
  virtual void tick(double /*seconds*/, std::uint64_t /*positions*/) {}

  virtual std::string read_file(const std::string& path);
  virtual void write_file(const std::string& path, std::string_view content);
  virtual void append_file(const std::string& path, std::string_view content);

  // If so, `play` holds its dialogue through read_line(), which gives nothing at the end.
  virtual bool has_input() const { return false; }
  virtual std::optional<std::string> read_line(std::string_view /*prompt*/) { return {}; }

 private:
  friend class FileHost;
  friend struct Bridge;
  Guard* guard_ = nullptr;  // of the calculator that is calling, which may cut a wait short
};

// A host with the machine's own files, which hands each event to a function.
class FileHost : public Host {
 public:
  explicit FileHost(std::function<void(const Event&)> on_event);

  void show(const Event& event) override;
  std::string read_file(const std::string& path) override;
  void write_file(const std::string& path, std::string_view content) override;
  void append_file(const std::string& path, std::string_view content) override;

 private:
  std::function<void(const Event&)> on_event_;
};

struct Options {
  Notation notation = Notation::book;
  std::vector<std::string> arguments{};  // the script's `args`
  std::optional<double> seconds{};       // for each run
  std::optional<std::size_t> bytes{};    // that the calculator may hold
};

// A failed check does not end a run. `quit` follows the command of that name.
enum class Ending : std::uint8_t { finished, error, limit, interrupted, quit };

// What may be put in place of the last bytes before the cursor.
struct Completions {
  std::size_t replaced_bytes = 0;
  std::vector<std::string> choices;
};

// Runs scripts, and keeps the names that they define. Any thread may use it, one at a time.
class Calculator {
 public:
  // The host must outlive it.
  explicit Calculator(Host& host, const Options& options = {});
  Calculator(const Calculator&) = delete;
  Calculator& operator=(const Calculator&) = delete;
  ~Calculator();

  // `name` stands for the file in events.
  Ending run(std::string_view script, std::string_view name = "<script>");
  Ending run_file(const std::string& path);
  // As at the prompt: it takes commands, sets `ans`, and changes no name if it fails.
  Ending enter(std::string_view input);

  // Ends the run under way, or else the next. Safe from any thread and in a signal handler.
  void interrupt() noexcept;

  // Whether a prompt should wait for another line.
  bool is_unfinished(std::string_view input);
  Completions complete(std::string_view before_cursor) const;
  std::string help(std::string_view query = {}) const;

 private:
  std::shared_ptr<Bridge> bridge_;  // shared with the positions in its events
};

}  // namespace upstar::lang
