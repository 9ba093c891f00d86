#pragma once

#include <string>

#include "file/replay_file.hpp"

namespace fixstep::detail {

/// A command of a replay as the payload of an input log.
std::string payload_json(const ReplayFile& file, const PlayerInput::Command& command);

}  // namespace fixstep::detail
