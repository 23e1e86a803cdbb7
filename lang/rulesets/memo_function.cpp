#include "lang/rulesets/memo_function.hpp"

#include <algorithm>
#include <memory>
#include <unordered_map>

#include "lang/rulesets/call_table.hpp"
#include "lang/rulesets/snapshot.hpp"
#include "lang/runtime/closure.hpp"

namespace upstar::rulesets {
namespace {

// The results of one closure, under one state of the names that it reads.
struct Memory {
  struct Results {
    explicit Results(Engine& engine) : calls(engine) {}

    CallTable calls;
    Objects by_call;  // unset until the call has returned
  };

  Memory(Engine& engine, Objects given)
      : functions(std::move(given)),
        snapshot(engine.guard(), functions),
        results(std::make_unique<Results>(engine)) {}

  // Whether any later call may want it: that of an inner function soon cannot.
  bool is_lasting() const {
    return functions.size() == 1 && !functions[0].is_sole_owner() &&
           functions[0].box<Closure>().captures().empty() && snapshot.is_current();
  }

  Objects functions;  // those among the arguments, which see names too, and last the closure
  Snapshot snapshot;
  std::unique_ptr<Results> results;  // null if they were dropped in the middle of a call
  bool is_used = true;               // since the last review
};

// A memo of the engine, so it goes with the other tables when memory is short.
class Memories {
 public:
  explicit Memories(Engine& engine) : engine_(engine) {}
  Memories(const Memories&) = delete;
  Memories& operator=(const Memories&) = delete;
  ~Memories() {
    for (const auto& entry : by_closure_) {
      for (const auto& memory : entry.second) memory->results.reset();
    }
  }

  std::shared_ptr<Memory> current(const Object& closure, std::span<const Object> arguments) {
    constexpr std::size_t most_for_a_closure = 16;
    if (by_closure_.size() >= count_to_review_) review();
    Objects functions = functions_in(engine_.guard(), arguments);
    Recent& recent = by_closure_[&closure.box<Box>()];
    const auto found = std::ranges::find_if(recent, [&](const auto& memory) {
      const std::span<const Object> known(memory->functions);
      return std::ranges::equal(known.first(known.size() - 1), functions, &Object::is_same) &&
             memory->snapshot.is_current();
    });
    if (found != recent.end()) {
      std::rotate(recent.begin(), found, found + 1);
    } else {
      functions.push_back(closure);
      recent.insert(recent.begin(), std::make_shared<Memory>(engine_, std::move(functions)));
      if (recent.size() > most_for_a_closure) drop_oldest_idle(recent);
    }
    recent.front()->is_used = true;
    return recent.front();
  }

 private:
  using Recent = std::vector<std::shared_ptr<Memory>>;  // the latest first
  static constexpr std::size_t least_reviewed = 256;

  // A running call holds its memory, which may have to be put out all the same.
  static void drop_oldest_idle(Recent& recent) {
    const auto idle = std::find_if(recent.rbegin(), recent.rend() - 1,
                                   [](const auto& memory) { return memory.use_count() == 1; });
    recent.erase((idle != recent.rend() - 1 ? idle.base() : recent.end()) - 1);
  }

  void review() {
    std::size_t needed = 0;
    for (auto& entry : by_closure_) {
      std::erase_if(entry.second, [&](const auto& memory) {
        const bool is_needed = memory.use_count() > 1 || memory->is_lasting();
        needed += is_needed ? 1 : 0;
        return !std::exchange(memory->is_used, false) && !is_needed;
      });
    }
    std::erase_if(by_closure_, [](const auto& entry) { return entry.second.empty(); });
    count_to_review_ = by_closure_.size() + std::max(least_reviewed, needed);
  }

  Engine& engine_;
  std::unordered_map<const Box*, Recent> by_closure_;
  std::size_t count_to_review_ = least_reviewed;
};

class MemoFunction final : public Function {
 public:
  explicit MemoFunction(Object closure) : closure_(std::move(closure)) {}

  std::string_view name() const override { return closure().name(); }
  void write(Printer& out, const Object& /*self*/) const override {
    closure().write(out, closure_);
  }
  std::span<Object> parts() override { return {&closure_, 1}; }

  Object call(Call& call) const override {
    closure().require_count(call.count());
    const auto memory = call.engine().memo<Memories>().current(closure_, call.objects());
    const std::size_t number = memory->results->calls.number_of(0, call.objects());
    Objects& known = memory->results->by_call;
    while (known.size() <= number) append_item(call.guard(), known, Object::unset());
    if (!known[number].is(Object::Kind::unset)) return known[number];
    Object result = closure().call(call);
    // The body may have loaded a script that changed the names.
    if (memory->results != nullptr && memory->snapshot.is_current()) {
      memory->results->by_call[number] = result;
    }
    return result;
  }

 private:
  const Closure& closure() const { return closure_.box<Closure>(); }

  Object closure_;
};

}  // namespace

Object memo_function(Object closure) { return Object::make<MemoFunction>(std::move(closure)); }

}  // namespace upstar::rulesets
