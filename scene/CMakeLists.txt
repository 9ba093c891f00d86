fixstep_library(scene
    src/level/colliders.cpp
    src/level/levels.cpp
    src/level/names.cpp
    src/level/properties.cpp
    src/load_mesh.cpp
    src/load_scene.cpp
    src/mesh/gltf.cpp
    src/mesh/gltf_accessor.cpp
    src/mesh/gltf_file.cpp
    src/mesh/gltf_json.cpp
    src/mesh/gltf_nodes.cpp
    src/mesh/gltf_skeleton.cpp
    src/mesh/heights.cpp
    src/mesh/obj.cpp
    src/mesh/triangulate.cpp
    src/toml/blueprints.cpp
    src/toml/catalogue.cpp
    src/toml/document.cpp
    src/toml/families.cpp
    src/toml/fields.cpp
    src/toml/findings.cpp
    src/toml/references.cpp
    src/toml/scalars.cpp
    src/toml/screen.cpp)
target_include_directories(fixstep_scene PRIVATE src)

target_link_libraries(fixstep_scene PUBLIC fixstep::sim PRIVATE fixstep::io)
fixstep_headers(fixstep_scene PRIVATE nlohmann/json.hpp nlohmann-json3-dev)
fixstep_headers(fixstep_scene PRIVATE toml++/toml.h libtomlplusplus-dev)
fixstep_needs(fixstep_scene sodium sodium/utils.h libsodium-dev)
fixstep_needs(fixstep_scene stb stb/stb_image.h libstb-dev)
# Without its package, toml++ is only headers.
if(NOT FIXSTEP_SOURCES)
    find_package(tomlplusplus REQUIRED)
    get_target_property(toml_type tomlplusplus::tomlplusplus TYPE)
    if(toml_type STREQUAL "INTERFACE_LIBRARY")
        target_link_libraries(fixstep_scene PRIVATE $<BUILD_INTERFACE:tomlplusplus::tomlplusplus>)
    else()
        fixstep_external(fixstep_scene tomlplusplus tomlplusplus::tomlplusplus)
    endif()
endif()
fixstep_use_exceptions(fixstep_scene)
fixstep_optimise(fixstep_scene 1)

# A fused multiply-add rounds differently, and only some machines have one. A game's -ffast-math must not reach here.
if(NOT MSVC)
    target_compile_options(fixstep_scene PRIVATE -fno-fast-math -ffp-contract=off)
endif()
