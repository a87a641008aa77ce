// Letting go of the GIL for long, on a thread that the program may not wait for.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <exception>
#include <thread>
#include <utility>

namespace ninefold {

// At exit, Python up to 3.13 ends a daemon thread that wants the GIL by unwinding its stack, which
// aborts the process in nanobind's guards. Such a thread sleeps here instead, as in later Pythons.
template <class Call>
void sleep_if_ended(Call call) {
  struct Guard {
    const int exceptions = std::uncaught_exceptions();  // that unwinding adds none
    bool returned = false;

    ~Guard() {
      while (!returned && std::uncaught_exceptions() == exceptions) {
        std::this_thread::sleep_for(std::chrono::hours(1));
      }
    }
  } guard;
  call();
  guard.returned = true;
}

// The GIL is released while this lives, and held again afterwards.
class Released {
 public:
  Released() = default;
  Released(const Released&) = delete;
  ~Released() noexcept(false) { take(); }

  // Calls with the GIL held, on the thread that released it.
  template <class Call>
  void holding(Call call) {
    take();
    call();
    state_ = PyEval_SaveThread();
  }

 private:
  void take() {
    if (state_) sleep_if_ended([&] { PyEval_RestoreThread(std::exchange(state_, nullptr)); });
  }

  PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace ninefold
