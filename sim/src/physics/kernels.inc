// The solver's kernels. batch.cpp and batch_vector.cpp each compile them for their own Pack.
#include "physics/lane_math.inc"

// The contacts.
#include "physics/batch_loop.inc"
#include "physics/batch_rows.inc"

// The joints' rows.
#include "physics/joint_rows.inc"

// The loop that uses those.
#include "physics/joint_loop.inc"
