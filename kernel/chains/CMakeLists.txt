add_kernel_module(chains module.cpp consequences.cpp simple.cpp forcing.cpp)
