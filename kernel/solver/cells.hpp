// A set of cells as one vector, for the engines that work on a single puzzle.
//
//   the 16 words          the 9 bits of a word
//   box1 box2 box3 -           0 1 2
//   box4 box5 box6 -           3 4 5
//   box7 box8 box9 -           6 7 8
//    -    -    -   -
//
// A cell's spot is its bit's position in the whole vector: 16 * word + bit.
#pragma once

#include <cstdint>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace ninefold::TARGET {

using Cells = uint16_t __attribute__((vector_size(32)));
using Bands = uint64_t __attribute__((vector_size(32)));  // the same bits, a band in each word

constexpr uint64_t kWholeBand = 0x01FF'01FF'01FF;
inline Cells all_cells() { return Cells(Bands{kWholeBand, kWholeBand, kWholeBand, 0}); }

constexpr int spot_of(int cell) {
  const int row = cell / 9, column = cell % 9;
  return 64 * (row / 3) + 16 * (column / 3) + 3 * (row % 3) + column % 3;
}

// A cell's *reach* is its peers outside its own two triads: where a guess carries news to.
struct Layout {
  uint8_t spot[81] = {};
  uint8_t cell[192] = {};
  alignas(32) uint64_t alone[81][4] = {};
  alignas(32) uint64_t peers[81][4] = {};
  alignas(32) uint64_t reach[81][4] = {};

  constexpr Layout() {
    for (int at = 0; at < 81; ++at) {
      spot[at] = static_cast<uint8_t>(spot_of(at));
      cell[spot[at]] = static_cast<uint8_t>(at);
      const uint64_t bit = alone[at][at / 27] = uint64_t{1} << spot[at] % 64;
      for (int other = 0; other < 81; ++other) {
        const int shared_units = (at / 9 == other / 9) + (at % 9 == other % 9) +
                                 (spot_of(at) / 16 == spot_of(other) / 16);
        if (shared_units > 0 && other != at) peers[other][at / 27] |= bit;
        if (shared_units == 1) reach[other][at / 27] |= bit;
      }
    }
  }
};
inline constexpr Layout kLayout;

inline Cells cells_from(const uint64_t (&bands)[4]) {
  Cells cells;
  __builtin_memcpy(&cells, bands, sizeof cells);
  return cells;
}
inline Cells only(int cell) { return cells_from(kLayout.alone[cell]); }
inline Cells peers_of(int cell) { return cells_from(kLayout.peers[cell]); }
inline Cells reach_of(int cell) { return cells_from(kLayout.reach[cell]); }

inline bool any(Cells cells) {
#ifdef __AVX2__
  return !_mm256_testz_si256(__m256i(cells), __m256i(cells));
#else
  const Bands bands = Bands(cells);
  return (bands[0] | bands[1] | bands[2]) != 0;
#endif
}

inline bool covers(Cells cells, Cells wanted) {
#ifdef __AVX2__
  return _mm256_testc_si256(__m256i(cells), __m256i(wanted));
#else
  return !any(wanted & ~cells);
#endif
}

inline int size(Cells cells) {
  const Bands bands = Bands(cells);
  return __builtin_popcountll(bands[0]) + __builtin_popcountll(bands[1]) +
         __builtin_popcountll(bands[2]);
}

template <typename Visit>
inline void for_each_cell(Cells cells, Visit visit) {
  for (int band = 0; band < 3; ++band) {
    for (uint64_t rest = Bands(cells)[band]; rest; rest &= rest - 1) {
      visit(kLayout.cell[64 * band + __builtin_ctzll(rest)]);
    }
  }
}

// All ones in each box where `cells` is empty.
inline Cells where_empty(Cells cells) {
#ifdef __AVX2__
  return Cells(cells == 0);
#else
  // Compilers split a comparison into scalars when the vector is wider than the machine's.
  using Signed = int16_t __attribute__((vector_size(32)));
  return Cells(Signed(cells - 1) >> 15);
#endif
}

// Words must be below 2^15.
inline Cells higher(Cells a, Cells b) {
#ifdef __AVX2__
  return a > b ? a : b;
#else
  using Signed = int16_t __attribute__((vector_size(32)));
  return a - ((a - b) & Cells(Signed(a - b) >> 15));
#endif
}

inline Cells lower(Cells a, Cells b) {
#ifdef __AVX2__
  return a < b ? a : b;
#else
  return a ^ b ^ higher(a, b);
#endif
}

// One less, but not less than zero.
inline Cells below(Cells words) {
#ifdef __AVX2__
  return Cells(_mm256_subs_epu16(__m256i(words), _mm256_set1_epi16(1)));
#else
  return (words - 1) & ~where_empty(words);
#endif
}

inline uint16_t highest(Cells words) {
#ifdef __AVX2__
  const __m256i flipped = __m256i(~words);
  const __m128i half =
      _mm_min_epu16(_mm256_castsi256_si128(flipped), _mm256_extracti128_si256(flipped, 1));
  return ~_mm_cvtsi128_si32(_mm_minpos_epu16(half));
#else
  uint16_t most = 0;
  for (int word = 0; word < 12; ++word) most = words[word] > most ? words[word] : most;
  return most;
#endif
}

// Each box takes the word of the box `by` places on in its band, or in its stack.
template <int by>
inline Cells along_band(Cells cells) {
#ifdef __AVX2__
  constexpr int64_t low = by == 1 ? 0x0706'0100'0504'0302 : 0x0706'0302'0100'0504;
  constexpr int64_t high = low + 0x0808'0808'0808'0808;
  return Cells(_mm256_shuffle_epi8(__m256i(cells), _mm256_set_epi64x(high, low, high, low)));
#else
  return Cells(Bands(cells) >> 16 * by | Bands(cells) << 16 * (3 - by));
#endif
}
template <int by>
inline Cells along_stack(Cells cells) {
  const Bands bands = Bands(cells);
#ifdef __AVX2__
  return Cells(_mm256_permute4x64_epi64(__m256i(bands), by == 1 ? 0b11'00'10'01 : 0b11'01'00'10));
#else
  return Cells(Bands{bands[by], bands[(by + 1) % 3], bands[(by + 2) % 3], 0});
#endif
}

}  // namespace ninefold::TARGET
