#include <gmock/gmock.h>

#include <fixstep/scene/load.hpp>

#include "support/folder.hpp"

namespace fixstep {
namespace {

using namespace std::string_literals;

class Heights : public testing::Test {
protected:
    Result<MeshData> load(const std::string& name, const std::string& bytes) {
        return load_mesh(folder.write(name, bytes));
    }

    Folder folder;
    /// Two rows of three 8-bit greys: 0, 1, 255 and 16, 32, 64.
    const std::string png =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x03\x00\x00\x00\x02\x08"s
        "\x00\x00\x00\x00\xb8\x1f\x39\xc6\x00\x00\x00\x10\x49\x44\x41\x54\x78\x9c\x63\x60\x60\xfc\xcf\x20\xa0"s
        "\xe0\x00\x00\x05\xb9\x01\x71\xdd\x70\xfa\x79\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"s;
};

TEST_F(Heights, OfAPngFillSixteenBits) {
    const HeightSamples heights = load("hill.PNG", png)->heights;
    EXPECT_EQ(heights.columns, 3U);
    EXPECT_THAT(heights.values, testing::ElementsAre(0, 257, 65535, 16 * 257, 32 * 257, 64 * 257));
}

TEST_F(Heights, OfARawFileAreLittleEndian) {
    EXPECT_THAT(load("hill.r16", "\1\0\0\1\xff\xff\0\0"s)->heights.values, testing::ElementsAre(1, 256, 65535, 0));
}

TEST_F(Heights, ThatAreNoGridAreRefusedByName) {
    EXPECT_THAT(load("hill.raw", "123456").error().text(),
                testing::HasSubstr("hill.raw: its 6 bytes are not a square"));
    EXPECT_THAT(load("hill.png", "GIF89a").error().text(), testing::HasSubstr("hill.png: this is not a PNG"));
    EXPECT_THAT(load("cut.png", png.substr(0, 45)).error().text(), testing::HasSubstr("cut.png: "));
}

}  // namespace
}  // namespace fixstep
