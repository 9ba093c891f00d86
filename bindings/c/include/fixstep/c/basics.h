/* Statuses, numbers and bytes. Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_BASICS_H
#define FIXSTEP_C_BASICS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t fxs_status;
enum {
    FXS_OK = 0,
    FXS_ABSENT = 1,       /* There is no such entity, row or hit. That is often no mistake, and leaves no message. */
    FXS_FULL = 2,         /* A capacity of the world has run out. It leaves no message. */
    FXS_BAD_ARGUMENT = 3, /* A mistake in the program. */
    FXS_BAD_INPUT = 4,    /* A file, a scene or bytes that cannot be used, or a write that failed. */
    FXS_REFUSED = 5,      /* Not with this handle or at this moment, such as changing a session's world. */
    FXS_UNSUPPORTED = 6,  /* This build is without that part. */
    FXS_NO_MEMORY = 7
};

/* Why this thread's last call failed. Valid until another fails. */
const char* fxs_error(void);
/* Such as "0.1.0". */
const char* fxs_version(void);

/* Q32.32: the number times 2^32. Add, subtract and compare them as integers. */
typedef int64_t fxs_fixed;
#define FXS_ONE INT64_C(4294967296)

typedef struct fxs_vec3 {
    fxs_fixed x, y, z;
} fxs_vec3;

typedef struct fxs_quat {
    fxs_fixed x, y, z, w;
} fxs_quat;

typedef struct fxs_transform {
    fxs_vec3 position;
    fxs_quat rotation;
} fxs_transform;

/* These give the same bits everywhere. Angles are in radians. */
fxs_fixed fxs_mul(fxs_fixed a, fxs_fixed b);
fxs_fixed fxs_div(fxs_fixed a, fxs_fixed b);
fxs_fixed fxs_sqrt(fxs_fixed x);
fxs_fixed fxs_sin(fxs_fixed angle);
fxs_fixed fxs_cos(fxs_fixed angle);
fxs_fixed fxs_atan2(fxs_fixed y, fxs_fixed x);
fxs_status fxs_length(const fxs_vec3* vector, fxs_fixed* length);
fxs_status fxs_rotate(const fxs_quat* rotation, const fxs_vec3* vector, fxs_vec3* rotated);
/* A turn about a unit vector, anticlockwise as seen from its tip. */
fxs_status fxs_about(const fxs_vec3* axis, fxs_fixed degrees, fxs_quat* rotation);
/* A decimal such as "9.8", by the rule that scenes use. */
fxs_status fxs_parse(const char* text, fxs_fixed* value);

/* For inputs, meshes and drawing; never use a float inside a system. It rounds to nearest and saturates; NaN is 0. */
fxs_fixed fxs_from_double(double value);
double fxs_to_double(fxs_fixed value);

/* Bytes or text that the library has made. A zero follows the last byte. */
typedef struct fxs_bytes fxs_bytes;
const char* fxs_bytes_data(const fxs_bytes* bytes);
size_t fxs_bytes_size(const fxs_bytes* bytes);
void fxs_bytes_free(fxs_bytes* bytes);

#ifdef __cplusplus
}
#endif

#endif
