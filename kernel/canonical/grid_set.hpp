// An exact set of grids in about 50 bytes each.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <limits>
#include <stdexcept>
#include <vector>

namespace ninefold {

// A grid is stored whole, so that no hash collision can pass for a duplicate. That takes 36 bytes,
// and its share of the open-addressed index 8 to 16 more.
class GridSet {
 public:
  size_t size() const { return keys_.size(); }

  bool contains(const uint8_t* grid) const { return index_[find(pack(grid))] != kFree; }

  // Returns whether the grid is new.
  bool add(const uint8_t* grid) {
    const Key key = pack(grid);
    const size_t slot = find(key);
    if (index_[slot] != kFree) return false;
    if (size() == kFree) throw std::length_error("too many distinct grids for one set");
    keys_.push_back(key);
    index_[slot] = static_cast<uint32_t>(size() - 1);
    if (2 * size() > index_.size()) grow();
    return true;
  }

 private:
  using Key = std::array<uint32_t, 9>;  // each row as a decimal number
  static constexpr uint32_t kFree = std::numeric_limits<uint32_t>::max();

  static Key pack(const uint8_t* grid) {
    Key key{};
    for (uint32_t& row : key) {
      for (int column = 0; column < 9; ++column) row = 10 * row + *grid++;
    }
    return key;
  }

  size_t home(const Key& key) const {
    uint64_t hash = 0;
    for (uint32_t row : key) {
      hash = (hash ^ row) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
    return hash & (index_.size() - 1);
  }

  size_t after(size_t slot) const { return (slot + 1) & (index_.size() - 1); }

  // The slot that holds the key, or the free one where it belongs.
  size_t find(const Key& key) const {
    size_t slot = home(key);
    while (index_[slot] != kFree && keys_[index_[slot]] != key) slot = after(slot);
    return slot;
  }

  // The old index goes before the new one is filled, and a deque never moves its keys, so growing
  // causes no peak in memory.
  void grow() {
    std::vector<uint32_t> larger;
    larger.reserve(2 * index_.size());
    const size_t slots = 2 * index_.size();
    index_ = std::move(larger);
    index_.assign(slots, kFree);
    uint32_t number = 0;
    for (const Key& key : keys_) {
      size_t slot = home(key);
      while (index_[slot] != kFree) slot = after(slot);
      index_[slot] = number++;
    }
  }

  std::deque<Key> keys_;
  std::vector<uint32_t> index_ = std::vector<uint32_t>(16, kFree);
};

}  // namespace ninefold
