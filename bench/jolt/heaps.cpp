#include "jolt/world.hpp"

#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

#include "gameplay.hpp"

namespace fixstep::bench {
namespace {

namespace heaps = workloads::heaps;

JPH::Ref<JPH::Shape> shape_of(const heaps::Part& part) {
    const Collider& collider = part.collider;
    const float radius = to_float(collider.radius), half_height = to_float(half(collider.height));
    if (collider.shape == ShapeKind::sphere) return new JPH::SphereShape{radius};
    if (collider.shape == ShapeKind::capsule) return new JPH::CapsuleShape{half_height - radius, radius};
    if (collider.shape == ShapeKind::cylinder) return new JPH::CylinderShape{half_height, radius};
    if (collider.shape == ShapeKind::box) return new JPH::BoxShape{to_jolt(half(collider.size))};
    JPH::Array<JPH::Vec3> points;
    for (const Vec3& point : part.points) points.push_back(to_jolt(point));
    return JPH::ConvexHullShapeSettings{points}.Create().Get();
}

JPH::Quat standing(const heaps::Part& part) {
    const bool lies_along_y = part.collider.shape == ShapeKind::capsule || part.collider.shape == ShapeKind::cylinder;
    return lies_along_y ? upright() : JPH::Quat::sIdentity();
}

JPH::Ref<JPH::Shape> shape_of(const std::vector<heaps::Part>& model) {
    if (model.size() == 1) return shape_of(model.front());
    JPH::StaticCompoundShapeSettings compound;
    for (const heaps::Part& part : model)
        compound.AddShape(to_jolt(part.at.position), to_jolt(part.at.rotation) * standing(part), shape_of(part));
    return compound.Create().Get();
}

JPH::Ref<JPH::TwoBodyConstraintSettings> joint_of(const heaps::Link& link, const Transform& at) {
    const JPH::Vec3 anchor = to_jolt(at.to_world(link.anchor)),
                    axis = to_jolt(rotate(at.rotation, link.axis)).Normalized();
    const float least = JPH::DegreesToRadians(to_float(link.least)),
                greatest = JPH::DegreesToRadians(to_float(link.greatest));
    if (link.cone == 0) {
        auto* hinge = new JPH::HingeConstraintSettings;
        hinge->mPoint1 = hinge->mPoint2 = anchor;
        hinge->mHingeAxis1 = hinge->mHingeAxis2 = axis;
        hinge->mNormalAxis1 = hinge->mNormalAxis2 = axis.GetNormalizedPerpendicular();
        hinge->mLimitsMin = least;
        hinge->mLimitsMax = greatest;
        return hinge;
    }
    auto* ball = new JPH::SwingTwistConstraintSettings;
    ball->mPosition1 = ball->mPosition2 = anchor;
    ball->mTwistAxis1 = ball->mTwistAxis2 = axis;
    ball->mPlaneAxis1 = ball->mPlaneAxis2 = axis.GetNormalizedPerpendicular();
    ball->mNormalHalfConeAngle = ball->mPlaneHalfConeAngle = JPH::DegreesToRadians(to_float(link.cone));
    ball->mTwistMinAngle = least;
    ball->mTwistMaxAngle = greatest;
    return ball;
}

class JoltHeap : public Contender {
public:
    explicit JoltHeap(const heaps::Heap& heap) {
        std::vector<JPH::Ref<JPH::Shape>> shapes;
        shapes.reserve(heap.models.size());
        for (const auto& model : heap.models) shapes.push_back(shape_of(model));
        for (const heaps::Item& item : heap.items) {
            const auto& model = heap.models[item.model];
            const JPH::Quat rotation =
                to_jolt(item.at.rotation) * (model.size() == 1 ? standing(model.front()) : JPH::Quat::sIdentity());
            items_.push_back(bowl_.add_body(shapes[item.model], to_jolt(item.at.position), rotation.Normalized(),
                                            heaps::body_mass, /*may_sleep=*/false));
        }
        const JPH::Ref<JPH::GroupFilterTable> filter = new JPH::GroupFilterTable{static_cast<JPH::uint>(items_.size())};
        for (const heaps::Link& link : heap.links) {
            const std::array ends{static_cast<JPH::uint32>(link.item), static_cast<JPH::uint32>(link.to)};
            filter->DisableCollision(ends[0], ends[1]);
            for (const JPH::uint32 end : ends) bodies_.SetCollisionGroup(items_[end], {filter, 0, end});
            bowl_.physics().AddConstraint(
                bodies_.CreateConstraint(joint_of(link, heap.items[link.item].at), items_[link.to], items_[link.item]));
        }
        bowl_.optimise();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < heaps::ticks; ++tick) bowl_.update();
    }

    [[nodiscard]] Measures measures() const override {
        std::vector<JPH::Vec3> origins;
        int awake = 0;
        for (const JPH::BodyID item : items_) {
            origins.push_back(bodies_.GetPosition(item));
            awake += bodies_.IsActive(item) ? 1 : 0;
        }
        return heap_measures(origins, awake);
    }

private:
    JoltWorld bowl_{{}, heaps::bowl()};
    JPH::BodyInterface& bodies_ = bowl_.physics().GetBodyInterfaceNoLock();
    std::vector<JPH::BodyID> items_;
};

}  // namespace

std::unique_ptr<Contender> jolt_heap(const heaps::Heap& heap) { return std::make_unique<JoltHeap>(heap); }

}  // namespace fixstep::bench
