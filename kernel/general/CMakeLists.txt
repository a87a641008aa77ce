find_package(Threads REQUIRED)
add_kernel_module(general module.cpp rules.cpp sums.cpp board.cpp cages.cpp search.cpp
  clauses.cpp learner.cpp player.cpp setter.cpp regions.cpp layouts.cpp)
target_link_libraries(general PRIVATE Threads::Threads)
