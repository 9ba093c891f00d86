// What a skeleton and its animation must be, in a scene and when a game sets them.
#include <fixstep/core/format.hpp>

#include "animation/animation.hpp"
#include "geometry/pieces.hpp"

namespace fixstep::detail {
namespace {

/// Seconds by which a marker may lie beyond its clip, whose duration a file has rounded.
constexpr Fixed duration_slack = 0.001_fx;

/// `text` outlives the world. In a scene's error, `name` follows it.
struct AnimationFault {
    std::string_view text{};
    Label name{};
};

constexpr std::string_view no_clip = "its skeleton has no such clip", no_joint = "its skeleton has no such joint",
                           too_late = "a marker lies beyond the end of its clip";

AnimationFault fault_in(const Rules& rules, const Rig* /*rig*/, const Skeleton& skeleton) {
    const Rig* rig = rig_of(rules, &skeleton);
    if (rig == nullptr) return {R"(a skeleton needs a "file")"};
    if (!is_unit(skeleton.rotation)) return {"a skeleton's rotation must be of length 1"};
    for (std::uint32_t joint = 0; joint < rig->joints().size(); ++joint) {
        const std::uint32_t parent = rig->joints()[joint].parent;
        const Fixed bone = rig->reach(joint) - (parent != no_index ? rig->reach(parent) : 0);
        if (stretched(bone, skeleton.scale) > limits::bone)
            return {"a joint may be at most 1,000 m from its parent, after scaling"};
    }
    return skeleton.root && rig->joint(skeleton.root) == no_index ? AnimationFault{no_joint, skeleton.root}
                                                                  : AnimationFault{};
}

AnimationFault fault_in(const Rules& /*rules*/, const Rig* rig, const AnimationTuning& tuning) {
    return tuning.clip && rig->clip(tuning.clip) == nullptr ? AnimationFault{no_clip, tuning.clip} : AnimationFault{};
}

AnimationFault fault_in(const Rules& rules, const Rig* rig, const AnimationState& state) {
    if (!state.clip && state.blend.empty()) return {R"(each state needs a "clip" or a "blend")"};
    if (state.clip && !state.blend.empty()) return {R"(a state has a "clip" or a "blend", and not both)", state.clip};
    if (state.clip && state.by != BlendBy::parameters) return {R"(only a state with a "blend" has "by")", state.clip};
    if (state.clip && rig->clip(state.clip) == nullptr) return {no_clip, state.clip};
    for (const BlendPoint& point : state.blend) {
        const auto is_there = [&](const BlendPoint& other) {
            return max(abs(other.x - point.x), abs(other.y - point.y)) < 0.001_fx;
        };
        if (rig->clip(point.clip) == nullptr) return {no_clip, point.clip};
        if (point.y != 0 && (state.by == BlendBy::speed || state.by == BlendBy::pitch))
            return {R"(a blend by speed or pitch has no "y")", point.clip};
        if (std::count_if(state.blend.begin(), state.blend.end(), is_there) > 1)
            return {R"(each clip of a blend needs an "x" or a "y" of its own)", point.clip};
    }
    if (state.root_motion && state.layer != 0) return {"only layer 0 gives root motion"};
    if (state.min_speed > state.max_speed) return {"a state's min_speed cannot be more than its max_speed"};
    if (!state.on) return {};
    const TableId event = rules.table(Role::event, rules.names(Label::names)[state.on.index]);
    const Leaf* subject = event ? rules.table(event).layout.find("entity") : nullptr;
    if (subject == nullptr || subject->type->kind != Kind::entity)
        return {R"("on" must be a type of event that has an "entity")", state.on};
    return {};
}

AnimationFault fault_in(const Rules& /*rules*/, const Rig* rig, const AnimationLayer& layer) {
    for (const Label joint : layer.mask) {
        if (rig->joint(joint) == no_index) return {no_joint, joint};
    }
    return {};
}

AnimationFault fault_in(const Rules& /*rules*/, const Rig* rig, const Marker& marker) {
    const Rig::Clip* clip = rig->clip(marker.clip);
    if (clip == nullptr) return {marker.clip ? no_clip : R"(each marker needs a "clip")", marker.clip};
    if (max(marker.at, marker.until) > clip->duration + duration_slack) return {too_late, marker.clip};
    if (marker.hitbox)
        return {marker.until < marker.at ? R"(a marker with a "hitbox" needs an "until" after "at")" : ""};
    const bool hurts = marker.damage != 0 || marker.push != 0 || marker.until != 0;
    return {hurts ? R"(a marker that hurts needs a "hitbox")" : ""};
}

template <class Item, std::size_t Capacity>
AnimationFault fault_in(const Rules& rules, const Rig* rig, const List<Item, Capacity>& items) {
    for (const Item& item : items) {
        if (const AnimationFault fault = fault_in(rules, rig, item); !fault.text.empty()) return fault;
    }
    return {};
}

AnimationFault fault_in(const Rules& rules, const Rig* rig, const AnimationStates& all) {
    for (const AnimationState& state : all.states) {
        for (const AnimationState* above = all.states.begin(); above != &state; ++above) {
            if (state.name && above->name == state.name) return {"two states have one name", state.name};
            const bool always_holds = above->when == Situation::always && !above->on && above->min_speed == 0 &&
                                      above->max_speed == limits::speed;
            if (always_holds && above->layer == state.layer && !state.name && state.when != Situation::never)
                return {"a state can never play, since one above it always holds", state.clip};
        }
    }
    return fault_in(rules, rig, all.states);
}
AnimationFault fault_in(const Rules& rules, const Rig* rig, const AnimationLayers& all) {
    return fault_in(rules, rig, all.layers);
}
AnimationFault fault_in(const Rules& rules, const Rig* rig, const AnimationMarkers& all) {
    return fault_in(rules, rig, all.markers);
}

template <Declared T>
AnimationFault fault_with(const Rules& rules, const Skeleton* skeleton, const T& value) {
    const Rig* rig = rig_of(rules, skeleton);
    if (rig == nullptr && !std::is_same_v<T, Skeleton>) return {R"(an animation needs a "skeleton" with a "file")"};
    return fault_in(rules, rig, value);
}

/// Helps with a name that the file lacks, or with a marker that is too late.
std::string hint_for(const Loading& loading, const AnimationFault& fault, std::string_view name) {
    constexpr std::size_t most_listed = 100;
    const Skeleton& skeleton = *loading.blueprint.find<Skeleton>();
    if (fault.text == too_late)
        return formatted(", which lasts {} s",
                         to_string(rig_of(*loading.rules, &skeleton)->clip(fault.name)->duration));
    if (fault.text != no_clip && fault.text != no_joint) return "";
    const SkeletonData& whole = loading.scene->skeletons[skeleton.file.index];
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < (fault.text == no_clip ? whole.clips.size() : whole.joints.size()); ++i)
        known.emplace_back(fault.text == no_clip ? whole.clips[i].name : whole.joints[i].name);
    std::string hint = suggestion(name, known);
    if (!hint.empty()) return hint;
    for (std::size_t i = 0; i < std::min(known.size(), most_listed); ++i)
        hint += (i == 0 ? "; it has " : ", ") + in_quotes(known[i]);
    return known.size() > most_listed ? hint + " and more" : hint;
}

template <Declared T>
void check_animation_part(RulesBuilder& builder, const char* key) {
    builder.on_load<T>([key](Loading& loading) {
        const AnimationFault fault =
            fault_with(*loading.rules, loading.blueprint.find<Skeleton>(), *loading.blueprint.find<T>());
        if (fault.name) {
            const std::string& name = loading.rules->names(Label::names)[fault.name.index];
            loading.refuse(key, formatted("{}: {}{}", fault.text, in_quotes(name), hint_for(loading, fault, name)));
        } else if (!fault.text.empty()) {
            loading.refuse(key, std::string{fault.text});
        }
        if (!std::is_same_v<T, Skeleton>) loading.blueprint.part(type_of<Animation>);
    });
    builder.can_set<T>([](const World& world, Entity entity, const T& value) {
        return fault_with(world.rules(), world.find<Skeleton>(entity), value).text;
    });
}

void begin_playing(Loading& loading) {
    Blueprint& own = loading.blueprint;
    const Rig* rig = rig_of(*loading.rules, own.find<Skeleton>());
    if (rig == nullptr) return;
    const Puppet puppet{own.find<Skeleton>(), rig, own.find<AnimationStates>(), own.find<AnimationLayers>(),
                        loading.settings.tick_rate};
    own.with(first_animation(puppet, *own.find<AnimationTuning>(), *own.find<Animation>()));
}

}  // namespace

void add_animation_checks(RulesBuilder& builder) {
    builder.on_load<Animation>(begin_playing);
    check_animation_part<AnimationMarkers>(builder, "animation.markers");
    check_animation_part<AnimationLayers>(builder, "animation.layers");
    check_animation_part<AnimationStates>(builder, "animation.states");
    check_animation_part<AnimationTuning>(builder, "animation.clip");
    check_animation_part<Skeleton>(builder, "skeleton");
    builder.brings<AnimationStates, Animation>().brings<AnimationMarkers, Animation>();
    builder.can_hold<Skeleton>(
        [](const Rules& rules, const Skeleton& skeleton) { return fault_in(rules, nullptr, skeleton).text; });
}

}  // namespace fixstep::detail
