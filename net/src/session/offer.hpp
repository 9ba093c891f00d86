#pragma once

#include <fixstep/net/options.hpp>

#include "file/preface.hpp"

namespace fixstep::detail {

/// The rules of the match that a host offers, or what differs between that and the game and its options.
Result<Rules> accept_offer(const RulesBuilder& game, const JoinOptions& options, const Preface& offer,
                           std::span<const std::byte> setup);

}  // namespace fixstep::detail
