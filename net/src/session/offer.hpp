#pragma once

#include <fixstep/net/options.hpp>

#include "file/preface.hpp"

namespace fixstep::detail {

/// Returns the rules of the match that the host offers, or an error that says how it differs from `game` or `options`.
Result<Rules> accept_offer(const RulesBuilder& game, const JoinOptions& options, const Preface& offer,
                           std::span<const std::byte> setup);

}  // namespace fixstep::detail
