file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gynseg_learning STATIC ${sources})
target_link_libraries(gynseg_learning PUBLIC gynseg_kernels gynseg_protocol external_torch)
target_precompile_headers(gynseg_learning PRIVATE <torch/torch.h> <nlohmann/json.hpp>)
# Kernels do the arithmetic, so optimising this glue harder only slows the build.
target_compile_options(gynseg_learning PUBLIC -O1)

# NVRTC compiles the GPU's kernels when the worker runs, so building needs no CUDA compiler.
set(gpu_kernels ${PROJECT_SOURCE_DIR}/core/kernels/gpu.cu)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${gpu_kernels})
file(READ ${gpu_kernels} gpu_source)
file(CONFIGURE OUTPUT gpu_source.inc CONTENT "R\"source(@gpu_source@)source\"\n" @ONLY)
set_property(SOURCE gpu_calls.cpp PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
