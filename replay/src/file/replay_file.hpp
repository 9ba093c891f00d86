#pragma once

#include "file/index.hpp"
#include "file/preface.hpp"
#include "inputs/schema.hpp"

namespace fixstep::detail {

/// The shared data behind a Replay handle.
struct ReplayFile {
    std::unique_ptr<const Source> source;
    Preface preface;
    std::unique_ptr<const InputSchema> schema;
    KeyframeIndex index;
    ReplayInfo info;

    static const ReplayFile& of(const Replay& replay) { return *replay.file_; }
    static Result<Replay> open(std::unique_ptr<const Source> source);

    /// Fails if the builder's game could not reproduce the replay.
    [[nodiscard]] Result<> expect_game(const RulesBuilder& builder) const;
    /// Fails unless the header's settings match these rules.
    [[nodiscard]] Result<> expect_settings(const Rules& rules) const;
};

}  // namespace fixstep::detail
