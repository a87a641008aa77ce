// SplitMix64. The standard library's distributions differ between platforms; this does not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace ninefold {

inline uint64_t mixed(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

class Random {
 public:
  // Each item of a seed has a stream of its own.
  Random(uint64_t seed, uint64_t item) : state_(mixed(mixed(seed) + item)) {}

  int below(size_t bound) {
    state_ += 0x9E3779B97F4A7C15;
    return static_cast<int>((mixed(state_) >> 32) * bound >> 32);
  }

  template <typename Items>
  void shuffle(Items& items) {
    for (size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  uint64_t state_;
};

}  // namespace ninefold
