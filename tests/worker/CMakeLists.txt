foreach(program check bench)
    add_executable(gynseg-worker-${program} ${program}.cpp)
    target_link_libraries(gynseg-worker-${program} PRIVATE gynseg_learning)
    target_compile_definitions(gynseg-worker-${program} PRIVATE
        GYNSEG_RECIPE="${PROJECT_SOURCE_DIR}/resources/recipes/auto.json")
endforeach()
add_test(NAME worker COMMAND gynseg-worker-check)
