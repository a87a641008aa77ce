// Sixteen bytes at a time: one register on every CPU that the kernel is built for.
#pragma once

#include <cstdint>
#include <cstring>

namespace ninefold::text {

using Bytes = uint8_t __attribute__((vector_size(16)));

inline Bytes load(const uint8_t* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline void store(uint8_t* to, Bytes bytes) { std::memcpy(to, &bytes, sizeof bytes); }

// A comparison as 0xFF where it holds and 0 elsewhere.
template <class Comparison>
inline Bytes where(Comparison comparison) {
  return reinterpret_cast<Bytes>(comparison);
}

inline bool any(Bytes bytes) {
  uint64_t halves[2];
  std::memcpy(halves, &bytes, sizeof bytes);
  return (halves[0] | halves[1]) != 0;
}

// Six vectors cover the 81 cells of a grid; the last overlaps the one before it.
constexpr int kStrides[] = {0, 16, 32, 48, 64, 65};

}  // namespace ninefold::text
