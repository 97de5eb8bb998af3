add_executable(gynseg-worker main.cpp)
target_link_libraries(gynseg-worker PRIVATE gynseg_learning)
