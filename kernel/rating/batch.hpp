// Many puzzles on several threads. One may take a million times as long as the next, so the
// threads take them singly, and ratings are handed on as they come.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <thread>
#include <vector>

#include "rating/scale.hpp"

namespace ninefold::rating {

class Batch {
 public:
  // Gets the ratings that are new, in order, and how far the next one has come. It is called now
  // and then, and at the end, on the thread that made the batch. It may throw to end all work.
  using Report = std::function<void(const std::vector<Rating>& news, Tenths so_far, double share)>;

  Batch(const uint8_t* puzzles, size_t count, Limits limits, Report report)
      : puzzles_(puzzles), limits_(limits), report_(std::move(report)), tasks_(count) {}

  void run(size_t jobs) {
    const size_t threads = std::min(jobs, tasks_.size());
    // Deferred work runs on this thread: a lone job, or one for which no thread is to be had.
    const auto policy =
        threads > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    std::vector<std::future<void>> workers;  // their destructors wait for them
    try {
      while (workers.size() < threads) workers.push_back(std::async(policy, [this] { work(); }));
      for (auto& worker : workers) {
        while (worker.wait_for(kInterval) == std::future_status::timeout) poll();
        worker.get();
      }
    } catch (...) {
      stopping_ = true;
      throw;
    }
    report();
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kInterval{50};

  struct Stopped {};

  struct Task {
    Rating rating;
    std::atomic<Tenths> so_far{0};
    std::atomic<float> share{0};
    std::atomic<bool> done{false};
  };

  void work() {
    size_t own = 0;
    Rater rater(limits_, [&](Tenths so_far, double share) {
      tasks_[own].so_far.store(so_far, std::memory_order_relaxed);
      tasks_[own].share.store(share, std::memory_order_relaxed);
      poll();
    });
    try {
      while ((own = next_++) < tasks_.size()) {
        poll();
        tasks_[own].rating = rater.rate(puzzles_ + 81 * own);
        tasks_[own].done = true;
      }
    } catch (...) {
      // No later rating can be handed on, and `run` may be waiting for another worker.
      next_ = tasks_.size();
      throw;
    }
  }

  void poll() {
    if (stopping_) throw Stopped{};
    if (std::this_thread::get_id() != caller_ || Clock::now() < due_) return;
    report();
    due_ = Clock::now() + kInterval;
  }

  void report() {
    std::vector<Rating> news;
    while (reported_ < tasks_.size() && tasks_[reported_].done) {
      news.push_back(tasks_[reported_++].rating);
    }
    if (reported_ == tasks_.size()) return report_(news, 0, 0);
    report_(news, tasks_[reported_].so_far, tasks_[reported_].share);
  }

  const uint8_t* const puzzles_;
  const Limits limits_;
  const Report report_;
  const std::thread::id caller_ = std::this_thread::get_id();
  std::vector<Task> tasks_;
  std::atomic<size_t> next_{0};
  std::atomic<bool> stopping_{false};
  size_t reported_ = 0;
  Clock::time_point due_ = Clock::now() + kInterval;
};

}  // namespace ninefold::rating
