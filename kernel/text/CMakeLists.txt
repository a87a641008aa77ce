add_kernel_module(text module.cpp)
