file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gynseg_learning STATIC ${sources})
target_link_libraries(gynseg_learning PUBLIC gynseg_kernels gynseg_protocol external_torch)
target_precompile_headers(gynseg_learning PRIVATE <torch/torch.h> <nlohmann/json.hpp>)
# Kernels do the arithmetic, so optimising this glue harder only slows the build.
target_compile_options(gynseg_learning PUBLIC -O1)
