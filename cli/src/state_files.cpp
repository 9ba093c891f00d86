#include "state_files.hpp"

#include <utility>

namespace fixstep::cli {

void StateFileOptions::add_to(Command& command) {
    command.path("--hashes", hashes, "Write each state's tick and hash");
    command.path("--events", events, "Write the events, as JSON Lines");
    const Option traced = command.path("--trace", trace, "Write poses and velocities, as CSV");
    command.words("--watch", "FIELD", watch, "Add fields to the trace, with commas between them").needs(traced);
}

Result<> StateFiles::prepare(const Rules& rules) {
    Result<Trace> made = Trace::make(rules, watch_);
    if (!made) return made.error();
    columns_ = std::move(*made);
    return {};
}

Result<> StateFiles::write(const World& world) {
    if (events.wanted()) write_events(events.stream, world);
    if (Result<> status = events.status(); !status || !trace.wanted()) return status;
    if (!std::exchange(has_header_, true)) columns_->write_header(trace.stream);
    columns_->write(trace.stream, world);
    return trace.status();
}

}  // namespace fixstep::cli
