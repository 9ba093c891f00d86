// An input is a letter for the format, and then a scene, a mesh or a skeleton.
#include <fixstep/io/files.hpp>
#include <fixstep/scene/load.hpp>

#include "fuzz/games.hpp"
#include "support/folder.hpp"

namespace fixstep::fuzz {
namespace {

const std::map<char, std::string> extensions{{'t', ".toml"}, {'o', ".obj"}, {'g', ".gltf"}, {'s', ".gltf"}};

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
    const auto extension = input.empty() ? extensions.end() : extensions.find(static_cast<char>(input.front()));
    if (extension == extensions.end()) return false;
    const std::string name = "fuzzed" + extension->second;
    std::filesystem::path scene = work_folder().write(name, text_of(input.subspan(1)));
    if (extension->first == 's') {
        std::string text = *io::read_file(subjects().back().folder / "scene.toml", 1U << 20);
        scene = work_folder().write("skeleton.toml", text.replace(text.find("puppet.gltf"), name.size(), name));
    } else if (extension->first != 't') {
        scene = work_folder().write("mesh.toml",
                                    "[[entity]]\ncharacter = {}\n[[entity]]\ncollider.shape = 'mesh'\n"
                                    "collider.file = '" +
                                        name + "'\n");
    }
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
            for (const auto& [letter, extension] : extensions) {
                const bool is_skeleton = file.path().stem() == "puppet";
                if (file.path().extension() == extension && is_skeleton == (letter == 's'))
                    seeds.push_back(bytes_of(letter + *io::read_file(file.path(), 1U << 20)));
            }
        }
    }
    std::sort(seeds.begin(), seeds.end());
    return seeds;
}

}  // namespace

const Target scene_files{"scene", run_scene_file, scene_file_seeds, nullptr};

}  // namespace fixstep::fuzz
