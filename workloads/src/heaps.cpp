#include <fixstep/workloads/heaps.hpp>

#include <fixstep/core/math.hpp>
#include <fixstep/core/random.hpp>
#include <fixstep/sim/joint.hpp>

namespace fixstep::workloads::heaps {
namespace {

constexpr int half_width = 14;
constexpr std::size_t models_of_a_kind = 10;

Fixed height_at(Fixed x, Fixed y) { return 0.04_fx * (x * x + y * y) + 0.15_fx * sin(x) * cos(y); }

/// One capsule of a doll that stands at the origin and faces +X, with its joint at `from`.
struct Bone {
    std::size_t parent;
    Vec3 from;
    Vec3 to;
    Fixed radius;
    Fixed cone;
    Fixed least;
    Fixed greatest;
};

std::vector<Bone> doll_bones() {
    std::vector<Bone> bones{{0, {0, -0.17_fx, 0}, {0, 0.17_fx, 0}, 0.11_fx, 0, 0, 0},
                            {0, {0, 0, 0.11_fx}, {0, 0, 0.55_fx}, 0.14_fx, 30, -30, 30},
                            {1, {0, 0, 0.56_fx}, {0, 0, 0.82_fx}, 0.1_fx, 40, -60, 60}};
    for (const int side : {-1, 1}) {
        const auto at = [side](Fixed y, Fixed z) { return Vec3{0, side * y, z}; };
        bones.push_back({1, at(0.16_fx, 0.46_fx), at(0.46_fx, 0.46_fx), 0.05_fx, 80, -45, 45});
        bones.push_back({bones.size() - 1, at(0.46_fx, 0.46_fx), at(0.8_fx, 0.46_fx), 0.045_fx, 0, 0, 140});
        bones.push_back({0, at(0.1_fx, -0.1_fx), at(0.1_fx, -0.52_fx), 0.075_fx, 60, -30, 30});
        bones.push_back({bones.size() - 1, at(0.1_fx, -0.52_fx), at(0.1_fx, -0.98_fx), 0.06_fx, 0, 0, 140});
    }
    return bones;
}

class HeapMaker {
public:
    explicit HeapMaker(const Variant& variant) : variant_(variant), random_(variant.seed) {}

    Part rock(Fixed radius = 0.3_fx, std::uint64_t most_points = 24) {
        Part part{Collider::hull()};
        const Vec3 radii{about(radius * 1.1_fx), about(radius * 1.1_fx), about(radius * 1.1_fx)};
        for (std::uint64_t left = 12 + random_.below(most_points - 11); left > 0; --left)
            part.points.push_back(scaled(random_.direction(), radii));
        return part;
    }
    Part drum() {
        const Fixed radius = about(0.25_fx);
        return {Collider::cylinder(radius, about(0.6_fx))};
    }
    Part pill() {
        if (heap.models.size() % 2 == 0) return {Collider::sphere(about(0.3_fx))};
        const Fixed radius = about(0.18_fx);
        return {Collider::capsule(radius, about(0.7_fx))};
    }
    /// A slab with a post and a lump.
    std::vector<Part> compound() {
        const Fixed size = about(1);
        Part lump = rock(0.15_fx, 12);
        lump.at.position = Vec3{-0.17_fx, 0, 0.1_fx} * size;
        return {{Collider::box(Vec3{0.6_fx, 0.3_fx, 0.12_fx} * size)},
                {Collider::capsule(0.08_fx * size, 0.4_fx * size), {}, {Vec3{0.2_fx, 0, 0.15_fx} * size}},
                lump};
    }

    template <class Make>
    void add_models(Make make) {
        for (std::size_t i = 0; i < models_of_a_kind; ++i) heap.models.push_back({make()});
    }

    /// In layers of ten by ten, each of any model so far.
    void drop(int count) {
        for (int i = 0; i < round(count * variant_.count); ++i) {
            const Vec3 cell{Fixed{i % 10} - 4.5_fx, Fixed{i / 10 % 10} - 4.5_fx, i / 100};
            const auto model = static_cast<std::size_t>(random_.below(heap.models.size()));
            const Vec3 axis = random_.direction();
            heap.items.push_back({model, {cell * variant_.size + Vec3{0, 0, 2.5_fx}, Quat::about(axis, 37 * i)}});
        }
    }

    /// On their backs, in layers of two by two.
    void drop_dolls(int count, Fixed height) {
        const std::vector<Bone> bones = doll_bones();
        const std::size_t first_model = heap.models.size();
        const Fixed size = variant_.size;
        for (const Bone& bone : bones)
            heap.models.push_back({{Collider::capsule(bone.radius * size, length(bone.to - bone.from) * size)}});
        for (int i = 0; i < round(count * variant_.count); ++i) {
            const Vec3 cell{i % 2 * 2.2_fx - 1.1_fx, i / 2 % 2 * 2.2_fx - 1.1_fx, i / 4 * 0.5_fx};
            const Transform doll{cell * size + Vec3{0, 0, height},
                                 Quat::about({0, 0, 1}, random_.between(0, 360)) * Quat::about({0, 1, 0}, -90)};
            const std::size_t first = heap.items.size();
            for (std::size_t j = 0; j < bones.size(); ++j) {
                const Bone& bone = bones[j];
                const Polar way = to_polar((bone.to - bone.from) * size);
                const Quat turn =
                    Quat::about(bone.from.z == bone.to.z ? cross({0, 0, 1}, way.direction) : Vec3{1, 0, 0},
                                90 - 90 * way.direction.z);
                heap.items.push_back({first_model + j, doll * Transform{half(bone.from + bone.to) * size, turn}});
                if (j == 0) continue;
                heap.links.push_back({first + j,
                                      first + bone.parent,
                                      {0, 0, -half(way.length)},
                                      bone.cone == 0 ? Vec3{0, 1, 0} : Vec3{0, 0, 1},
                                      bone.cone,
                                      bone.least,
                                      bone.greatest});
            }
        }
    }

    Heap heap;

private:
    Fixed about(Fixed length) { return length * variant_.size * random_.between(0.8_fx, 1.2_fx); }

    Variant variant_;
    Random random_;
};

void add_collider(Blueprint& body, const std::vector<Part>& model) {
    ColliderParts compound;
    for (const Part& part : std::span{model}.first(model.size() > 1 ? model.size() : 0)) {
        const Collider& shape = part.collider;
        ColliderPart own{.shape = shape.shape,
                         .up = UpAxis::z,
                         .radius = shape.radius,
                         .height = shape.height,
                         .size = shape.size,
                         .position = part.at.position,
                         .rotation = part.at.rotation};
        for (const Vec3& point : part.points) own.points.push_back(point);
        compound.parts.push_back(own);
    }
    HullPoints hull;
    for (const Vec3& point : model.front().points) hull.points.push_back(point);
    if (model.size() > 1) {
        body.with(Collider::compound()).with(compound);
    } else if (hull.points.empty()) {
        body.with(model.front().collider);
    } else {
        body.with(Collider::hull()).with(hull);
    }
}

std::vector<Measure> measures(const World& world) {
    Fixed in_bowl = 0, awake = 0, height = 0;
    for (auto [entity, body, at] : world.each<Body, Transform>()) {
        awake += body.asleep ? 0 : 1;
        if (!is_in_bowl(at.position)) continue;
        in_bowl += 1;
        height += at.position.z;
    }
    return {{"in_bowl", in_bowl}, {"awake", awake}, {"mean_height", height / in_bowl}};
}

}  // namespace

MeshData bowl() {
    constexpr std::uint32_t row = 2 * half_width + 1;
    MeshData mesh;
    for (int y = -half_width; y <= half_width; ++y) {
        for (int x = -half_width; x <= half_width; ++x) {
            const auto own = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back({x, y, height_at(x, y)});
            if (x == half_width || y == half_width) continue;
            mesh.triangles.push_back({own, own + 1, own + row + 1});
            mesh.triangles.push_back({own, own + row + 1, own + row});
        }
    }
    return mesh;
}

bool is_in_bowl(const Vec3& point) {
    return max(abs(point.x), abs(point.y)) < half_width && point.z > height_at(point.x, point.y) - 0.05_fx;
}

Heap describe(std::string_view name, const Variant& variant) {
    HeapMaker maker{variant};
    const bool is_mixed = name == "rubble";
    if (name == "rocks" || is_mixed) maker.add_models([&] { return maker.rock(); });
    if (name == "drums" || is_mixed) maker.add_models([&] { return maker.drum(); });
    if (name == "pills" || is_mixed) maker.add_models([&] { return maker.pill(); });
    if (is_mixed) maker.add_models([&] { return maker.compound(); });
    if (name != "ragdolls") maker.drop(is_mixed ? 400 : 500);
    if (name == "ragdolls") maker.drop_dolls(40, 1);
    if (is_mixed) maker.drop_dolls(10, 3 + 4 * variant.count * variant.size);
    return std::move(maker.heap);
}

Workload make(std::string_view name, const Variant& variant) {
    const Heap heap = describe(name, variant);
    Scene scene;
    for (const Item& item : heap.items) {
        Blueprint& body = scene.add().with(item.at).with(BodyTuning{
            .mass = body_mass, .linear_damping = body_damping, .angular_damping = body_damping, .sleeps = false});
        add_collider(body, heap.models[item.model]);
    }
    for (const Link& link : heap.links) {
        Joint joint{.to = Scene::reference(link.to),
                    .anchor = link.anchor,
                    .axis = link.axis,
                    .kind = link.cone == 0 ? JointKind::hinge : JointKind::ball,
                    .cone = link.cone == 0 ? 180 : link.cone};
        joint.limits.push_back(link.least);
        joint.limits.push_back(link.greatest);
        scene.entities[link.item].with(joint);
    }
    scene.add().with(Collider::mesh(scene.add_mesh(bowl())));
    return {std::string{name}, *RulesBuilder::standard().build(scene), ticks, [](std::int64_t, Inputs&) {}, measures};
}

}  // namespace fixstep::workloads::heaps
