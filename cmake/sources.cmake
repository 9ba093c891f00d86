# Static libraries from the Debian source packages in FIXSTEP_SOURCES, which scripts/fetch-sources unpacks. They make a
# plugin or a WebAssembly module that needs nothing else. Each is built only if something links it.
enable_language(C)

# fixstep_from_source(library INCLUDE folder... SOURCES pattern... [DEFINE definition...])
function(fixstep_from_source library)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;SOURCES;DEFINE")
    list(TRANSFORM arg_INCLUDE PREPEND ${FIXSTEP_SOURCES}/)
    list(TRANSFORM arg_SOURCES PREPEND ${FIXSTEP_SOURCES}/ REGEX "^[^/]")
    file(GLOB sources ${arg_SOURCES})
    if(NOT sources)
        message(FATAL_ERROR "${FIXSTEP_SOURCES} has no sources of ${library}. Run scripts/fetch-sources.")
    endif()
    add_library(source_${library} STATIC EXCLUDE_FROM_ALL ${sources})
    set_target_properties(source_${library} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_include_directories(source_${library} SYSTEM PUBLIC ${arg_INCLUDE})
    target_compile_definitions(source_${library} PRIVATE ${arg_DEFINE})
    target_compile_options(source_${library} PRIVATE -w -Os)
endfunction()

fixstep_from_source(zstd INCLUDE libzstd/lib DEFINE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0 DYNAMIC_BMI2=0
    SOURCES libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c)
# It would take macOS for the old Mac OS, and define fdopen away.
fixstep_from_source(z INCLUDE zlib
    SOURCES zlib/adler32.c zlib/compress.c zlib/deflate.c zlib/trees.c zlib/zutil.c DEFINE NO_GZIP fdopen=fdopen)
fixstep_from_source(utf8proc INCLUDE utf8proc SOURCES utf8proc/utf8proc.c)
target_compile_definitions(source_utf8proc PUBLIC UTF8PROC_STATIC)

# Only its base64, which calls nothing else of the library.
fixstep_from_source(sodium INCLUDE libsodium/src/libsodium/include
    SOURCES libsodium/src/libsodium/sodium/codecs.c DEFINE sodium_misuse=abort)
target_include_directories(source_sodium PRIVATE ${FIXSTEP_SOURCES}/libsodium/src/libsodium/include/sodium)
target_compile_definitions(source_sodium PUBLIC SODIUM_STATIC)

# Its three libraries are one here.
fixstep_from_source(mbedtls INCLUDE mbedtls/include SOURCES mbedtls/library/*.c)
add_library(source_mbedx509 ALIAS source_mbedtls)
add_library(source_mbedcrypto ALIAS source_mbedtls)
target_link_libraries(source_mbedtls PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32 advapi32>)

# Its header holds its code.
file(CONFIGURE OUTPUT sources/stb.c CONTENT "#include <stb/stb_image.h>\n")
fixstep_from_source(stb SOURCES ${PROJECT_BINARY_DIR}/sources/stb.c DEFINE STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG)
fixstep_headers(source_stb PUBLIC stb/stb_image.h libstb-dev)
