// The loop of a Walk. Each instruction set includes it after its own overlapping_lanes and crossed_lanes, so that it
// is compiled for that set and they are inlined.

inline void push_overlapping(Walk& walk, const Node& node, std::size_t& size) {
    for (unsigned found = overlapping_lanes(node, *walk.probe); found != 0; found &= found - 1) {
        walk.stack[size++] = {node.children[static_cast<std::size_t>(std::countr_zero(found))], 0};
    }
}

/// Leaves the nearest on top.
inline void push_crossed(Walk& walk, const Node& node, std::size_t& size) {
    alignas(32) std::array<std::int32_t, lanes> enter;
    const std::size_t first = size;
    for (unsigned found = crossed_lanes(node, *walk.probe, walk.limit, enter); found != 0; found &= found - 1) {
        const auto lane = static_cast<std::size_t>(std::countr_zero(found));
        std::size_t place = size++;
        for (; place > first && walk.stack[place - 1].enter < enter[lane]; --place) {
            walk.stack[place] = walk.stack[place - 1];
        }
        walk.stack[place] = {node.children[lane], enter[lane]};
    }
}

inline std::uint32_t next_item(Walk& walk) {
    for (std::size_t size = walk.size; size > 0;) {
        const Walk::Entry entry = walk.stack[--size];
        if (entry.enter > walk.limit) continue;
        if ((entry.child & Node::item_bit) != 0) {
            walk.size = size;
            return entry.child & ~Node::item_bit;
        }
        if (walk.probe->has_slabs) {
            push_crossed(walk, walk.nodes[entry.child], size);
        } else {
            push_overlapping(walk, walk.nodes[entry.child], size);
        }
    }
    walk.size = 0;
    return Walk::done;
}
