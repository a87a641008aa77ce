// The batch solver's one data type: a vector in which bit k belongs to lane k, and each lane holds
// a puzzle of its own. A fact about one cell in every puzzle at once is a *plane*.
#pragma once

#include <cstdint>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

// Small loops over planes must unroll, so that their arrays become registers.
#define UNROLLED _Pragma("GCC unroll 16")
#define INLINED inline __attribute__((always_inline))
// Larger loops must not, and planes must not be carried far in registers: both end in spills.
#define ROLLED _Pragma("GCC unroll 1")
#define BARRIER __asm__("" ::: "memory")

namespace ninefold::TARGET {

using Lanes = uint64_t __attribute__((vector_size(VECTOR_BYTES)));
constexpr int kLanes = 8 * VECTOR_BYTES;
constexpr int kWords = kLanes / 64;

INLINED bool any(Lanes lanes) {
  uint64_t bits = 0;
  for (int word = 0; word < kWords; ++word) bits |= lanes[word];
  return bits != 0;
}

INLINED int size(Lanes lanes) {
  int bits = 0;
  for (int word = 0; word < kWords; ++word) bits += __builtin_popcountll(lanes[word]);
  return bits;
}

template <typename Visit>
INLINED void for_each_lane(Lanes lanes, Visit visit) {
  for (int word = 0; word < kWords; ++word) {
    for (uint64_t rest = lanes[word]; rest; rest &= rest - 1) {
      visit(64 * word + __builtin_ctzll(rest));
    }
  }
}

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lane k must be in byte k / 8");
INLINED uint8_t& byte_of(Lanes& lanes, int lane) {
  return reinterpret_cast<uint8_t*>(&lanes)[static_cast<unsigned>(lane) / 8];
}
INLINED void add_lane(Lanes& lanes, int lane) { byte_of(lanes, lane) |= 1 << (lane & 7); }

INLINED void remove_lane(Lanes& lanes, int lane) { byte_of(lanes, lane) &= ~(1 << (lane & 7)); }

INLINED bool has_lane(const Lanes& lanes, unsigned lane) {
  return reinterpret_cast<const uint8_t*>(&lanes)[lane / 8] >> lane % 8 & 1;
}

// What `count` planes say of one lane, as the bits of a number.
template <typename PlaneOf>
INLINED unsigned bits_in(int lane, int count, PlaneOf plane_of) {
  unsigned bits = 0;
  UNROLLED for (int at = count - 1; at >= 0; --at) bits = 2 * bits + has_lane(plane_of(at), lane);
  return bits;
}

// GCC often spends a second instruction on `lanes & ~others`.
INLINED Lanes without(Lanes lanes, Lanes others) {
#if VECTOR_BYTES == 32
  return Lanes(_mm256_andnot_si256(__m256i(others), __m256i(lanes)));
#else
  return lanes & ~others;
#endif
}

INLINED Lanes choose(Lanes where, Lanes there, Lanes elsewhere) {
  return elsewhere ^ (where & (there ^ elsewhere));
}

template <typename Bits>
INLINED Bits two_or_more(Bits a, Bits b, Bits c) {
  return (a & b) | (c & (a ^ b));
}

// A small number in every lane: one plane for each binary digit, lowest first.
template <int bits>
struct Number {
  Lanes bit[bits];

  unsigned in(int lane) const {
    return bits_in(lane, bits, [&](int at) -> auto& { return bit[at]; });
  }
};

INLINED Number<2> count_of(Lanes a, Lanes b, Lanes c) { return {a ^ b ^ c, two_or_more(a, b, c)}; }

// The sum must fit in `bits`.
template <int bits, int longer, int shorter>
INLINED Number<bits> add(const Number<longer>& a, const Number<shorter>& b) {
  Number<bits> sum;
  Lanes carry = {};
  UNROLLED for (int at = 0; at < bits; ++at) {
    const Number<2> column =
        count_of(at < longer ? a.bit[at] : Lanes{}, at < shorter ? b.bit[at] : Lanes{}, carry);
    sum.bit[at] = column.bit[0];
    carry = column.bit[1];
  }
  return sum;
}

// Adds one where `up`, subtracts one where `down`, and returns the lanes that wrapped round.
template <int bits>
INLINED Lanes step(Number<bits>& number, Lanes up, Lanes down) {
  Lanes carry = up | down;
  UNROLLED for (Lanes& bit : number.bit) {
    const Lanes before = bit;
    bit = before ^ carry;
    carry &= before ^ down;
  }
  return carry;
}

template <int bits>
INLINED void clear(Number<bits>& number, Lanes where) {
  UNROLLED for (Lanes& bit : number.bit) bit &= ~where;
}

}  // namespace ninefold::TARGET
