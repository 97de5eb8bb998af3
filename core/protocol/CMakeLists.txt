add_library(gynseg_protocol STATIC
    clipping.cpp encoder_layout.cpp events.cpp job_folder.cpp prompting.cpp recipe.cpp
    recipe_choice.cpp
    safetensors.cpp)
target_link_libraries(gynseg_protocol PUBLIC external_json)
