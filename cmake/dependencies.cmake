find_package(Qt6 6.10 REQUIRED COMPONENTS Core Gui Svg Widgets Network Test LinguistTools)
find_package(ITK REQUIRED COMPONENTS ITKGDCM ITKIONIFTI ITKIONRRD)
find_package(VTK REQUIRED COMPONENTS FiltersCore FiltersGeneral RenderingImage RenderingOpenGL2)
find_package(DCMTK CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(yaml-cpp CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
# Its templates use std::aligned_storage, which C++23 deprecates.
target_compile_options(rapidcheck INTERFACE -Wno-deprecated-declarations)
find_package(SQLite3 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_package(zstd CONFIG REQUIRED)
find_package(libjpeg-turbo CONFIG REQUIRED)

find_library(ZIP_LIBRARY zip REQUIRED)

find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
add_library(external_boost INTERFACE)
target_include_directories(external_boost SYSTEM INTERFACE ${BOOST_INCLUDE_DIR})

find_path(QWT_INCLUDE_DIR qwt_plot.h PATH_SUFFIXES qwt REQUIRED)
find_library(QWT_LIBRARY qwt REQUIRED)
add_library(external_qwt INTERFACE)
target_include_directories(external_qwt SYSTEM INTERFACE ${QWT_INCLUDE_DIR})
target_link_libraries(external_qwt INTERFACE ${QWT_LIBRARY})

add_library(external_itk INTERFACE)
target_include_directories(external_itk SYSTEM INTERFACE ${ITK_INCLUDE_DIRS})
target_link_libraries(external_itk INTERFACE ${ITK_LIBRARIES})

add_link_options($<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
