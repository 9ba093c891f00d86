// The loop of a Walk. The file of each instruction set includes this after its own crossed_lanes, so that the loop is
// compiled for that instruction set with crossed_lanes inlined.

inline std::uint32_t next_item(Walk& walk) {
    std::size_t size = walk.size;
    while (size > 0) {
        Walk::Entry entry = walk.stack[--size];
        if (entry.enter > walk.limit) continue;
        // Down through the nearest child, leaving the others on the stack with the nearest on top.
        unsigned found = 1;
        while ((entry.child & Node::item_bit) == 0) {
            const Node& node = walk.nodes[entry.child];
            alignas(32) std::array<std::int32_t, lanes> enter;
            found = crossed_lanes(node, *walk.probe, walk.limit, enter);
            if (found == 0) break;
            const auto lowest = [&] {
                const auto lane = static_cast<std::size_t>(std::countr_zero(found));
                return Walk::Entry{node.children[lane], enter[lane]};
            };
            entry = lowest();
            for (const std::size_t first = size; (found & (found - 1)) != 0;) {
                found &= found - 1;
                const Walk::Entry other = lowest();
                // No branch: which is nearer can't be predicted.
                const std::uint32_t swap = other.enter < entry.enter ? entry.child ^ other.child : 0;
                const Walk::Entry farther{other.child ^ swap, std::max(other.enter, entry.enter)};
                entry = {entry.child ^ swap, std::min(other.enter, entry.enter)};
                prefetch(walk.nodes + ((farther.child & Node::item_bit) != 0 ? 0 : farther.child));
                std::size_t place = size++;
                for (; place > first && walk.stack[place - 1].enter < farther.enter; --place)
                    walk.stack[place] = walk.stack[place - 1];
                walk.stack[place] = farther;
            }
        }
        if (found == 0) continue;
        walk.size = size;
        return entry.child & ~Node::item_bit;
    }
    walk.size = 0;
    return Walk::done;
}
