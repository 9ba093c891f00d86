#include "ecs/skeleton_bytes.hpp"

namespace fixstep::detail {
namespace {

/// Zigzag coded, so that a small number is short whatever its sign.
void write_fixed(ByteWriter& out, Fixed value) {
    out.varint(static_cast<std::uint64_t>(value.raw()) << 1 ^ static_cast<std::uint64_t>(value.raw() >> 63));
}

Fixed read_fixed(ByteReader& in) {
    const std::uint64_t bits = in.varint();
    return Fixed::from_raw(static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1))));
}

/// Each is written as its difference from the one that is `stride` places before it.
void write_series(ByteWriter& out, std::span<const Fixed> series, std::size_t stride) {
    out.varint(series.size());
    for (std::size_t i = 0; i < series.size(); ++i) write_fixed(out, series[i] - (i < stride ? 0 : series[i - stride]));
}

std::vector<Fixed> read_series(ByteReader& in, std::size_t stride) {
    std::vector<Fixed> series(in.count(1));
    for (std::size_t i = 0; i < series.size(); ++i) series[i] = read_fixed(in) + (i < stride ? 0 : series[i - stride]);
    return series;
}

template <class Joint, class Visit>
void for_each_number(Joint& joint, Visit visit) {
    auto& [name, parent, t, q, s] = joint;
    for (auto* number : {&t.x, &t.y, &t.z, &q.x, &q.y, &q.z, &q.w, &s.x, &s.y, &s.z}) visit(*number);
}

}  // namespace

void write_skeleton(ByteWriter& out, const SkeletonData& skeleton) {
    out.text(skeleton.name);
    out.varint(skeleton.joints.size());
    for (const SkeletonData::Joint& joint : skeleton.joints) {
        out.text(joint.name);
        out.u32(joint.parent);
        for_each_number(joint, [&](Fixed number) { write_fixed(out, number); });
    }
    out.varint(skeleton.clips.size());
    for (const SkeletonData::Clip& clip : skeleton.clips) {
        out.text(clip.name);
        out.u32(clip.number);
        write_fixed(out, clip.duration);
        out.varint(clip.tracks.size());
        for (const SkeletonData::Track& track : clip.tracks) {
            out.u32(track.joint);
            out.u8(static_cast<std::uint8_t>(track.path));
            out.u8(static_cast<std::uint8_t>(track.interpolation));
            write_series(out, track.times, 1);
            write_series(out, track.values, track.key_size());
        }
    }
}

SkeletonData read_skeleton(ByteReader& in) {
    constexpr std::size_t least_joint = 15, least_clip = 7, least_track = 8;
    SkeletonData skeleton{in.text()};
    skeleton.joints.resize(in.count(least_joint));
    for (SkeletonData::Joint& joint : skeleton.joints) {
        joint.name = in.text();
        joint.parent = in.u32();
        for_each_number(joint, [&](Fixed& number) { number = read_fixed(in); });
    }
    skeleton.clips.resize(in.count(least_clip));
    for (SkeletonData::Clip& clip : skeleton.clips) {
        clip.name = in.text();
        clip.number = in.u32();
        clip.duration = read_fixed(in);
        clip.tracks.resize(in.count(least_track));
        for (SkeletonData::Track& track : clip.tracks) {
            track.joint = in.u32();
            track.path = SkeletonData::Path{in.u8()};
            track.interpolation = SkeletonData::Interpolation{in.u8()};
            track.times = read_series(in, 1);
            track.values = read_series(in, track.key_size());
        }
    }
    return skeleton;
}

}  // namespace fixstep::detail
