find_file(FIXSTEP_THREE three.min.js CMAKE_FIND_ROOT_PATH_BOTH PATHS /usr/share/javascript/three
    DOC "three.min.js of three.js r111")
find_file(FIXSTEP_THREE_LICENCE copyright CMAKE_FIND_ROOT_PATH_BOTH PATHS /usr/share/doc/libjs-three
    DOC "The licence of three.js, which goes into each page")
if(NOT FIXSTEP_THREE OR NOT FIXSTEP_THREE_LICENCE)
    message(FATAL_ERROR "three.js was not found. On Debian or Ubuntu, install libjs-three. Elsewhere, get the npm "
        "package three@0.111.0, and set FIXSTEP_THREE to its build/three.min.js and FIXSTEP_THREE_LICENCE to its LICENSE.")
endif()

set(scripts
    render/frame.js
    render/geometry.js
    render/materials.js
    render/batches.js
    render/cutaway.js
    render/enclosure.js
    render/figures.js
    render/models.js
    render/overlays.js
    render/level-renderer.js
    render/nav-mesh.js
    render/camera-rig.js
    render/lights.js
    render/renderer.js
    replay/reader.js
    replay/series.js
    replay/tables.js
    replay/shapes.js
    replay/values.js
    replay/history.js
    replay/figure.js
    replay/entities.js
    replay/effects.js
    replay/events.js
    replay/units.js
    replay/fields.js
    replay/marks.js
    replay/navigation.js
    replay/replay-source.js
    ui/dom.js
    ui/session.js
    ui/address.js
    ui/focus.js
    ui/controls.js
    ui/nameplates.js
    ui/pointer.js
    ui/legend.js
    ui/picture.js
    ui/finder.js
    ui/inspector.js
    ui/chart.js
    ui/plots.js
    ui/event-filter.js
    ui/event-list.js
    ui/timeline.js
    ui/divergence.js
    main.js)
list(TRANSFORM scripts PREPEND page/ OUTPUT_VARIABLE script_paths)
set(opening ${CMAKE_CURRENT_BINARY_DIR}/page_opening.cpp)
if(EMSCRIPTEN)
    # Few games need the page, so it is a module of its own, and the engine makes only what follows the opening.
    set(module ${PROJECT_BINARY_DIR}/npm/page-opening.js)
endif()
add_custom_command(OUTPUT ${opening}
    COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page "-DSCRIPTS=${scripts}" -DTHREE=${FIXSTEP_THREE}
        -DTHREE_LICENCE=${FIXSTEP_THREE_LICENCE} -DOUTPUT=${opening} -DMODULE=${module}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake page/page.html page/style.css ${script_paths} ${FIXSTEP_THREE} ${FIXSTEP_THREE_LICENCE}
    COMMENT "Embedding the viewer's page"
    VERBATIM)
# A target of its own, so that clang-tidy, which runs without a build, is not sent to a file that is not there.
add_library(fixstep_viewer_page OBJECT ${opening})
target_compile_features(fixstep_viewer_page PRIVATE cxx_std_20)
set_target_properties(fixstep_viewer_page PROPERTIES
    EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF POSITION_INDEPENDENT_CODE ON)

fixstep_library(viewer
    src/columns.cpp
    src/contacts.cpp
    src/figure.cpp
    src/history.cpp
    src/html.cpp
    src/looks.cpp
    src/navigation.cpp
    src/page.cpp
    src/series.cpp
    src/shapes.cpp)
target_sources(fixstep_viewer PRIVATE $<TARGET_OBJECTS:fixstep_viewer_page>)
target_link_libraries(fixstep_viewer PUBLIC fixstep::replay)
fixstep_needs(fixstep_viewer z zlib.h zlib1g-dev)
fixstep_optimise(fixstep_viewer 1)
