# Adds the library gynseg_NAME from every source in the current folder. USES names the project's
# other libraries, which are its only way into them; LINKS names third-party ones.
function(gynseg_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(TRANSFORM arg_USES PREPEND gynseg_)
    add_library(gynseg_${name} STATIC ${sources})
    target_link_libraries(gynseg_${name} PUBLIC Qt6::Core ${arg_USES} PRIVATE ${arg_LINKS})
endfunction()

# One precompiled header serves many targets, provided that they share its macro definitions.
function(gynseg_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(precompiled_${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(precompiled_${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(precompiled_${name} PRIVATE ${arg_HEADERS}
        <algorithm> <filesystem> <functional> <map> <mutex> <numeric> <random> <set> <thread>)
endfunction()

gynseg_precompiled_header(core HEADERS <QtCore> LINKS Qt6::Core)
gynseg_precompiled_header(widgets HEADERS <QtWidgets> LINKS Qt6::Widgets)
