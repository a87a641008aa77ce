// A thread's share of a queue, one item at a time.
#pragma once

#include "target.hpp"

namespace ninefold::TARGET {

class Items {
 public:
  explicit Items(Queue& queue) : queue_(queue) {}

  bool next(size_t& item) {
    if (range_.begin == range_.end && !drained_) range_ = queue_.take();
    drained_ = range_.begin == range_.end;
    if (!drained_) item = range_.begin++;
    return !drained_;
  }

 private:
  Queue& queue_;
  Queue::Range range_ = {0, 0};
  bool drained_ = false;
};

}  // namespace ninefold::TARGET
