fixstep_library(core
    src/bytes.cpp
    src/decimal.cpp
    src/format.cpp
    src/hash.cpp
    src/hash_vector.cpp
    src/layout.cpp
    src/powers.cpp
    src/quat.cpp
    src/random.cpp
    src/require.cpp
    src/result.cpp
    src/table.cpp
    src/trigonometry.cpp
    src/vec3.cpp)
fixstep_headers(fixstep_core PUBLIC libfixmath/fix16.h libfixmath-dev)
fixstep_headers(fixstep_core PRIVATE xxhash.h libxxhash-dev)
fixstep_headers(fixstep_core PUBLIC fmt/core.h libfmt-dev)
# It needs fmt's definitions from its first line. Unoptimised, it would keep fmt's unused code for floats.
set_source_files_properties(src/format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O1>)
