#include <stb/stb_image.h>

#include <cmath>
#include <memory>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>

#include <fixstep/core/bytes.hpp>
#include "mesh/formats.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint64_t most_height_bytes = 2ULL * limits::height_samples * limits::height_samples;

}  // namespace

Result<HeightSamples> read_png_heights(const std::filesystem::path& path) {
    const Result<std::string> file = io::read_file(path, 2 * most_height_bytes);
    if (!file) return file.error();
    const auto refuse = [&](std::string cause) { return Error::at(io::display(path), 0, std::move(cause)); };
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file->data());
    const auto size = static_cast<int>(file->size());
    int columns = 0, rows = 0, channels = 0;
    if (!file->starts_with("\x89PNG") || stbi_info_from_memory(bytes, size, &columns, &rows, &channels) == 0)
        return refuse("this is not a PNG file");
    if (std::cmp_greater(std::max(columns, rows), limits::height_samples))
        return refuse(
            formatted("the image is {} x {}, and the limit is {} each way", columns, rows, limits::height_samples));
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels{
        stbi_load_16_from_memory(bytes, size, &columns, &rows, &channels, 0), stbi_image_free};
    if (!pixels) return refuse("the PNG file is damaged or cut short");

    HeightSamples heights{static_cast<std::uint32_t>(columns), static_cast<std::uint32_t>(rows)};
    heights.values.resize(std::size_t{heights.columns} * heights.rows);
    const stbi_us* pixel = pixels.get();
    // Editors often save a grey image in colour, or with opacity.
    for (std::size_t i = 0; i < heights.values.size(); ++i, pixel += channels) {
        if (channels >= 3 && (pixel[0] != pixel[1] || pixel[0] != pixel[2]))
            return refuse(formatted("a heightfield must be grey, but the pixel at {}, {} has a colour",
                                    i % heights.columns, i / heights.columns));
        heights.values[i] = pixel[0];
    }
    return heights;
}

Result<HeightSamples> read_raw_heights(const std::filesystem::path& path) {
    const Result<std::string> file = io::read_file(path, most_height_bytes);
    if (!file) return file.error();
    const auto side = static_cast<std::uint32_t>(std::lround(std::sqrt(static_cast<double>(file->size()) / 2)));
    if (side < 2 || 2 * std::size_t{side} * side != file->size())
        return Error::at(io::display(path), 0,
                         formatted("its {} bytes are not a square of 16-bit samples, at least 2 x 2", file->size()));
    HeightSamples heights{side, side};
    heights.values.resize(file->size() / 2);
    ByteReader in{std::as_bytes(std::span{*file})};
    for (std::uint16_t& height : heights.values) height = in.u16();
    return heights;
}

}  // namespace fixstep::detail
