# The worker needs only headers and shared libraries. They are looked up directly because
# LibTorch's own CMake package asks for a CUDA compiler, Protobuf and MKL's development files.

find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
add_library(external_json INTERFACE)
target_include_directories(external_json SYSTEM INTERFACE ${JSON_INCLUDE_DIR})

find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
cmake_path(GET TORCH_CPU_LIBRARY PARENT_PATH torch_libraries)
add_library(external_torch INTERFACE)
target_include_directories(external_torch SYSTEM INTERFACE
    ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
target_link_directories(external_torch INTERFACE ${torch_libraries})
# at::parallel_for is inline, and would run on one thread without OpenMP.
find_package(OpenMP REQUIRED COMPONENTS CXX)
target_link_libraries(external_torch INTERFACE torch_cpu c10 OpenMP::OpenMP_CXX)

if(EXISTS ${torch_libraries}/libtorch_cuda.so)
    # FindCUDAToolkit needs nvcc, which conda-forge does not install beside GCC 16.
    set(cuda_places HINTS ENV CUDA_HOME ENV CUDA_PATH PATHS /usr/local/cuda PATH_SUFFIXES)
    find_path(CUDA_INCLUDE_DIR cuda_runtime.h ${cuda_places} targets/x86_64-linux/include include REQUIRED)
    foreach(name cudart nvrtc)
        find_library(${name}_LIBRARY ${name} ${cuda_places} targets/x86_64-linux/lib lib64 REQUIRED)
    endforeach()
    target_include_directories(external_torch SYSTEM INTERFACE ${CUDA_INCLUDE_DIR} ${CUDA_INCLUDE_DIR}/cccl)
    target_compile_definitions(external_torch INTERFACE GYNSEG_CUDA)
    target_link_libraries(external_torch INTERFACE torch_cuda c10_cuda ${cudart_LIBRARY} ${nvrtc_LIBRARY})
    # A pip PyTorch finds its own CUDA libraries when it runs; the linker would try the toolkit's.
    target_link_options(external_torch INTERFACE LINKER:--allow-shlib-undefined)
endif()
