#include "bullet/world.hpp"
#include "gameplay.hpp"

namespace fixstep::bench {
namespace {

namespace heaps = workloads::heaps;

class BulletHeap : public Contender {
public:
    explicit BulletHeap(const heaps::Heap& heap) {
        std::vector<btCollisionShape*> shapes;
        shapes.reserve(heap.models.size());
        for (const auto& model : heap.models) shapes.push_back(&shape_of(model));
        for (const heaps::Item& item : heap.items) {
            items_.push_back(&bowl_.add_body(*shapes[item.model], item.at, heaps::body_mass));
            items_.back()->setActivationState(DISABLE_DEACTIVATION);
        }
        for (const heaps::Link& link : heap.links) join(link, heap.items[link.item].at);
        bowl_.optimise();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < heaps::ticks; ++tick) bowl_.update();
    }

    [[nodiscard]] Measures measures() const override {
        std::vector<btVector3> origins;
        int awake = 0;
        for (const btRigidBody* item : items_) {
            origins.push_back(item->getCenterOfMassPosition());
            awake += item->isActive() ? 1 : 0;
        }
        return heap_measures(origins, awake);
    }

private:
    btCollisionShape& shape_of(const heaps::Part& part) {
        const Collider& collider = part.collider;
        const float radius = to_float(collider.radius), height = to_float(collider.height);
        if (collider.shape == ShapeKind::sphere) return bowl_.make_shape<btSphereShape>(radius);
        if (collider.shape == ShapeKind::capsule) return bowl_.make_shape<btCapsuleShapeZ>(radius, height - 2 * radius);
        if (collider.shape == ShapeKind::cylinder)
            return bowl_.make_shape<btCylinderShapeZ>(btVector3{radius, radius, height / 2});
        if (collider.shape == ShapeKind::box) return bowl_.make_shape<btBoxShape>(to_bullet(half(collider.size)));
        auto& hull = bowl_.make_shape<btConvexHullShape>();
        // Its margin lies outside the points, and by default would add 8 cm to each rock.
        hull.setMargin(0.005F);
        for (const Vec3& point : part.points) hull.addPoint(to_bullet(point));
        return hull;
    }

    btCollisionShape& shape_of(const std::vector<heaps::Part>& model) {
        if (model.size() == 1) return shape_of(model.front());
        auto& compound = bowl_.make_shape<btCompoundShape>();
        for (const heaps::Part& part : model) compound.addChildShape(to_bullet(part.at), &shape_of(part));
        return compound;
    }

    /// A hinge turns about the Z of its frames, and a cone opens along their X.
    void join(const heaps::Link& link, const Transform& at) {
        const Vec3 own_axis = link.cone == 0 ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
        const btTransform frame = to_bullet(at * Transform{link.anchor, Quat::between(own_axis, link.axis)});
        btRigidBody &to = *items_[link.to], &item = *items_[link.item];
        const btTransform on_to = to.getWorldTransform().inverse() * frame,
                          on_item = item.getWorldTransform().inverse() * frame;
        const float cone = btRadians(to_float(link.cone)), greatest = btRadians(to_float(link.greatest));
        if (link.cone == 0) {
            auto hinge = std::make_unique<btHingeConstraint>(item, to, on_item, on_to);
            hinge->setLimit(btRadians(to_float(link.least)), greatest);
            joints_.push_back(std::move(hinge));
        } else {
            auto ball = std::make_unique<btConeTwistConstraint>(to, item, on_to, on_item);
            ball->setLimit(cone, cone, greatest);
            joints_.push_back(std::move(ball));
        }
        bowl_.physics().addConstraint(joints_.back().get(), /*disableCollisionsBetweenLinkedBodies=*/true);
    }

    std::vector<std::unique_ptr<btTypedConstraint>> joints_;
    BulletWorld bowl_{{}, heaps::bowl()};
    std::vector<btRigidBody*> items_;
};

}  // namespace

std::unique_ptr<Contender> bullet_heap(const heaps::Heap& heap) { return std::make_unique<BulletHeap>(heap); }

}  // namespace fixstep::bench
