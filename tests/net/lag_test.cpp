// A player who aims at what is drawn, over a slow network.
#include <gmock/gmock.h>

#include <sstream>

#include <fixstep/core/math.hpp>
#include <fixstep/replay/player.hpp>
#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/hitbox_poses.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/lag.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/workloads/figure.hpp>

#include "netsim/trial.hpp"
#include "sim/stage.hpp"

namespace fixstep {
namespace {

/// Player 1 stands 12 m from player 2, who runs from side to side, crouches and jumps. Both are guests.
class ShootingGallery {
public:
    static constexpr std::int64_t first_shot = 180, shots = 200, ticks_between = 7;

    explicit ShootingGallery(bool compensates) : compensates_(compensates) {}

    /// Returns the hits on the head in the host's recording.
    int head_shots(const detail::Conditions& conditions) {
        detail::Trial trial{.settings{.ticks = first_shot + shots * ticks_between}, .conditions = conditions};
        trial.draw = [this](std::uint32_t player, Session& session) { draw(player, session); };
        const auto source = [this] { return [this](std::int64_t tick, Inputs& inputs) { give(tick, inputs); }; };
        const detail::TrialOutcome outcome = *detail::run_trial(RulesBuilder::standard(), rules_, source, trial);
        EXPECT_EQ(outcome.failure, "");
        const std::span bytes = std::as_bytes(std::span{outcome.recording});
        ReplayPlayer player =
            *ReplayPlayer::open(RulesBuilder::standard(), *Replay::from_bytes({bytes.begin(), bytes.end()}, ""));
        int hits = 0, fired = 0;
        while (player.world().tick() < *trial.settings.ticks && player.step()) {
            fired += static_cast<int>(player.world().events<Fired>().size());
            for (const Struck& hit : player.world().events<Struck>())
                hits += hit.hitbox == rules_.label("head") ? 1 : 0;
        }
        EXPECT_EQ(fired, shots);
        return hits;
    }

    /// Whether the drawn time has only ever gone on, and by no more than a tenth of a tick at once.
    bool was_smooth = true;

private:
    static Rules gallery() {
        Stage stage;
        Scene& scene = stage.scene;
        stage.floor();
        scene.singletons.with(Match{.max_lag = 0.5_fx});
        scene.add_prefab("gun").with(WeaponTuning{.interval = 0, .range = 100});
        InventoryTuning loadout;
        loadout.weapons.push_back({0});
        scene.add("shooter")
            .at({0, 0, 0.89_fx})
            .with(Character{.player = 1})
            .with(CharacterTuning{.aim = Aim::absolute})
            .with(loadout);
        AnimationStates states;
        states.states.push_back({.clip = scene.label("crouch_walk"), .when = Situation::crouched});
        scene.add("target")
            .at({12, 0, 0.89_fx}, facing(180))
            .with(Character{.player = 2})
            .with(CharacterTuning{.acceleration = 60, .braking = 60})
            .with(Skeleton{scene.add_skeleton(workloads::figure::skeleton(false))})
            .with(AnimationTuning{scene.label("run")})
            .with(states)
            .with(workloads::figure::hitboxes(scene));
        return *stage.builder.build(scene);
    }

    void draw(std::uint32_t player, Session& session) {
        const Session::ConfirmedView shown = player == 1 ? session.confirmed_view() : Session::ConfirmedView{};
        if (shown.before == nullptr) return;
        const auto head_in = [&](const World* world) {
            return hitboxes_in_world(*world, rules_.entity("target"))[3].position;
        };
        const Vec3 head = head_in(shown.before) + (head_in(shown.after) - head_in(shown.before)) * shown.share;
        way_ = head - view(*session.local_view(), rules_.entity("shooter"))->position;
        const Fixed advance = shown.before->tick() - drawn_tick_ + shown.share - drawn_share_;
        was_smooth = was_smooth && (drawn_tick_ < 60 || (advance >= 0 && advance < 0.1_fx));
        drawn_tick_ = shown.before->tick();
        drawn_share_ = shown.share;
    }

    void give(std::int64_t tick, Inputs& inputs) const {
        const bool fires = tick >= first_shot && (tick - first_shot) % ticks_between == 0;
        inputs.set(1, Controls{.yaw = to_degrees(atan2(-way_.y, way_.x)),
                               .pitch = to_degrees(atan2(way_.z, length({way_.x, way_.y, 0}))),
                               .fire = fires});
        inputs.set(1, fires && compensates_ ? LagCompensation::of(tick, drawn_tick_, drawn_share_) : LagCompensation{});
        Random random{static_cast<std::uint64_t>(tick / 17)};
        Controls dodge{.right = random.below(2) == 0 ? 1 : -1};
        dodge.crouch = random.below(4) == 0;
        dodge.jump = random.below(8) == 0;
        inputs.set(2, dodge);
    }

    bool compensates_;
    Rules rules_ = gallery();
    Vec3 way_{1, 0, 0};
    std::int64_t drawn_tick_ = 0;
    Fixed drawn_share_;
};

TEST(LagCompensation, MakesAShotAtTheDrawnHeadHitIt) {
    using namespace std::chrono_literals;
    const detail::Conditions slow{.latency = 100ms, .jitter = 10ms, .loss = 0.02_fx};
    ShootingGallery with{true};
    const int hits = with.head_shots(slow), plain_hits = ShootingGallery{false}.head_shots(slow);
    RecordProperty("with", hits);
    RecordProperty("without", plain_hits);
    EXPECT_GE(hits, ShootingGallery::shots * 99 / 100);
    EXPECT_LT(plain_hits, ShootingGallery::shots / 4);
    EXPECT_TRUE(with.was_smooth);
}

}  // namespace
}  // namespace fixstep
