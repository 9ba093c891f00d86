#pragma once

#include <string>
#include <vector>

#include <fixstep/core/quat.hpp>
#include <fixstep/sim/names.hpp>

/// Scene needs these. They are in `fixstep` itself only with skeleton.hpp, so that a game may have such names of its
/// own.
namespace fixstep::skeletal {

/// An index into Scene::skeletons.
struct SkeletonId {
    static constexpr std::string_view names = "skeleton";
    std::uint32_t index = no_index;

    constexpr explicit operator bool() const { return index != no_index; }
    friend constexpr bool operator==(SkeletonId, SkeletonId) = default;
};

/// Joints and clips, as a file or a program gives them, along an entity's axes: +X is its front and +Z is up.
struct SkeletonData {
    /// At rest, relative to its parent.
    struct Joint {
        std::string name{};
        std::uint32_t parent = no_index;  ///< An earlier joint.
        Vec3 translation{};
        Quat rotation{};
        Vec3 scale{1, 1, 1};
    };

    enum class Path : std::uint8_t { translation, rotation, scale };
    /// As in glTF: a linear rotation turns at a steady rate, and a cubic track is a Hermite spline.
    enum class Interpolation : std::uint8_t { step, linear, cubic };

    /// The keys of one property of one joint. Before the first and after the last, the value is held.
    struct Track {
        std::uint32_t joint = 0;
        Path path = Path::rotation;
        Interpolation interpolation = Interpolation::linear;
        std::vector<Fixed> times{};  ///< Seconds, in order.
        /// For each key x, y, z, and for a rotation w. A cubic key has three such: in-tangent, value and out-tangent.
        std::vector<Fixed> values{};

        [[nodiscard]] std::size_t width() const { return path == Path::rotation ? 4 : 3; }
        [[nodiscard]] std::size_t key_size() const { return width() * (interpolation == Interpolation::cubic ? 3 : 1); }
    };

    struct Clip {
        std::string name{};
        Fixed duration{};  ///< Seconds. No key is later.
        std::vector<Track> tracks{};
        std::uint32_t number = no_index;  ///< By which a scene may name it too. By default its place in `clips`.
    };

    std::string name{};
    std::vector<Joint> joints{};
    std::vector<Clip> clips{};
};

}  // namespace fixstep::skeletal

namespace fixstep::detail {
using skeletal::SkeletonData, skeletal::SkeletonId;
}  // namespace fixstep::detail
