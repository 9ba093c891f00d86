#include "html.hpp"

#include <zlib.h>

#include <algorithm>
#include <fixstep/core/format.hpp>
#include <vector>

namespace fixstep::viewer {
namespace {

void append_base64(std::string& text, std::span<const Bytef> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i) group |= std::uint32_t{bytes[at + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[(group >> (18 - 6 * i)) % 64] : '=';
    }
}

}  // namespace

Result<std::string> page_around(std::span<const std::byte> data) {
    // Deflate, because every browser can decompress it natively.
    uLongf size = compressBound(static_cast<uInt>(data.size()));
    std::vector<Bytef> packed(size);
    const int status =
        compress(packed.data(), &size, reinterpret_cast<const Bytef*>(data.data()), static_cast<uInt>(data.size()));
    if (status != Z_OK) return Error::of(formatted("the page's data could not be compressed: {}", zError(status)));
    packed.resize(size);

    std::string page;
    for (const std::string_view piece : page_opening()) page += piece;
    page += R"(<script id="data" type="application/octet-stream">)";
    append_base64(page, packed);
    page += "</script>\n</body>\n</html>\n";
    return page;
}

}  // namespace fixstep::viewer
