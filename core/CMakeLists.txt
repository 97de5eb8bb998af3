gynseg_library(base LINKS zstd::libzstd_shared)
gynseg_library(image USES base)
gynseg_library(editing USES image)
gynseg_library(statistics LINKS external_boost)
gynseg_library(metrics USES radiomics)
gynseg_library(radiomics USES image statistics LINKS Eigen3::Eigen yaml-cpp::yaml-cpp)
# Bin edges and wavelets have to be rounded as NumPy rounds them.
target_compile_options(gynseg_radiomics PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math)
gynseg_library(formats USES image
    LINKS Qt6::Gui external_itk DCMTK::dcmdata libjpeg-turbo::turbojpeg ZLIB::ZLIB ${ZIP_LIBRARY})
gynseg_library(pacs USES formats LINKS DCMTK::dcmnet)
gynseg_library(study USES editing protocol LINKS SQLite3::SQLite3 OpenSSL::Crypto)
gynseg_library(jobs USES study)
gynseg_library(render USES image statistics LINKS Qt6::Gui Qt6::Svg)
# Nothing here reads floating-point exceptions, and without them the loops over pixels vectorise.
target_compile_options(gynseg_render PRIVATE -fno-trapping-math)
gynseg_library(surfaces USES image
    LINKS Qt6::Gui VTK::FiltersCore VTK::FiltersGeneral VTK::RenderingOpenGL2)
vtk_module_autoinit(TARGETS gynseg_surfaces MODULES VTK::RenderingOpenGL2)
gynseg_library(phantoms USES formats)
gynseg_library(workflows USES formats jobs metrics pacs phantoms radiomics render)
# Qt6::Network and Qt6::Gui as targets would define macros that the shared precompiled header lacks.
target_include_directories(gynseg_workflows SYSTEM PRIVATE
    $<TARGET_PROPERTY:Qt6::Gui,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(gynseg_workflows INTERFACE $<LINK_ONLY:Qt6::Network> $<LINK_ONLY:Qt6::Gui>)

qt_add_lrelease(TS_FILES ../translations/gynseg_ja.ts ../translations/gynseg_zh_CN.ts
    QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(gynseg_base translations
    PREFIX i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
file(GLOB schemas CONFIGURE_DEPENDS study/schema/*.sql)
qt_add_resources(gynseg_study schema BASE study FILES ${schemas})
file(GLOB recipes CONFIGURE_DEPENDS ../resources/recipes/*.json ../resources/radiomics/*.yaml)
qt_add_resources(gynseg_workflows recipes BASE ../resources FILES ${recipes})

foreach(library base image editing metrics study jobs workflows)
    gynseg_reuse_header(gynseg_${library} precompiled_core)
endforeach()
