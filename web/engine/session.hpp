#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <typeindex>

#include "lang/calculator/calculator.hpp"
#include "web/engine/json.hpp"

namespace upstar::web {

// The one calculator of a worker, and its host. Files are kept in memory, and there is no input.
class Session final : public Host {
 public:
  Session();

  Calculator& calculator() { return calculator_; }
  Engine& engine() { return calculator_.engine(); }

  // ---- For a supervised request. These throw their failures.

  // The last result of a script, with no value computed.
  Object evaluate(std::string_view text);
  Object call(std::string_view builtin, const Objects& arguments);
  // A `Subject` of protocol.ts: {"handle": 7} or {"script": "nim(3, 4)"}.
  Object object(const Json& subject);
  // The same, as a game.
  PositionPtr position(const Json& subject);

  // What a file of requests keeps between them, made on first use.
  template <class State>
  State& state() {
    std::shared_ptr<void>& kept = states_[typeid(State)];
    if (!kept) kept = std::make_shared<State>();
    return *static_cast<State*>(kept.get());
  }

  // ---- Files

  void put_file(const std::string& path, std::string content);
  // Those that scripts have written since this was last called.
  std::map<std::string, std::string_view> take_written_files();

  // ---- The course of a request

  // Events go to the page in batches. A failure is one of them, or else is kept for failure().
  void start_request(bool shows_failures);
  void finish_request();
  const Json& failure() const { return failure_; }

  void show(const Event& event) override;
  void tick(const Progress& progress) override;
  std::string read_file(Guard& guard, const std::string& path) override;
  void write_file(Guard& guard, const std::string& path, std::string_view content) override;
  void append_file(Guard& guard, const std::string& path, std::string_view content) override;

 private:
  void post_events();

  Calculator calculator_;
  std::map<std::type_index, std::shared_ptr<void>> states_;
  std::map<std::string, std::string> files_;
  std::set<std::string> written_;

  bool shows_failures_ = false;
  Json failure_;
  Json events_ = Json::array();  // that the page has not had yet
  std::size_t weight_shown_ = 0;
  std::size_t events_left_out_ = 0;
  std::size_t failed_checks_left_out_ = 0;
  // Where each starts in its script. A check that holds again, in a loop, is only counted.
  std::set<const char*> checks_shown_;
  std::size_t checks_held_again_ = 0;
  double last_progress_ = 0;
};

}  // namespace upstar::web
