#pragma once

#include <cstdint>

// The program is compiled for the oldest processors of its kind. A few inner loops are compiled a
// second time, for those that can do more.
namespace upstar {

// With AVX2 come the instructions that count and shift bits.
enum class Instructions : std::uint8_t { portable, avx2 };

#ifdef __x86_64__

inline Instructions best_instructions() {
  static const bool has_all = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                              __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  return has_all ? Instructions::avx2 : Instructions::portable;
}

// Gives work(), compiled for AVX2 with all that it calls.
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto with_avx2(auto work) { return work(); }

#else

constexpr Instructions best_instructions() { return Instructions::portable; }

auto with_avx2(auto work) { return work(); }

#endif

[[gnu::flatten]] auto with_best_instructions(auto work) {
  return best_instructions() == Instructions::avx2 ? with_avx2(work) : work();
}

}  // namespace upstar
