// An input is a saved state, as keyframes and peers have it, of one of the subjects, which its digest names.
#include <fixstep/replay/outputs.hpp>

#include <fixstep/sim/internal/glossary.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/internal/stored_rows.hpp>
#include "fuzz/games.hpp"
#include "fuzz/mutations.hpp"

namespace fixstep::fuzz {
namespace {

using detail::Table;
constexpr std::size_t snapshot_start = 16;

const Rules& rules_named_in(std::span<const std::byte> snapshot) {
    detail::ByteReader in{snapshot};
    in.u64();
    const std::uint64_t digest = in.u64();
    for (const Subject& subject : subjects()) {
        if (subject.rules.digest() == digest) return subject.rules;
    }
    return subjects().front().rules;
}

bool run_snapshot(std::span<const std::byte> input) {
    const Rules& rules = rules_named_in(input);
    const Result<Snapshot> snapshot = detail::SavedState::from_bytes(rules, input);
    if (!snapshot) return false;
    World world{rules, {.search = input.size() % 3 == 0 ? Search::scalar : Search::fastest}};
    require(world.restore(*snapshot), "a snapshot that was checked can be restored");
    Snapshot again;
    world.save(again);
    require(bytes_of(detail::SavedState::bytes(again)) == bytes_of(input), "a state has one form");
    play_on(world);
    return true;
}

std::vector<Bytes> snapshot_seeds() {
    std::vector<Bytes> seeds;
    for (const Subject& subject : subjects()) {
        World world{subject.rules};
        Inputs inputs{subject.rules};
        Snapshot state;
        for (InputLog::Cursor cursor{subject.log}; world.tick() < 100; world.step(inputs)) {
            cursor.apply(world.tick(), inputs);
            world.save(state);
            if (world.tick() % 30 == 0) seeds.push_back(bytes_of(detail::SavedState::bytes(state)));
        }
    }
    return seeds;
}

/// A snapshot taken apart, with no check of what its rows hold.
class Forgery {
public:
    explicit Forgery(const Rules& rules) : rules_(rules) {
        const World world{rules};
        for (std::size_t id = 0; id < rules.tables().size(); ++id) {
            tables_.emplace_back(detail::stored_layout(rules.tables()[id]), world.tables()[id].capacity());
            digests_.push_back(detail::layout_digest(rules.tables()[id]));
        }
    }

    bool read(std::span<const std::byte> snapshot) {
        detail::ByteReader in{snapshot};
        start_ = bytes_of(in.raw(snapshot_start));
        for (std::uint64_t digest = in.u64(); digest != 0; digest = in.u64()) {
            const auto found = std::find(digests_.begin(), digests_.end(), digest);
            if (found == digests_.end()) return false;
            used_.push_back(static_cast<std::size_t>(found - digests_.begin()));
            if (!tables_[used_.back()].load(in)) return false;
        }
        return in.ok() && !used_.empty();
    }

    void mutate(Random& random) {
        const std::size_t id = one_in(random, 6) ? random.below(tables_.size()) : any_of(random, used_);
        const TableInfo& info = rules_.tables()[id];
        Table& table = tables_[id];
        if (!is_state(info.role)) return;
        const std::uint32_t index = any_row(table, random);
        if (index == Table::none || one_in(random, 8)) return add_row(id, index, random);
        if (one_in(random, 12)) return table.erase(info.role == Role::list ? table.size() - 1 : index);
        if (one_in(random, 12)) return table.enable(index, !table.is_enabled(index));
        if (info.type().tuning) return add_row(id, index, random);
        mutate_value(info.type(), table.row(index), random, one_in(random, 3));
    }

    [[nodiscard]] Bytes write() const {
        Bytes bytes = start_;
        for (std::size_t id = 0; id < tables_.size(); ++id) {
            if (tables_[id].size() == 0) continue;
            detail::ByteWriter{bytes}.u64(digests_[id]);
            bytes.resize(bytes.size() + tables_[id].saved_size());
            tables_[id].save(&*(bytes.end() - static_cast<std::ptrdiff_t>(tables_[id].saved_size())));
        }
        detail::ByteWriter{bytes}.u64(0);
        return bytes;
    }

private:
    static std::uint32_t any_row(const Table& table, Random& random) {
        std::uint32_t index = table.next(0);
        for (std::uint64_t skips = random.below(table.size()); skips > 0; --skips) index = table.next(index + 1);
        return index;
    }

    /// A copy of the row `model`, or else the defaults, in place of another or as one more.
    void add_row(std::size_t id, std::uint32_t model, Random& random) {
        const TableInfo& info = rules_.tables()[id];
        Table& table = tables_[id];
        const std::uint32_t index = info.role == Role::component
                                        ? any_row(tables_[rules_.table(Role::component, "identity").index], random)
                                        : table.size();
        if (index >= table.capacity()) return;
        const auto tuning = static_cast<std::uint32_t>(
            random.below(rules_.values({static_cast<std::uint32_t>(id)}).size() / std::max(info.type().size, 1U)));
        const void* row = model != Table::none ? table.row(model) : info.type().defaults;
        table.put(index, info.type().tuning ? &tuning : row);
    }

    const Rules& rules_;
    std::vector<std::uint64_t> digests_;
    std::vector<Table> tables_;
    std::vector<std::size_t> used_;
    Bytes start_;
};

void mutate_snapshot(Bytes& input, Random& random, const Scramble& scramble) {
    if (one_in(random, 8)) return scramble(input);
    Forgery forgery{rules_named_in(input)};
    if (!forgery.read(input)) return scramble(input);
    for (std::uint64_t changes = 1 + random.below(6); changes > 0; --changes) forgery.mutate(random);
    input = forgery.write();
}

}  // namespace

const Target snapshots{"snapshot", run_snapshot, snapshot_seeds, mutate_snapshot};

}  // namespace fixstep::fuzz
