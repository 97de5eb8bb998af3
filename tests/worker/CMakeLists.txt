foreach(program check bench trace emulated)
    add_executable(gynseg-worker-${program} ${program}.cpp)
    target_link_libraries(gynseg-worker-${program} PRIVATE gynseg_learning)
    gynseg_reuse_header(gynseg-worker-${program} gynseg_learning)
    target_compile_options(gynseg-worker-${program} PRIVATE -fPIC) # as that header was compiled
endforeach()
target_sources(gynseg-worker-check PRIVATE
    gpu_checks.cpp gpu_kernel_checks.cpp kernel_checks.cpp protocol_checks.cpp)
set_property(SOURCE bench.cpp check.cpp gpu_checks.cpp gpu_kernel_checks.cpp protocol_checks.cpp
    PROPERTY COMPILE_DEFINITIONS GYNSEG_RECIPE="${PROJECT_SOURCE_DIR}/resources/recipes/auto.json")
add_test(NAME worker COMMAND gynseg-worker-check)

# Its GpuKernels are linked in place of the library's.
target_sources(gynseg-worker-emulated PRIVATE gpu_kernel_checks.cpp)
set_property(SOURCE emulated.cpp PROPERTY COMPILE_OPTIONS -Wno-unknown-pragmas)
add_test(NAME gpu_kernels COMMAND gynseg-worker-emulated)
