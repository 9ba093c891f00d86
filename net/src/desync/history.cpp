#include "desync/history.hpp"

#include <algorithm>
#include <utility>

namespace fixstep::detail {

void History::note_step(std::int64_t tick, std::uint64_t hash_before, std::span<const PlayerInput> inputs) {
    if (is_frozen_) return;
    Step step;
    if (steps_.size() == most_steps) {
        step = std::move(steps_.front());
        steps_.pop_front();
    }
    step.tick = tick;
    step.hash_before = hash_before;
    step.follows_restore = std::exchange(has_restored_, false);
    step.inputs.assign(inputs.begin(), inputs.end());
    steps_.push_back(std::move(step));
}

std::vector<std::byte> History::encode(const InputSchema& schema, std::int64_t last_tick) const {
    const auto end =
        std::find_if(steps_.rbegin(), steps_.rend(), [&](const Step& step) { return step.tick == last_tick; }).base();
    BitWriter out;
    std::vector<InputCoder> coders;
    for (auto step = steps_.begin(); step != end; ++step) {
        coders.resize(step->inputs.size(), InputCoder{schema});
        out.flag(true);
        out.number(static_cast<std::uint64_t>(step->tick));
        out.bits(step->hash_before, 64);
        out.flag(step->follows_restore);
        for (std::size_t player = 0; player < coders.size(); ++player) coders[player].write(out, step->inputs[player]);
    }
    return {out.bytes().begin(), out.bytes().end()};
}

History::Reader::Reader(const InputSchema& schema, std::uint32_t players, std::span<const std::byte> bytes)
    : bits_(bytes), coders_(players, InputCoder{schema}), step_{.inputs = std::vector<PlayerInput>(players)} {}

const History::Step* History::Reader::next() {
    if (count_++ >= most_steps || !bits_.flag()) return nullptr;
    step_.tick = static_cast<std::int64_t>(bits_.number());
    step_.hash_before = bits_.bits(64);
    step_.follows_restore = bits_.flag();
    for (std::size_t player = 0; player < coders_.size(); ++player) {
        if (!coders_[player].read(bits_, step_.inputs[player])) return nullptr;
    }
    return &step_;
}

}  // namespace fixstep::detail
