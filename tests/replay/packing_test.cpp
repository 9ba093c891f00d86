#include "file/packing.hpp"

#include <gtest/gtest.h>

namespace fixstep::detail {
namespace {

TEST(Packing, AFewBytesCannotStandForAGreatMany) {
    const std::vector<std::byte> zeros(1U << 20);
    std::vector<std::byte> packed, content;
    pack(zeros, true, packed);
    EXPECT_GE(packed.size(), zeros.size() / 256);
    ASSERT_TRUE(unpack(packed, zeros.size(), content));
    EXPECT_EQ(content, zeros);

    constexpr std::array padding{std::byte{0x50}, std::byte{0x2a}, std::byte{0x4d}, std::byte{0x18}};
    packed.erase(std::search(packed.begin(), packed.end(), padding.begin(), padding.end()), packed.end());
    if (packed.size() > zeros.size()) GTEST_SKIP() << "this build has no zstd";
    EXPECT_LT(packed.size(), 100U);
    EXPECT_FALSE(unpack(packed, zeros.size(), content));
}

}  // namespace
}  // namespace fixstep::detail
