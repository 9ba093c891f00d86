#pragma once

#include "jolt/world.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/StateRecorder.h>

#include <cstring>

namespace fixstep::bench {

/// A saved state in a buffer that is used again, which is quicker than Jolt's own recorder on a string stream.
class JoltArchive final : public JPH::StateRecorder {
public:
    JoltArchive& for_saving() { return rewind(true); }
    JoltArchive& for_restoring() { return rewind(false); }
    [[nodiscard]] std::span<const std::byte> bytes() const { return std::span{buffer_}.first(at_); }

    void world(JoltWorld& world) {
        static const WithoutStatics filter;
        if (is_saving_) return world.physics().SaveState(*this, JPH::EStateRecorderState::All, &filter);
        require(world.physics().RestoreState(*this), "Jolt takes its own state");
    }
    void character(JPH::CharacterVirtual& character) {
        is_saving_ ? character.SaveState(*this) : character.RestoreState(*this);
    }
    template <class T>
    void plain(T& value) {
        is_saving_ ? WriteBytes(&value, sizeof value) : ReadBytes(&value, sizeof value);
    }

    void WriteBytes(const void* data, std::size_t size) override {
        if (at_ + size > buffer_.size()) buffer_.resize(2 * (at_ + size));
        std::memcpy(buffer_.data() + at_, data, size);
        at_ += size;
    }
    void ReadBytes(void* data, std::size_t size) override {
        std::memcpy(data, buffer_.data() + at_, size);
        at_ += size;
    }
    [[nodiscard]] bool IsEOF() const override { return false; }
    [[nodiscard]] bool IsFailed() const override { return false; }

private:
    struct WithoutStatics final : JPH::StateRecorderFilter {
        [[nodiscard]] bool ShouldSaveBody(const JPH::Body& body) const override { return !body.IsStatic(); }
    };

    JoltArchive& rewind(bool is_saving) {
        is_saving_ = is_saving;
        at_ = 0;
        return *this;
    }

    std::vector<std::byte> buffer_;
    std::size_t at_ = 0;
    bool is_saving_ = true;
};

}  // namespace fixstep::bench
