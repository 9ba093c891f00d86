#include "text/input_csv.hpp"

#include <ostream>

#include <fixstep/replay/outputs.hpp>

#include <fixstep/core/format.hpp>
#include "file/tick_reader.hpp"
#include "text/csv_text.hpp"
#include "text/row_json.hpp"

namespace fixstep {
namespace detail {
namespace {

std::string payload_value(const ReplayFile& file, const Leaf& leaf, std::int64_t raw) {
    const Glossary& glossary = *file.preface.glossary;
    if (leaf.type->kind == Kind::name) return glossary.name(leaf.type->name, raw);
    if (leaf.type->kind == Kind::ticks) return to_string(Fixed{raw} / file.info.tick_rate);
    if (leaf.type->kind != Kind::entity) return leaf.format(raw);
    const std::string name = glossary.scene_name(entity_of_raw(raw));
    return name.empty() && raw != 0 ? "#" + leaf.format(raw) : name;
}

void append_held(std::string& csv, const InputSchema& schema, const PlayerInput& input) {
    for (const Leaf& leaf : schema.leaves) {
        const std::int64_t raw = leaf.read(input.held.data());
        csv += ',';
        if (leaf.type->kind == Kind::choice) {
            append_text(csv, leaf.format(raw));
        } else {
            csv += leaf.type->kind == Kind::boolean ? std::to_string(raw) : leaf.format(raw);
        }
    }
}

void append_rows(std::string& csv, const ReplayFile& file, const std::string& start, const PlayerInput& input,
                 bool has_changed) {
    const InputSchema& schema = *file.schema;
    if (has_changed) {
        append_held(csv += start, schema, input);
        csv += ",,\n";
    }
    for (const PlayerInput::Command& command : input.commands) {
        append_text(csv.append(start).append(schema.leaves.size() + 1, ','), schema.commands[command.kind]->name());
        append_text(csv += ',', payload_json(file, command));
        csv += '\n';
    }
}

}  // namespace

std::string payload_json(const ReplayFile& file, const PlayerInput::Command& command) {
    const RowJson::Format format = [&](const Leaf& leaf, const std::byte* row) {
        return payload_value(file, leaf, leaf.read(row));
    };
    return RowJson{file.schema->commands[command.kind]->layout, command.row.data(), format, false}.whole();
}

}  // namespace detail

Result<> write_inputs(std::ostream& out, const Replay& replay, const TickRange& range) {
    const Result<TickRange> whole = replay.resolve(range);
    if (!whole) return whole.error();
    const detail::ReplayFile& file = detail::ReplayFile::of(replay);
    std::string csv = "tick,player";
    for (const Leaf& leaf : file.schema->leaves) detail::append_text(csv += ',', leaf.path);
    out << csv << ",command,payload\n";

    detail::TickReader reader{file};
    std::vector held(file.info.players, file.schema->neutral.held);
    Result<> read = reader.seek(*whole->from);
    for (std::int64_t tick = *whole->from; read && out && tick < *whole->to; ++tick) {
        read = reader.advance();
        csv.clear();
        for (std::size_t player = 0; read && player < held.size(); ++player) {
            const detail::PlayerInput& input = reader.inputs()[player];
            const bool has_changed = input.held != held[player];
            if (has_changed) held[player] = input.held;
            detail::append_rows(csv, file, formatted("{},{}", tick, player), input, has_changed);
        }
        out << csv;
    }
    return read;
}

}  // namespace fixstep
