#pragma once

#include <string>

#include "file/replay_file.hpp"

namespace fixstep::detail {

/// Returns a replay's command as JSON, in the form of an input log's payload.
std::string payload_json(const ReplayFile& file, const PlayerInput::Command& command);

}  // namespace fixstep::detail
