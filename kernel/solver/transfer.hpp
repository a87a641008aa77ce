// Moves grids between bytes and planes, for many lanes at a time.
//
// Eight cells in binary are 32 planes. Transposing each 32x32 block of their bits leaves a lane's
// eight cells side by side in one 32-bit word, where scalar code can reach them.
#pragma once

#include "planes.hpp"

namespace ninefold::TARGET {

class Transfer {
 public:
  // Loading: `put` each puzzle, whose cells must be 0 to 9, then `unpack` them all.
  void put(int lane, const uint8_t* puzzle) {
    UNROLLED for (int group = 0; group < kGroups - 1; ++group) {
      uint32_t halves[2];
      __builtin_memcpy(halves, puzzle + 8 * group, 8);
      word(group, lane) = halves[0] | halves[1] << 4;
    }
    word(kGroups - 1, lane) = puzzle[80];
  }

  void unpack(Planes& planes, Lanes lanes) {
    for (Block& block : blocks_) transpose(block);
    for (int cell = 0; cell < 81; ++cell) {
      const Lanes* bit = bits_of(cell);
      const Lanes low[4] = {~(bit[0] | bit[1]), bit[0] & ~bit[1], ~bit[0] & bit[1],
                            bit[0] & bit[1]};
      const Lanes high[3] = {lanes & ~(bit[2] | bit[3]), lanes & bit[2], lanes & bit[3]};
      const Lanes blank = low[0] & high[0];
      planes.closed[cell] = (planes.closed[cell] | lanes) ^ blank;
      UNROLLED for (int digit = 1; digit <= 9; ++digit) {
        Lanes& place = planes.places[digit - 1][cell];
        place = (place & ~lanes) | blank | (low[digit % 4] & high[digit / 4]);
      }
    }
  }

  // Reading: `pack` all lanes, then `get` each solved one.
  void pack(const Planes& planes) {
    for (int cell = 0; cell < 81; ++cell) {
      const auto is = [&](int digit) { return planes.places[digit - 1][cell]; };
      const Number<4> number = {is(1) | is(3) | is(5) | is(7) | is(9),
                                is(2) | is(3) | is(6) | is(7), is(4) | is(5) | is(6) | is(7),
                                is(8) | is(9)};
      UNROLLED for (int at = 0; at < 4; ++at) bits_of(cell)[at] = number.bit[at];
    }
    for (Block& block : blocks_) transpose(block);
  }

  void get(int lane, uint8_t* solution) {
    UNROLLED for (int group = 0; group < kGroups - 1; ++group) {
      const uint64_t both = word(group, lane);
      const uint64_t cells = (both | both << 28) & 0x0F0F0F0F0F0F0F0F;
      __builtin_memcpy(solution + 8 * group, &cells, 8);
    }
    solution[80] = word(kGroups - 1, lane) & 0x0F;
  }

 private:
  static constexpr int kGroups = 11;
  using Block = Lanes[32];
  using Word = uint32_t __attribute__((may_alias));

  Word& word(int group, unsigned lane) {
    return reinterpret_cast<Word*>(&blocks_[group][lane % 32])[lane / 32];
  }

  // A word's low nibbles hold the first four cells of its group, and its high nibbles the rest.
  Lanes* bits_of(unsigned cell) { return &blocks_[cell / 8][8 * (cell % 4) + (cell & 4)]; }

  template <int shift, int apart, int count>
  static INLINED void swap_bits(Lanes (&rows)[count], uint64_t low_halves) {
    UNROLLED for (int at = 0; at < count; ++at) {
      if (at & apart) continue;
      const Lanes moved = ((rows[at] >> shift) ^ rows[at + apart]) & low_halves;
      rows[at] ^= moved << shift;
      rows[at + apart] ^= moved;
    }
  }

  // Five rounds of swaps, in two passes whose rows fit in registers.
  static void transpose(Block& block) {
    for (int first = 0; first < 8; ++first) {
      Lanes rows[4];
      UNROLLED for (int at = 0; at < 4; ++at) rows[at] = block[first + 8 * at];
      swap_bits<16, 2>(rows, 0x0000FFFF0000FFFF);
      swap_bits<8, 1>(rows, 0x00FF00FF00FF00FF);
      UNROLLED for (int at = 0; at < 4; ++at) block[first + 8 * at] = rows[at];
    }
    for (int first = 0; first < 32; first += 8) {
      Lanes rows[8];
      UNROLLED for (int at = 0; at < 8; ++at) rows[at] = block[first + at];
      swap_bits<4, 4>(rows, 0x0F0F0F0F0F0F0F0F);
      swap_bits<2, 2>(rows, 0x3333333333333333);
      swap_bits<1, 1>(rows, 0x5555555555555555);
      UNROLLED for (int at = 0; at < 8; ++at) block[first + at] = rows[at];
    }
  }

  Block blocks_[kGroups] = {};
};

}  // namespace ninefold::TARGET
