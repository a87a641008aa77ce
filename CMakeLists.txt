cmake_minimum_required(VERSION 3.19...3.31)
project(ninefold LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "The kernel is written on vector extensions: build it with GCC or Clang.")
endif()

option(NINEFOLD_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
if(NINEFOLD_SANITIZE)
  # With the checks in, further optimising takes far longer than the tests.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1 -O1)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

# Each folder of kernel/ is one module of ninefold._kernel, so a command loads only what it uses.
function(add_kernel_module name)
  nanobind_add_module(${name} STABLE_ABI FREE_THREADED NOMINSIZE NB_SUPPRESS_WARNINGS ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/kernel)
  target_compile_options(${name} PRIVATE -Wall -Wextra)
  install(TARGETS ${name} LIBRARY DESTINATION ninefold/_kernel)
endfunction()

file(GLOB modules CONFIGURE_DEPENDS kernel/*/CMakeLists.txt)
foreach(module ${modules})
  get_filename_component(folder ${module} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
