#include <fmt/format.h>

#include <new>
#include <stdexcept>

#include "games/loopy.hpp"
#include "lang/builtins/csv.hpp"
#include "lang/builtins/mapping.hpp"
#include "lang/parallel/parallel_map.hpp"
#include "lang/runtime/closure.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/json_text.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/plain_text.hpp"
#include "lang/runtime/scoped.hpp"
#include "values/support/text.hpp"

// Data in and out, and what a census needs to survive.
namespace upstar {
namespace {

// Some programs write UTF-16 with no mark, and no other text starts with a zero in two bytes.
void mark_utf16(std::string& bytes) {
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return;
  bytes.insert(0, bytes[1] == 0 ? "\xFF\xFE" : "\xFE\xFF");
}

// Every line ends in "\n".
std::string clean_text(const Guard& guard, std::string bytes, const std::string& name) {
  constexpr std::size_t most_bytes = std::size_t{1} << 30U;
  if (bytes.size() >= most_bytes) throw LimitReached(name + " passes the limit of 1 GB");
  guard.require_memory(bytes.size(), 2);
  mark_utf16(bytes);
  const syntax::Source source(name, bytes);
  if (const auto bad = source.first_undecodable()) {
    const auto [line, column] = source.place_of(bad->begin);
    throw Error(fmt::format("line {} of {} is not valid text, at column {}: save it as UTF-8", line,
                            name, column));
  }
  std::string text(source.text());
  if (text.ends_with('\x1A')) text.pop_back();  // how DOS ends a file
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

Object lines_of_file(Call& call) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  Host& host = call.interpreter().host();
  const std::string given = call[0].string();
  const bool is_input = given == "-";
  if (is_input && host.input() == Host::Input::none) throw Error("there is no standard input here");
  const std::string name = is_input ? "standard input" : given;
  std::string text = clean_text(
      call.guard(),
      is_input ? host.read_rest(call.guard()) : host.read_file(call.guard(), call.file_path(given)),
      name);
  Objects lines;
  for (std::string_view rest = text; !rest.empty(); call.guard().poll()) {
    // Files that were joined keep their marks.
    if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    const std::size_t end = rest.find('\n');
    append_item(call.guard(), lines, rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
  call.interpreter().lines_read().add(name, std::move(text));
  return lines;
}

// Whatever a text's games cost is then spent while its effort is bounded.
void find_values(Engine& engine, const Object& data) {
  engine.guard().poll();
  if (is_infinite_position(data)) {
    infinite_value_of(engine, data);
  } else if (data.is(Object::Kind::position)) {
    loopy_value(engine, *data.box<PositionBox>().content);
  } else if (data.is(Object::Kind::list) || data.as<Keyed>() != nullptr) {
    for (const Object& part : data.box<Box>().parts()) find_values(engine, part);
  }
}

Object parsed_argument(Call& call) {
  constexpr std::uint64_t polls_for_a_byte = 1000;
  const std::string text = call[0].string();
  const auto refusal = [&](std::string_view reason) {
    return Error(fmt::format(
        "cannot read {} as a value: {}",
        brief_text(call.engine(), call.objects()[0], call.notation(), sample_characters), reason));
  };
  try {
    const Guard::Allowance effort(
        call.guard(), Guard::Allowance::a_second_or_so + polls_for_a_byte * text.size());
    Object data = call.interpreter().scripts().read_data(text);
    find_values(call.engine(), data);
    return data;
  } catch (const FatalError&) {
    throw;
  } catch (const Error& error) {
    throw refusal(error.what());
  } catch (const TooCostly&) {
    // The effort that ran out may be that of whoever asked about the game.
    if (call.interpreter().is_in_game_body()) throw;
    throw refusal("it takes far more work than a text of its length should");
  }
}

// Runs a function, and stops the failures that a script may go on after.
class Attempt {
 public:
  explicit Attempt(Call& call)
      : call_(call), interpreter_(call.interpreter()), footing_(interpreter_.footing()) {}

  Object run(const Object& function, Budget budget) {
    const Scoped open(interpreter_.open_attempts(), interpreter_.open_attempts() + 1);
    try {
      const Guard::Watch watch(call_.guard(), budget);
      try {
        return Objects{true, call_.invoke(function, {})};
      } catch (const LimitReached&) {
        is_out_of_time_ = watch.has_run_out();
        throw;
      }
    } catch (const FatalError&) {
      throw;
    } catch (const Error& error) {
      return failed(error.what());
    } catch (const OutOfMemory& limit) {
      return after_lack_of_memory(limit.what());
    } catch (const LimitReached& limit) {
      // A search that is under way has limits of its own, and must hear of them.
      if (is_in_search() && !is_out_of_time_) throw;
      call_.guard().poll();  // throws again if an outer time limit has passed
      return failed(limit.what());
    } catch (const std::bad_alloc&) {
      return after_lack_of_memory(OutOfMemory().what());
    } catch (const std::length_error&) {
      return after_lack_of_memory(OutOfMemory().what());
    }
  }

 private:
  bool is_in_search() const { return footing_.expansions > 0; }

  Object failed(std::string_view message) {
    interpreter_.go_back_to(footing_);
    return Objects{false, in_notation(message, call_.notation())};
  }

  Object after_lack_of_memory(const std::string& message) {
    // A search needs its tables, and a worker has only a share of the memory.
    if (is_in_search() || interpreter_.host().is_worker()) throw OutOfMemory(message);
    interpreter_.go_back_to(footing_);
    interpreter_.forget();
    return failed(message);
  }

  Call& call_;
  Interpreter& interpreter_;
  Interpreter::Footing footing_;
  bool is_out_of_time_ = false;
};

Object attempt_call(Call& call) {
  const Object& function = call.objects()[0];
  const auto* closure = function.as<Closure>();
  if (!function.is_function() || (closure != nullptr && !closure->code().parameters.empty())) {
    call[0].reject("a function with no arguments, such as () -> value(g)");
  }
  Budget budget;
  if (call.has(1)) {
    const Rational seconds = call[1].number();
    if (seconds <= 0) call[1].reject("a positive number of seconds");
    budget.seconds = seconds.to_double();
  }
  return Attempt(call).run(function, budget);
}

constexpr auto data_builtins = std::to_array<Builtin>({
    {.name = "read_lines",
     .signature = "read_lines(file)",
     .help = "The lines of a text file, or of standard input if the name is \"-\". A file saved on "
             "Windows reads as any other.",
     .example = "def games(file) = map(read_lines(file), parse)",
     .result = "",
     .arity = {1},
     .body = lines_of_file},
    {.name = "parse",
     .signature = "parse(text)",
     .help = "The value, list, map or set that prints as that text, in either notation. It never "
             "runs code.",
     .example = "parse(\"[1/2, ^*, {2|1}]\")",
     .result = "[½, ↑*, {2|1}]",
     .arity = {1},
     .body = parsed_argument},
    {.name = "to_csv",
     .signature = "to_csv(rows)",
     .help = "A list of rows, a map or a table as text for a spreadsheet. A cell that would turn "
             "into a formula or a date gets an apostrophe in front.",
     .example = R"(split(to_csv([[-1, "1/2"], [*2, "=x"]]), "\n"))",
     .result = R"(["-1,'1/2", "*2,'=x", ""])",
     .arity = {1},
     .body = csv_of_argument},
    {.name = "to_json",
     .signature = "to_json(x)",
     .help =
         "x as JSON. Lists, maps, integers and truths are JSON's own, and a game is its text in "
         "ASCII.",
     .example = "to_json([\"g\" => ↑*, \"sizes\" => 1..3])",
     .result = R"({"g":"^*","sizes":[1,2,3]})",
     .arity = {1},
     .body = [](Call& call) -> Object { return json_text(call.engine(), call.objects()[0]); }},
    {.name = "attempt",
     .signature = "attempt(f)\nattempt(f, seconds)",
     .help = "[true, f()], or [false, message] after an error, a limit or that time. A position is "
             "worked out only when it is asked something, so ask inside f, as value(g) does.",
     .example = "attempt(() -> 1 / 0)",
     .result = "[false, \"division by zero\"]",
     .arity = {1, 2},
     .body = attempt_call},
    {.name = "parallel_map",
     .signature = "parallel_map(xs, f)",
     .help = "What map(xs, f) gives, worked out on every core. A position is worked out only when "
             "it is asked something, so ask inside f, as value(g) does.",
     .example = "parallel_map(1..4, n -> value(domineering(2, n)))",
     .result = "[1, ±1, {2|-½}, miny(2)]",
     .arity = {2},
     .body = [](Call& call) -> Object {
       const Mapping mapping(call);
       return parallel::map(call.interpreter(), mapping.sequence(), mapping.function());
     }},
});

}  // namespace

void add_data_builtins(Registry& registry) { registry.add("Data", data_builtins); }

}  // namespace upstar
