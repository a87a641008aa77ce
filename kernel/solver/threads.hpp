// Runs kernel work without the GIL, on several threads, and lets Ctrl-C stop it.
#pragma once

#include <nanobind/nanobind.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

#include "common/gil.hpp"
#include "target.hpp"

namespace ninefold {

namespace nb = nanobind;

constexpr std::chrono::milliseconds kSignalInterval{50};

// Releases the GIL while it lives, and lets its thread run Python's signal handlers now and then.
class Signals final : public Watch {
 public:
  void check() override {
    const auto now = std::chrono::steady_clock::now();
    if (due_ == decltype(due_){}) due_ = now + kSignalInterval;
    if (now < due_) return;
    due_ = now + kSignalInterval;
    gil_.holding([] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    });
  }

 private:
  Released gil_;
  std::chrono::steady_clock::time_point due_{};
};

template <typename Work>
auto without_gil(Work work) {
  Signals signals;
  return work(signals);
}

// The calling thread works too, and is the one that hears signals; the others stop when it throws.
class Team final : public Queue {
 public:
  explicit Team(size_t items) : items_(items) {}

  // `share` is the fewest items that are worth a thread of their own.
  template <typename Work>
  void run(size_t jobs, size_t share, Work work) {
    Signals signals;
    signals_ = &signals;
    std::vector<std::future<void>> others;  // their destructors wait for them
    try {
      hire(others, std::min(jobs, items_ / share), work);
      work(*this);
      for (auto& other : others) {
        while (other.wait_for(kSignalInterval) != std::future_status::ready) check();
        other.get();
      }
    } catch (...) {
      stopping_ = true;
      throw;
    }
  }

  Range take() override {
    const size_t begin = std::min(next_.fetch_add(kItemsPerTake), items_);
    if (0 < begin && begin < items_) check();  // a single call is too short to read the clock
    return {begin, std::min(begin + kItemsPerTake, items_)};
  }

  void check() override {
    if (std::this_thread::get_id() == caller_) signals_->check();
    if (stopping_) throw Stopped{};
  }

 private:
  struct Stopped {};
  static constexpr size_t kItemsPerTake = 128;

  template <typename Work>
  void hire(std::vector<std::future<void>>& others, size_t threads, Work& work) {
    try {
      while (others.size() + 1 < threads) {
        others.push_back(std::async(std::launch::async, [this, &work] { work(*this); }));
      }
    } catch (const std::system_error&) {
      // No more threads to be had: those that started share the queue.
    }
  }

  const size_t items_;
  const std::thread::id caller_ = std::this_thread::get_id();
  Signals* signals_ = nullptr;  // while it runs
  std::atomic<size_t> next_{0};
  std::atomic<bool> stopping_{false};
};

}  // namespace ninefold
