#include <cstdint>
#include <cstdio>
#include <string_view>

#include "tests/fuzz/targets/targets.hpp"
#include "values/platform/stack.hpp"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*test)(const std::uint8_t* data, std::size_t size));

namespace {

// libFuzzer's callback takes no context.
const upstar::fuzz::Target* chosen_target = nullptr;

int test_input(const std::uint8_t* data, std::size_t size) {
  upstar::fuzz::run(*chosen_target, {reinterpret_cast<const char*>(data), size});
  return 0;
}

}  // namespace

// libFuzzer's own main would run on a small stack, where the program runs on a large one.
int main(int argc, char** argv) {
  for (const upstar::fuzz::Target& target : upstar::fuzz::targets()) {
    if (argc > 1 && target.name == argv[1]) chosen_target = &target;
  }
  if (chosen_target == nullptr) {
    std::fputs("usage: fuzzer TARGET [LIBFUZZER_ARGUMENT...]\n", stderr);
    return 2;
  }
  argv[1] = argv[0];
  --argc;
  ++argv;
  int status = 0;
  upstar::run_on_large_stack([&] { status = LLVMFuzzerRunDriver(&argc, &argv, test_input); });
  return status;
}
