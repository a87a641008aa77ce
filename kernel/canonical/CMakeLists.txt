add_kernel_module(canonical module.cpp minlex.cpp)
