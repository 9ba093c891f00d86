// Writes the deathmatch's soldier.glb: the benchmarks' figure, as a skin without a mesh.
#include <bit>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/format.hpp>
#include <fixstep/workloads/figure.hpp>

using namespace fixstep;
using detail::ByteWriter;

/// Where each of a file's x, y, z and w is in an entity's value.
constexpr std::array<std::size_t, 4> entity_axes{1, 2, 0, 3};

void append(std::string& list, const std::string& item) { list += (list.empty() ? "" : ",") + item; }

class GlbWriter {
public:
    void add_joint(const SkeletonData& figure, std::uint32_t index) {
        std::string children;
        for (std::uint32_t other = 0; other < figure.joints.size(); ++other) {
            if (figure.joints[other].parent == index) append(children, std::to_string(other));
        }
        const Vec3& t = figure.joints[index].translation;
        append(nodes_,
               formatted(R"({{"name":"{}","translation":[{},{},{}]{}}})", figure.joints[index].name, to_string(t.y),
                         to_string(t.z), to_string(t.x), children.empty() ? "" : R"(,"children":[)" + children + "]"));
        append(joints_, std::to_string(index));
    }

    void add_clip(const SkeletonData::Clip& clip) {
        const std::size_t times = add_accessor(clip.tracks.front().times, 1);
        std::string samplers, channels;
        for (std::size_t i = 0; i < clip.tracks.size(); ++i) {
            const SkeletonData::Track& track = clip.tracks[i];
            append(samplers,
                   formatted(R"({{"input":{},"output":{}}})", times, add_accessor(track.values, track.width())));
            append(channels, formatted(R"({{"sampler":{},"target":{{"node":{},"path":"{}"}}}})", i, track.joint,
                                       track.width() == 4 ? "rotation" : "translation"));
        }
        append(clips_, formatted(R"({{"name":"{}","samplers":[{}],"channels":[{}]}})", clip.name, samplers, channels));
    }

    [[nodiscard]] std::vector<std::byte> finish() const {
        std::string json = formatted(
            R"({{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[0]}}],"nodes":[{0}],"skins":[{{"joints":[{1}]}}],)"
            R"("animations":[{2}],"accessors":[{3}],"bufferViews":[{{"buffer":0,"byteLength":{4}}}],)"
            R"("buffers":[{{"byteLength":{4}}}]}})",
            nodes_, joints_, clips_, accessors_, buffer_.size());
        json.resize((json.size() + 3) / 4 * 4, ' ');
        std::vector<std::byte> file;
        ByteWriter out{file};
        constexpr std::size_t gltf = 0x46546c67, text = 0x4e4f534a, binary = 0x004e4942;
        for (const std::size_t word : {gltf, std::size_t{2}, 28 + json.size() + buffer_.size(), json.size(), text})
            out.u32(static_cast<std::uint32_t>(word));
        out.raw(std::as_bytes(std::span{json}));
        for (const std::size_t word : {buffer_.size(), binary}) out.u32(static_cast<std::uint32_t>(word));
        out.raw(buffer_);
        return file;
    }

private:
    std::size_t add_accessor(const std::vector<Fixed>& numbers, std::size_t width) {
        const std::string type = width == 1 ? formatted(R"("SCALAR","min":[0],"max":[{}])", to_string(numbers.back()))
                                            : formatted(R"("VEC{}")", width);
        append(accessors_, formatted(R"({{"bufferView":0,"byteOffset":{},"componentType":5126,"count":{},"type":{}}})",
                                     buffer_.size(), numbers.size() / width, type));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const Fixed number = width == 1 ? numbers[i] : numbers[i - i % width + entity_axes[i % width]];
            ByteWriter{buffer_}.u32(std::bit_cast<std::uint32_t>(static_cast<float>(number.raw()) / 0x1p32F));
        }
        return accessor_count_++;
    }

    std::string nodes_, joints_, clips_, accessors_;
    std::size_t accessor_count_ = 0;
    std::vector<std::byte> buffer_;
};

int main(int argc, char** argv) {
    const SkeletonData figure = workloads::figure::skeleton(false);
    GlbWriter writer;
    for (std::uint32_t joint = 0; joint < figure.joints.size(); ++joint) writer.add_joint(figure, joint);
    for (const SkeletonData::Clip& clip : figure.clips) writer.add_clip(clip);
    const std::vector<std::byte> bytes = writer.finish();

    const std::filesystem::path path = std::filesystem::path{argc > 1 ? argv[1] : "."} / "deathmatch/soldier.glb";
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::ofstream out{path, std::ios::binary};
    if (out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).flush()) return 0;
    std::cerr << "cannot write " << path << '\n';
    return 2;
}
