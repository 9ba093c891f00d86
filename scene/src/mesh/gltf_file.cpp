#include "mesh/gltf_file.hpp"

#include <algorithm>
#include <charconv>

#include <fixstep/core/bytes.hpp>
#include <fixstep/io/files.hpp>

#include <fixstep/core/format.hpp>
#include "mesh/formats.hpp"
#include "mesh/gltf_json.hpp"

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
    ByteReader in{std::as_bytes(std::span{file}).subspan(4)};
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

Result<std::vector<unsigned char>> read_buffer(const std::string& uri, const std::filesystem::path& folder,
                                               std::string_view binary) {
    if (uri.empty()) return std::vector<unsigned char>{binary.begin(), binary.end()};
    if (uri.starts_with("data:")) {
        std::vector<unsigned char> bytes;
        std::string media_type;
        if (tinygltf::DecodeDataURI(&bytes, media_type, uri, 0, false)) return bytes;
        return Error::of("its data URI is not a buffer in base64");
    }
    const Result<std::string> bytes = io::read_file(folder / path_of(uri), most_mesh_bytes);
    if (!bytes) return bytes.error();
    return std::vector<unsigned char>{bytes->begin(), bytes->end()};
}

/// Loads the buffers here, because tinygltf would also search the working folder for them, and has no size limit.
Result<> read_buffers(const GltfOutline& outline, const std::filesystem::path& folder, std::string_view binary,
                      tinygltf::Model& model) {
    std::uint64_t total = 0;
    for (const GltfOutline::Buffer& buffer : outline.buffers) {
        const std::string name = formatted("buffers[{}]", model.buffers.size());
        auto bytes = read_buffer(buffer.uri, folder, model.buffers.empty() ? binary : "");
        if (!bytes) return Error::of(formatted("{}: {}", name, bytes.error().text()));
        if (bytes->size() < buffer.size) {
            return Error::of(formatted("{} has {} of its {} bytes", name, bytes->size(), buffer.size));
        }
        total += bytes->size();
        if (total > most_mesh_bytes) {
            return Error::of(formatted("the buffers are larger than the limit of {} MiB", most_mesh_bytes >> 20));
        }
        model.buffers.emplace_back().data = std::move(*bytes);
    }
    return {};
}

}  // namespace

Result<> read_model(const std::filesystem::path& path, tinygltf::Model& model) {
    // A GLB begins with no byte order mark, so it comes through unchanged.
    const Result<std::string> file = io::read_text(path, most_mesh_bytes);
    if (!file) return Error::of(file.error().problems.front().cause);
    const Result<Chunks> chunks = split(*file);
    if (!chunks) return chunks.error();
    const Result<GltfOutline> outline = outline_gltf(chunks->json);
    if (!outline) return outline.error();

    std::string errors;
    std::string warnings;
    const auto size = static_cast<unsigned int>(outline->json.size());
    // tinygltf drops a faulty primitive and carries on, so check its error text as well as its result.
    if (!tinygltf::TinyGLTF{}.LoadASCIIFromString(&model, &errors, &warnings, outline->json.data(), size, "") ||
        !errors.empty()) {
        return Error::of("invalid glTF: " + errors.substr(0, errors.find('\n')));
    }
    return read_buffers(*outline, path.parent_path(), chunks->binary, model);
}

}  // namespace fixstep::detail
