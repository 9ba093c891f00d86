#pragma once

#include <fixstep/core/bytes.hpp>
#include <fixstep/sim/skeleton_data.hpp>

/// A skeleton in a baked scene. docs/formats.md has the layout.
namespace fixstep::detail {

void write_skeleton(ByteWriter& out, const SkeletonData& skeleton);
/// It checks nothing but that there are enough bytes.
SkeletonData read_skeleton(ByteReader& in);

}  // namespace fixstep::detail
