// An input is a baked scene of the standard game.
#include <fixstep/sim/internal/baked_scene.hpp>
#include <fixstep/sim/skeleton.hpp>
#include "corpus/corpus.hpp"
#include "fuzz/games.hpp"
#include "fuzz/mutations.hpp"

namespace fixstep::fuzz {
namespace {

/// A larger world is within the limits, but only slow to make under the sanitizers.
constexpr std::uint32_t most_capacity = 1024;

bool run_baked_scene(std::span<const std::byte> input) {
    const Result<Rules> rules = standard_game().build(input);
    if (!rules) return false;
    if (rules->settings().capacity > most_capacity) return true;
    World world{*rules};
    play_on(world);
    play_on(world);
    return true;
}

std::vector<Bytes> baked_seeds() {
    std::vector<Bytes> seeds;
    for (const Subject& subject : subjects()) {
        seeds.push_back(bytes_of(subject.rules.baked_scene()));
        seeds.push_back(corpus::stored(subject.folder / "scene.baked"));
    }
    return seeds;
}

void mutate_mesh(MeshData& mesh, Random& random) {
    if (mesh.vertices.empty() || mesh.triangles.empty()) return;
    if (one_in(random, 4)) mesh.triangles.push_back(any_of(random, mesh.triangles));
    if (one_in(random, 2)) {
        mutate_value(type_of<Vec3>, reinterpret_cast<std::byte*>(&any_of(random, mesh.vertices)), random, true);
    } else {
        const auto corner = static_cast<std::uint32_t>(random.below(mesh.vertices.size() + 1));
        any_of(random, any_of(random, mesh.triangles)) = corner;
    }
}

void mutate_skeleton(SkeletonData& skeleton, Random& random) {
    const auto mutate = [&]<class T>(T& value) {
        mutate_value(type_of<T>, reinterpret_cast<std::byte*>(&value), random, true);
    };
    if (skeleton.joints.empty() || skeleton.clips.empty()) return;
    SkeletonData::Joint& joint = any_of(random, skeleton.joints);
    SkeletonData::Clip& clip = any_of(random, skeleton.clips);
    if (one_in(random, 2)) mutate(one_in(random, 2) ? joint.translation : joint.scale);
    if (one_in(random, 8)) mutate(clip.duration);
    if (clip.tracks.empty()) return;
    SkeletonData::Track& track = any_of(random, clip.tracks);
    std::vector<Fixed>& numbers = one_in(random, 4) ? track.times : track.values;
    if (!numbers.empty()) mutate(any_of(random, numbers));
}

void mutate_blueprint(Blueprint& blueprint, const Blueprint& donor, Random& random) {
    const std::span<const TableInfo> tables = standard_game().tables();
    const TableInfo& table = any_of(random, tables);
    if (one_in(random, 8) && table.role == Role::component) blueprint.part(table.type());
    if (one_in(random, 8) && !donor.parts.empty()) {
        const Blueprint::Part part = any_of(random, donor.parts);
        std::copy(part.row.begin(), part.row.end(), blueprint.part(*part.type));
    }
    if (blueprint.parts.empty()) return;
    Blueprint::Part& part = any_of(random, blueprint.parts);
    if (one_in(random, 16)) {
        blueprint.parts.erase(blueprint.parts.begin() + (&part - blueprint.parts.data()));
    } else {
        mutate_value(*part.type, part.row.data(), random, !one_in(random, 16));
    }
}

void mutate_baked_scene(Bytes& input, Random& random, const Scramble& scramble) {
    Result<Scene> scene = detail::unbake(input, standard_game().tables());
    if (!scene || scene->entities.empty() || one_in(random, 4)) {
        const bool has_checksum = detail::without_checksum(input).has_value();
        return has_checksum ? scramble_and_seal(input, scramble) : scramble(input);
    }
    for (std::uint64_t changes = 1 + random.below(3); changes > 0; --changes) {
        const Blueprint donor = any_of(random, scene->entities);
        if (one_in(random, 12)) {
            scene->add().parts = donor.parts;
        } else if (one_in(random, 12)) {
            mutate_blueprint(scene->singletons, {}, random);
        } else if (one_in(random, 8) && !scene->meshes.empty()) {
            mutate_mesh(any_of(random, scene->meshes), random);
        } else if (one_in(random, 4) && !scene->skeletons.empty()) {
            mutate_skeleton(any_of(random, scene->skeletons), random);
        } else {
            auto& blueprints = one_in(random, 5) && !scene->prefabs.empty() ? scene->prefabs : scene->entities;
            mutate_blueprint(any_of(random, blueprints), donor, random);
        }
    }
    input = detail::bake(*scene, scene->labels, scene->skeletons).bytes;
}

}  // namespace

const Target baked_scenes{"baked", run_baked_scene, baked_seeds, mutate_baked_scene};

}  // namespace fixstep::fuzz
