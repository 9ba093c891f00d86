#include "timeline/timeline.hpp"

#include <fixstep/sim/connection.hpp>

#include "desync/probe.hpp"

namespace fixstep::detail {
namespace {

constexpr std::size_t most_spare_frames = 64;

void find_not_held(const Type& type, std::uint32_t offset, std::vector<std::uint32_t>& bytes) {
    for (const Field& field : type.fields) {
        if (!field.predicted_as_zero) find_not_held(*field.type, offset + field.offset, bytes);
        for (std::uint32_t i = 0; field.predicted_as_zero && i < field.type->size; ++i)
            bytes.push_back(offset + field.offset + i);
    }
    for (std::uint32_t i = 0; i < type.count; ++i)
        find_not_held(*type.item, offset + type.items_offset() + i * type.item->size, bytes);
}

}  // namespace

Timeline::Timeline(World first)
    : world_(std::make_unique<World>(std::move(first))),
      inputs_(world_->rules()),
      schema_(rules().tables()),
      bridge_(schema_, rules()),
      absent_(schema_.neutral),
      slots_(players(), Slot{head(), head(), schema_.neutral.held}),
      agreed_(head()) {
    std::uint32_t offset = 0;
    for (const TableInfo* input : schema_.inputs) {
        find_not_held(input->type(), offset, bytes_not_held_);
        if (input->type().name == type_of<Connection>.name) absent_byte_ = offset;
        offset += input->type().size;
    }
    if (absent_byte_) absent_.held[*absent_byte_] = std::byte{1};
    keep_state(base_);
}

std::int64_t Timeline::complete() const {
    std::int64_t least = INT64_MAX;
    for (const Slot& slot : slots_) least = std::min(least, slot.known);
    return least;
}

void Timeline::keep_state(Frame& frame) const {
    world_->save(frame.state);
    frame.hash = world_->hash();
}

Frame& Timeline::reach(std::int64_t tick) {
    while (agreed_ + std::ssize(frames_) <= tick) {
        if (spares_.empty()) spares_.emplace_back();
        frames_.push_back(std::move(spares_.back()));
        spares_.pop_back();
        frames_.back().inputs.resize(players());
    }
    return frames_[static_cast<std::size_t>(tick - agreed_)];
}

Result<> Timeline::vet(std::uint32_t player, const PlayerInput& input, std::size_t other_command_bytes) {
    if (slots_[player].command_bytes + other_command_bytes + command_bytes(input.commands) >
        most_waiting_command_bytes) {
        return Error::of("has more commands than can wait to be agreed");
    }
    if (says_absent(input) && input != absent_) return Error::of("is of a player who is absent, and is not neutral");
    inputs_.clear_commands();
    return bridge_.give(input, player, inputs_);
}

void Timeline::put(std::uint32_t player, std::int64_t tick, const PlayerInput& input) {
    PlayerInput& place = reach(tick).inputs[player];
    if (tick < head() && place != input) first_wrong_ = std::min(first_wrong_, tick);
    place = input;
}

void Timeline::add(std::uint32_t player, const PlayerInput& input) {
    Slot& slot = slots_[player];
    put(player, slot.known++, input);
    slot.held = input.held;
    slot.command_bytes += command_bytes(input.commands);
}

// Commands are left out until the host makes the input final, because the host may move them to a later tick.
void Timeline::propose(std::uint32_t player, std::int64_t tick, const PlayerInput& input) {
    if (tick >= known(player)) put(player, tick, {input.held, {}});
    slots_[player].proposed = tick + 1;
}

void Timeline::predict(std::span<const std::byte> held, PlayerInput& input) const {
    input.held.assign(held.begin(), held.end());
    for (const std::uint32_t byte : bytes_not_held_) input.held[byte] = schema_.neutral.held[byte];
    input.commands.clear();
}

const Inputs& Timeline::inputs_for(std::int64_t tick) {
    Frame& frame = reach(tick);
    for (std::uint32_t player = 0; player < slots_.size(); ++player) {
        const Slot& slot = slots_[player];
        if (tick >= std::max(slot.known, slot.proposed)) predict(slot.held, frame.inputs[player]);
    }
    require(static_cast<bool>(bridge_.give_all(frame.inputs, inputs_)), "an input was vetted as it came");
    return inputs_;
}

void Timeline::roll_back(std::int64_t latest) {
    require(world_->restore(leading_to(std::min(first_wrong_, latest)).state), "a frame's state is of its own rules");
    first_wrong_ = INT64_MAX;
}

void Timeline::step() {
    Frame& frame = reach(head());
    step_other(*world_);
    keep_state(frame);
}

void Timeline::step_other(World& other) { other.step(inputs_for(other.tick())); }

std::vector<std::uint64_t> Timeline::probe() {
    const Snapshot& latest = leading_to(head()).state;
    require(world_->restore(base_.state), "a frame's state is of its own rules");
    std::vector<std::uint64_t> digests = probe_step(*world_, inputs_for(agreed_));
    require(world_->restore(latest), "a frame's state is of its own rules");
    return digests;
}

void Timeline::agree() {
    std::swap(base_, frames_.front());
    for (std::uint32_t player = 0; player < slots_.size(); ++player)
        slots_[player].command_bytes -= command_bytes(base_.inputs[player].commands);
    if (spares_.size() < most_spare_frames) spares_.push_back(std::move(frames_.front()));
    frames_.pop_front();
    ++agreed_;
}

void Timeline::restart(std::unique_ptr<World> fresh) {
    world_ = std::move(fresh);
    keep_state(frames_.front());
    first_wrong_ = INT64_MAX;
}

}  // namespace fixstep::detail
