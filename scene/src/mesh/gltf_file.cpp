#include "mesh/gltf_file.hpp"

#include <sodium/utils.h>

#include <algorithm>
#include <charconv>

#include <fixstep/core/bytes.hpp>
#include <fixstep/io/text.hpp>

#include <fixstep/core/format.hpp>
#include "mesh/formats.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint32_t json_chunk = 0x4e4f534a;
constexpr std::uint32_t binary_chunk = 0x004e4942;

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

/// Splits a GLB file into its JSON and binary chunks. A .gltf file is all JSON.
Result<Chunks> split(std::string_view file) {
    if (!file.starts_with("glTF")) return Chunks{file, {}};
    ByteReader in{std::as_bytes(std::span{file.data(), file.size()}).subspan(4)};
    const std::uint32_t version = in.u32();
    const std::uint32_t length = in.u32();
    if (in.ok() && version != 2) return Error::of(formatted("this is GLB {}, and only GLB 2 is read", version));
    Chunks chunks;
    for (std::uint64_t done = 12; in.ok() && done < length;) {
        const std::uint32_t size = in.u32();
        const std::uint32_t type = in.u32();
        const std::span<const std::byte> bytes = in.raw(size);
        const std::string_view content{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
        if (type == json_chunk && chunks.json.empty()) chunks.json = content;
        if (type == binary_chunk && chunks.binary.empty()) chunks.binary = content;
        done += std::uint64_t{8} + size;
    }
    if (!in.ok()) return Error::of("the file is cut short");
    return chunks;
}

std::filesystem::path path_of(std::string_view uri) {
    std::u8string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        std::uint8_t code = 0;
        const char* digits = uri.data() + i + 1;
        const bool escaped =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        text += escaped ? static_cast<char8_t>(code) : static_cast<char8_t>(uri[i]);
        if (escaped) i += 2;
    }
    return text;
}

Result<std::string> read_buffer(std::string_view uri, const std::filesystem::path& folder, std::string_view binary) {
    constexpr std::string_view marker = ";base64,";
    if (uri.empty()) return std::string{binary};
    if (!uri.starts_with("data:")) return io::read_file(folder / path_of(uri), most_mesh_bytes);
    const std::size_t start = uri.find(marker);
    const std::string_view digits = start == std::string_view::npos ? uri : uri.substr(start + marker.size());
    std::string bytes(digits.size(), '\0');
    std::size_t size = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), digits.data(), digits.size(),
                          "=\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0)
        return Error::of("its data URI is not a buffer in base64");
    bytes.resize(size);
    return bytes;
}

Result<> read_buffers(const std::filesystem::path& folder, std::string_view binary, GltfModel& model) {
    std::uint64_t total = 0;
    for (const Json& buffer : model.document["buffers"]) {
        const std::string name = formatted("buffers[{}]", model.buffers.size());
        Result<std::string> bytes = read_buffer(buffer.value("uri", ""), folder, model.buffers.empty() ? binary : "");
        if (!bytes) return Error::of(formatted("{}: {}", name, bytes.error().text()));
        if (const std::size_t size = number_in(buffer, "byteLength"); bytes->size() < size)
            return Error::of(formatted("{} has {} of its {} bytes", name, bytes->size(), size));
        total += bytes->size();
        if (total > most_mesh_bytes)
            return Error::of(formatted("the buffers are larger than the limit of {} MiB", most_mesh_bytes >> 20));
        model.buffers.push_back(std::move(*bytes));
    }
    return {};
}

}  // namespace

Result<> read_model(const std::filesystem::path& path, GltfModel& model) {
    // A GLB begins as UTF-8 would, so it comes through unchanged.
    const Result<std::string> file = io::read_text(path, most_mesh_bytes);
    if (!file) return Error::of(file.error().problems.front().cause);
    const Result<Chunks> chunks = split(*file);
    if (!chunks) return chunks.error();
    Result<Json> document = parse_gltf(chunks->json);
    if (!document) return document.error();
    model.document = std::move(*document);
    return read_buffers(path.parent_path(), chunks->binary, model);
}

}  // namespace fixstep::detail
