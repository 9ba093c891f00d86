#include <gmock/gmock.h>
#include <zlib.h>

#include <random>

#include "html.hpp"
#include "series.hpp"

namespace fixstep::viewer {
namespace {

using Values = std::vector<std::int64_t>;

/// From tick 7 on.
std::vector<std::byte> stretch_of(const Values& values) {
    std::vector<Change> changes;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i == 0 || values[i] != values[i - 1]) changes.push_back({7 + static_cast<std::int64_t>(i), values[i]});
    }
    std::vector<std::byte> bytes;
    detail::ByteWriter out{bytes};
    write_stretch(out, changes, 0);
    return bytes;
}

Values unpacked(std::span<const std::byte> bytes) {
    detail::ByteReader in{bytes};
    EXPECT_EQ(in.varint(), 7U);
    const std::uint64_t shape = in.varint();
    const std::int64_t unit = std::int64_t{1} << in.varint();
    Values values;
    for (detail::ByteReader differences{in.block()}; !differences.at_end();) {
        const std::uint64_t folded = differences.varint();
        EXPECT_LT(folded, std::uint64_t{1} << 53) << "a JavaScript number would lose a bit";
        const auto half = static_cast<std::int64_t>(folded / 2);
        values.insert(values.end(), folded == 0 ? 1 + differences.varint() : 1,
                      (folded % 2 == 0 ? half : ~half) * unit);
    }
    EXPECT_EQ(values.size(), shape / 4 + 1);
    for (std::size_t order = shape % 4; order > 0; --order) {
        for (std::size_t i = order; i < values.size(); ++i) values[i] += values[i - 1];
    }
    return values;
}

/// What a browser gets from the page's last script element.
std::string data_in(const std::string& page) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::size_t start = page.find('>', page.rfind("<script")) + 1;
    const std::string text = page.substr(start, page.rfind("</script>") - start);
    EXPECT_EQ(text.size() % 4, 0U);
    std::vector<Bytef> packed;
    for (std::size_t i = 0, bits = 0; i < text.size() && text[i] != '='; ++i) {
        bits = bits << 6 | digits.find(text[i]);
        if (i % 4 != 0) packed.push_back(static_cast<Bytef>(bits >> (6 - 2 * (i % 4))));
    }
    std::string data(1000, '\0');
    uLongf size = data.size();
    EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(data.data()), &size, packed.data(), packed.size()), Z_OK);
    return data.substr(0, size);
}

TEST(Series, GivesBackEveryValueUpToTheRadix) {
    std::mt19937_64 random{1};
    for (int bits = 1; bits <= 49; ++bits) {
        const std::int64_t most = (std::int64_t{1} << bits) - 1;
        Values noise{most, -most, most, -most};
        Values coarse{0};
        while (noise.size() < 200) {
            const std::int64_t value = static_cast<std::int64_t>(random()) % most;
            noise.insert(noise.end(), 1 + random() % 3, value);
            coarse.push_back(value / 1024 * 1024);
        }
        for (Values values : {noise, coarse, Values{-most}}) {
            values.insert(values.end(), {1024, 2048});
            EXPECT_EQ(unpacked(stretch_of(values)), values) << bits << " bits";
        }
    }
}

TEST(Series, AFallCostsNoMoreThanItsStart) {
    Values heights;
    for (std::int64_t t = 0; t < 256; ++t) heights.push_back(987'654'321'001 + 300'000'007 * t - 5'845'927 * t * t);
    EXPECT_EQ(unpacked(stretch_of(heights)), heights);
    EXPECT_LT(stretch_of(heights).size(), 32U);
}

TEST(Html, CarriesMarkupAndAnyOtherBytesOnlyAsData) {
    std::string data = "</script><b id=x><!--\xff";
    for (int length = 0; length < 4; ++length, data += static_cast<char>(length)) {
        const std::string page = *page_around(std::as_bytes(std::span{data}));
        EXPECT_EQ(page.find("<b id=x>"), std::string::npos);
        EXPECT_EQ(data_in(page), data);
    }
}

TEST(Html, HasTheLicenceOfThreeJsAndForbidsEveryRequest) {
    const std::string page = *page_around({});
    for (const char* text : {"three.js authors", "Permission is hereby granted", "default-src 'none'"}) {
        EXPECT_NE(page.find(text), std::string::npos) << text;
    }
    EXPECT_EQ(page.find("<!--"), std::string::npos) << "it would change how a script's end is found";
}

}  // namespace
}  // namespace fixstep::viewer
