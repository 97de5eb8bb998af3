add_library(gynseg_learning STATIC
    augmentation.cpp device.cpp ensemble.cpp job.cpp loss.cpp optimiser.cpp replayed_step.cpp
    slice_bank.cpp tensor_files.cpp trainer.cpp training_step.cpp unet.cpp)
target_link_libraries(gynseg_learning PUBLIC gynseg_protocol external_torch)
target_precompile_headers(gynseg_learning PRIVATE <torch/torch.h> <nlohmann/json.hpp>)
# LibTorch's kernels do the arithmetic, so optimising this glue harder only slows the build.
target_compile_options(gynseg_learning PUBLIC -O1)
