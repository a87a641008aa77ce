// SplitMix64. The standard library's distributions differ between platforms; this does not.
#pragma once

#include "target.hpp"

namespace ninefold::TARGET {

class Random {
 public:
  Random(Seeds seeds, size_t item) : state_(mix(mix(seeds.seed) + seeds.start + item)) {}

  int below(int bound) {
    state_ += 0x9E3779B97F4A7C15;
    return static_cast<int>((mix(state_) >> 32) * static_cast<uint64_t>(bound) >> 32);
  }

 private:
  static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  uint64_t state_;
};

}  // namespace ninefold::TARGET
