set(CMAKE_AUTOMOC ON)

gynseg_library(common USES workflows)
target_link_libraries(gynseg_common PUBLIC Qt6::Widgets external_qwt)
gynseg_library(viewer USES common render)
gynseg_library(annotate USES viewer)
gynseg_library(transfer USES common render)
gynseg_library(cohort USES transfer)
gynseg_library(training USES common)
gynseg_library(review USES transfer viewer)
gynseg_library(agreement USES common)
gynseg_library(shell USES agreement annotate cohort review training)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ../resources/icons/*.svg)
qt_add_resources(gynseg_shell theme BASE ../resources FILES ../resources/theme.qss ${icons})

foreach(library common viewer annotate transfer cohort training review agreement shell)
    gynseg_reuse_header(gynseg_${library} precompiled_widgets)
endforeach()
