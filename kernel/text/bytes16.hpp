// Sixteen bytes at a time: one register on every CPU that the kernel is built for.
#pragma once

#include <cstdint>
#include <cstring>

namespace ninefold::text {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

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

// The index of the first byte that is set, or 16.
inline int first(Bytes bytes) {
  uint64_t halves[2];
  std::memcpy(halves, &bytes, sizeof bytes);
  if ((halves[0] | halves[1]) == 0) return 16;
  return (halves[0] ? __builtin_ctzll(halves[0]) : 64 + __builtin_ctzll(halves[1])) / 8;
}

inline bool any(Bytes bytes) { return first(bytes) < 16; }

// The first of the `wanted` bytes, or `end`.
template <class... Wanted>
inline const uint8_t* find(const uint8_t* at, const uint8_t* end, Wanted... wanted) {
  for (; end - at >= 16; at += 16) {
    const Bytes bytes = load(at);
    const int found = first((where(bytes == static_cast<uint8_t>(wanted)) | ...));
    if (found < 16) return at + found;
  }
  while (at != end && ((*at != wanted) && ...)) ++at;
  return at;
}

// Six vectors cover the 81 cells of a grid; the last overlaps the one before it.
constexpr int kStrides[] = {0, 16, 32, 48, 64, 65};

}  // namespace ninefold::text
