// An input is a letter for the format, and then a scene, a mesh or a skeleton.
#include <fixstep/io/files.hpp>
#include <fixstep/scene/load.hpp>

#include "fuzz/games.hpp"
#include "support/folder.hpp"

namespace fixstep::fuzz {
namespace {

/// The first byte of an input says which kind of file the rest is.
struct FileKind {
    std::string extension;
    std::string stem;   ///< Of the corpus's files of this kind, if the extension doesn't tell.
    std::string scene;  ///< That names the file as FILE. None if the file is the scene.
};

const std::map<char, FileKind>& file_kinds() {
    const auto level_of = [](const std::string& keys) {
        return "[[entity]]\ncharacter = {}\n[[entity]]\ncollider = { file = 'FILE', " + keys + " }\n";
    };
    const auto puppets = [] {
        std::string text = *io::read_file(FIXSTEP_CORPUS "/0.2.0/animation/scene.toml", 1U << 20);
        return text.replace(text.find("puppet.gltf"), std::string_view{"puppet.gltf"}.size(), "FILE");
    };
    static const std::map<char, FileKind> kinds{
        {'t', {".toml", "", ""}},
        {'o', {".obj", "", level_of("shape = 'mesh'")}},
        {'g', {".gltf", "ramp", level_of("shape = 'mesh'")}},
        {'s', {".gltf", "puppet", puppets()}},
        {'l', {".gltf", "yard", "[[level]]\nfile = 'FILE'\n"}},
        {'r', {".r16", "", level_of("shape = 'heightfield', size = [16, 16, 2]")}},
        {'p', {".png", "", level_of("shape = 'heightfield', size = [16, 16, 2]")}},
    };
    return kinds;
}

/// It has the meshes that the subjects name.
Folder& work_folder() {
    static Folder folder;
    for (const Subject& subject : std::filesystem::is_empty(folder.path()) ? subjects() : std::vector<Subject>{}) {
        for (const auto& file : std::filesystem::directory_iterator{subject.folder})
            std::filesystem::copy(file.path(), folder.path(), std::filesystem::copy_options::skip_existing);
    }
    return folder;
}

bool run_scene_file(std::span<const std::byte> input) {
    const auto found = input.empty() ? file_kinds().end() : file_kinds().find(static_cast<char>(input.front()));
    if (found == file_kinds().end()) return false;
    const std::string name = "fuzzed" + found->second.extension;
    std::filesystem::path scene = work_folder().write(name, text_of(input.subspan(1)));
    if (std::string text = found->second.scene; !text.empty())
        scene = work_folder().write("names-it.toml", text.replace(text.find("FILE"), 4, name));
    const Result<Rules> rules = load_rules(standard_game(), scene);
    if (!rules) {
        for (const Problem& problem : rules.error().problems) require(!problem.file.empty(), "an error names a file");
        return false;
    }
    if (rules->settings().capacity > 1024) return true;
    World world{*rules};
    play_on(world);
    return true;
}

std::vector<Bytes> scene_file_seeds() {
    std::vector<Bytes> seeds;
    for (const Subject& subject : subjects()) {
        for (const auto& file : std::filesystem::directory_iterator{subject.folder}) {
            for (const auto& [letter, kind] : file_kinds()) {
                if (file.path().extension() == kind.extension && (kind.stem.empty() || file.path().stem() == kind.stem))
                    seeds.push_back(bytes_of(letter + *io::read_file(file.path(), 1U << 20)));
            }
        }
    }
    std::sort(seeds.begin(), seeds.end());
    seeds.erase(std::unique(seeds.begin(), seeds.end()), seeds.end());
    return seeds;
}

}  // namespace

const Target scene_files{"scene", run_scene_file, scene_file_seeds, nullptr};

}  // namespace fixstep::fuzz
