// Runs many scripts in one process, each in a calculator of its own. harness/batch.py drives it,
// with one line of JSON for each request and one for its answer.

#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>
#include <string>

#include "lang/calculator/calculator.hpp"
#include "lang/calculator/diagnostics.hpp"
#include "lang/calculator/file_host.hpp"
#include "lang/calculator/json.hpp"
#include "values/platform/memory.hpp"

namespace upstar {
namespace {

using Json = nlohmann::json;

// Keeps what the command line would write to its two streams.
struct CapturingHost : FileHost {
  Notation notation = Notation::book;
  std::string out;
  std::string err;
  std::string failure;

  void show(const Event& event) override {
    const std::string text = plain_text_of(event, notation);
    const bool is_output = has_json(event) && event.holds && !event.is_failure();
    if (!text.empty() || event.kind != Event::Kind::check) (is_output ? out : err) += text + '\n';
    if (event.is_failure()) {
      failure = fmt::format(":{}:{}: {}", event.place.line, event.place.column(), event.text);
    }
  }
};

int exit_status(Ending ending, CheckCounts checks) {
  if (ending == Ending::finished) return checks.failed > 0 ? 1 : 0;
  return ending == Ending::limit ? 3 : 2;
}

Json answer(const Json& request) {
  CapturingHost host;
  if (request.at("ascii").get<bool>()) host.notation = Notation::ascii;
  CalculatorOptions options{.notation = host.notation};
  options.budget.bytes = machine_bytes() / 4 * 3;
  Calculator calculator(host, options);
  const Ending ending = calculator.run(request.at("script").get<std::string>(), "<stdin>");
  return {{"status", exit_status(ending, calculator.checks())},
          {"out", host.out},
          {"err", host.err},
          {"failure", host.failure}};
}

}  // namespace
}  // namespace upstar

int main() {
  using upstar::Json;
  for (std::string line; std::getline(std::cin, line);) {
    const Json reply = upstar::answer(Json::parse(line));
    std::cout << reply.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n' << std::flush;
  }
}
