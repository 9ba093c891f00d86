// Chooses what each layer of an animation plays, from what has happened in this tick.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/health.hpp>

#include "animation/animation.hpp"
#include "gameplay/acting/acting.hpp"
#include "motion/attachments.hpp"

namespace fixstep::detail {
namespace {

/// The labels of each type of event that has an entity, with and without "fixstep.", and where in the event that is.
struct EventLabels {
    static constexpr std::string_view name = "fixstep.event_labels";
    std::vector<std::tuple<Label, Label, std::uint32_t>> by_table;
};

std::shared_ptr<const EventLabels> label_events(const Baking& baking) {
    if (baking.rules.baked<Rigs>() == nullptr) return nullptr;
    EventLabels labels;
    for (const TableInfo& table : baking.rules.tables()) {
        const Leaf* subject = table.role == Role::event ? table.layout.find("entity") : nullptr;
        const bool has_subject = subject != nullptr && subject->type->kind == Kind::entity;
        const Label own = baking.rules.label(table.name()), full = baking.rules.label(table.type().name);
        labels.by_table.emplace_back(has_subject ? own : Label{}, has_subject ? full : Label{},
                                     has_subject ? subject->offset : 0);
    }
    return std::make_shared<const EventLabels>(std::move(labels));
}

/// By entity, a bit for each of its states whose event has happened. All are 0 outside the system.
struct Cues {
    static constexpr std::string_view name = "fixstep.cues";
    explicit Cues(const World& world) : bits(world.rules().settings().capacity) {}

    std::vector<std::uint32_t> bits;
};

template <class Visit>
void for_each_cue(const World& world, Visit visit) {
    const EventLabels& labels = *world.rules().baked<EventLabels>();
    for (const World::Event& event : world.all_events()) {
        const auto [own, full, offset] = labels.by_table[event.table.index];
        if (!own && !full) continue;
        const Entity entity = *row_as<Entity>(event.row + offset);
        if (is_static(entity) || world.find<AnimationStates>(entity) == nullptr) continue;
        if (own) visit(entity, own);
        if (full) visit(entity, full);
    }
}

class StateChooser {
public:
    StateChooser(const World& world, Entity entity, const Puppet& puppet, Animation& animation, std::uint32_t cues)
        : world_(world), entity_(entity), puppet_(puppet), animation_(animation), cues_(cues) {}

    /// Returns whether the pose may have changed at once.
    bool run() {
        std::uint32_t layers = 1;
        for (const Playback& playback : animation_.playing) layers |= 1U << playback.layer % animation_layers;
        for (const AnimationState& state : states()) layers |= 1U << state.layer;
        for (std::uint32_t layer = 0; layer < animation_layers; ++layer) {
            if ((layers >> layer & 1) != 0) choose(layer);
        }
        return has_cut_;
    }

private:
    [[nodiscard]] std::span<const AnimationState> states() const {
        if (puppet_.states == nullptr) return {};
        return {puppet_.states->states.begin(), puppet_.states->states.size()};
    }

    [[nodiscard]] bool is_in(Situation situation) const {
        if (situation <= Situation::never) return situation == Situation::always;
        if (world_.find<Dead>(entity_) != nullptr) return situation == Situation::dead;
        const auto* character = world_.find<Character>(entity_);
        if (character == nullptr || situation == Situation::dead) return false;
        if (situation == Situation::crouched) return character->crouched;
        constexpr std::array modes{MovementMode::walking, MovementMode::falling, MovementMode::swimming,
                                   MovementMode::flying, MovementMode::climbing};
        return character->mode ==
               modes[static_cast<std::size_t>(situation) - static_cast<std::size_t>(Situation::walking)];
    }

    [[nodiscard]] bool holds(const AnimationState& state) const {
        if (!is_in(state.when)) return false;
        if (state.min_speed == 0 && state.max_speed == limits::speed) return true;
        const Fixed speed = level_speed_of(world_, entity_, state);
        return speed >= state.min_speed && speed <= state.max_speed;
    }

    /// False if `play` has started it, or a game has changed the state since.
    [[nodiscard]] bool is_as_its_state(const Playback& playback) const {
        const AnimationState* state = puppet_.state_of(playback);
        return !playback.is_direct && state != nullptr && state->clip == playback.clip &&
               state->speed == playback.speed && state->root_motion == playback.root_motion &&
               (state->loop && !state->on) == playback.loop;
    }

    void choose(std::uint32_t layer) {
        const Playback* latest = latest_of(animation_, layer);
        if (latest != nullptr && latest->is_direct && (latest->hold || !has_ended(puppet_, *latest))) return;
        const std::uint8_t current = latest != nullptr && is_as_its_state(*latest) ? latest->state : Playback::no_state;
        for (std::uint8_t i = 0; i < states().size(); ++i) {
            const AnimationState& state = states()[i];
            if (state.layer != layer) continue;
            if (state.on && (cues_ >> i & 1) != 0 && holds(state)) return start(i, layer);
            if (state.on ? i == current && !has_ended(puppet_, *latest) : i == current && holds(state)) return;
            if (!state.on && holds(state)) return start(i, layer);
        }
        const auto& tuning = world_.find_or_default<AnimationTuning>(entity_);
        const Label clip = layer == 0 ? tuning.clip : Label{};
        if (latest == nullptr) return clip ? start(Playback::no_state, layer) : void();
        const bool is_playing_it =
            !latest->is_direct && latest->state == Playback::no_state && latest->clip == clip &&
            (!clip || (latest->loop == tuning.loop && latest->root_motion == tuning.root_motion));
        // With nothing else to play, layer 0 stays on the last frame of what has ended.
        if (!is_playing_it && (clip || layer != 0 || latest->loop)) start(Playback::no_state, layer);
    }

    void start(std::uint8_t state, std::uint32_t layer) {
        Playback playback = playback_of(puppet_, world_.find_or_default<AnimationTuning>(entity_), state, layer);
        steer_blend(world_, entity_, puppet_, playback);
        begin(animation_, playback);
        has_cut_ =
            has_cut_ || playback.fade == 0 || animation_.playing.size() == type_of<decltype(Animation::playing)>.count;
    }

    const World& world_;
    Entity entity_;
    const Puppet& puppet_;
    Animation& animation_;
    std::uint32_t cues_;
    bool has_cut_ = false;
};

void choose_states(World& world) {
    if (world.column<Animation>().size() == 0 || world.scratch<Cues>() == nullptr) return;
    std::vector<std::uint32_t>& cues = world.scratch<Cues>()->bits;
    for_each_cue(world, [&](Entity entity, Label label) {
        const auto& states = world.find<AnimationStates>(entity)->states;
        for (std::uint32_t i = 0; i < states.size(); ++i) cues[entity.index] |= states[i].on == label ? 1U << i : 0;
    });
    bool has_cut = false;
    for (auto [entity, animation] : world.each<Animation>()) {
        if (const std::optional<Puppet> puppet = Puppet::of(world, entity))
            has_cut = StateChooser{world, entity, *puppet, animation, cues[entity.index]}.run() || has_cut;
    }
    for_each_cue(world, [&](Entity entity, Label) { cues[entity.index] = 0; });
    if (!has_cut) return;
    for (auto [child, attachment] : world.each<Attachment>()) follow_parent(world, child);
}

}  // namespace

void add_state_machines(RulesBuilder& builder) {
    builder.bake(label_events).scratch<Cues>([](const Rules& rules) { return rules.baked<Rigs>() != nullptr; });
    builder.system(Phase::senses, "fixstep.animation_states", choose_states);
}

}  // namespace fixstep::detail
