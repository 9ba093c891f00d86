fixstep_library(core
    src/bytes.cpp
    src/decimal.cpp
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
