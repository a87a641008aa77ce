# target.cpp is compiled once for each instruction set; module.cpp picks one at run time.
# The baseline comes first, so that the linker keeps its copy of any shared inline function.
set(targets baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm")
  list(APPEND targets avx2 avx512)
  # cpu.hpp must check for every feature that these flags turn on.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512vl ${extra_avx512_flags})
  set_source_files_properties(module.cpp PROPERTIES COMPILE_DEFINITIONS NINEFOLD_X86)
endif()

find_package(Threads REQUIRED)
add_kernel_module(solver module.cpp learner.cpp)
target_link_libraries(solver PRIVATE Threads::Threads)

foreach(target ${targets})
  add_library(solver_${target} OBJECT target.cpp)
  set_target_properties(solver_${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
  target_include_directories(solver_${target} PRIVATE ${PROJECT_SOURCE_DIR}/kernel)
  target_compile_definitions(solver_${target} PRIVATE TARGET=${target})
  # No vector crosses a target's boundary, so the ABI warning does not apply.
  target_compile_options(solver_${target} PRIVATE -Wall -Wextra -Wno-psabi ${${target}_flags})
  # GCC otherwise regroups and delays a sweep's long chains of logic, which then spill.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(solver_${target} PRIVATE -fno-tree-reassoc -fno-tree-ter)
  endif()
  target_link_libraries(solver PRIVATE solver_${target})
endforeach()
