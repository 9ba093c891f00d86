#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include <fixstep/cli/cli.hpp>

#include "support/folder.hpp"

namespace fixstep {

/// Calls the command in this process, in a folder that holds scene.toml and log.csv.
class Shell : public testing::Test {
protected:
    struct Outcome {
        int status;
        std::string out;
        std::string err;
    };

    void SetUp() override {
        folder.write("floor.obj", "v -50 0 -50\nv 50 0 -50\nv 50 0 50\nv -50 0 50\nf 1 2 3 4\n");
        folder.write("scene.toml",
                     "[[entity]]\nname = 'floor'\ncollider = { shape = 'mesh', file = 'floor.obj' }\n"
                     "[[entity]]\nname = 'hero'\nposition = [0, 0, 0.9]\ncharacter = { player = 0 }\n");
        folder.write("log.csv", "tick,forward,jump\n0,1,0\n30,1,1\n");
        std::filesystem::current_path(folder.path());
    }
    void TearDown() override { std::filesystem::current_path(home_); }

    /// The words are split at spaces.
    Outcome call(const std::string& line) {
        std::istringstream words{"fixstep " + line};
        const std::vector<std::string> arguments{std::istream_iterator<std::string>{words}, {}};
        std::vector<const char*> argv;
        argv.reserve(arguments.size());
        for (const std::string& argument : arguments) argv.push_back(argument.c_str());
        std::ostringstream out;
        std::ostringstream err;
        const int status = run_cli(game, static_cast<int>(argv.size()), argv.data(), {out, err});
        return {status, out.str(), err.str()};
    }

    /// The stdout of a call that must succeed without a word on stderr.
    std::string ask(const std::string& line) {
        const Outcome outcome = call(line);
        EXPECT_EQ(outcome.status, 0) << line;
        EXPECT_EQ(outcome.err, "") << line;
        return outcome.out;
    }

    /// The stderr of a call that must be refused.
    std::string refusal(const std::string& line) {
        const Outcome outcome = call(line);
        EXPECT_EQ(outcome.status, 2) << line;
        return outcome.err;
    }

    static std::string hash_in(const std::string& json) {
        const std::string key = R"("hash": ")";
        return json.substr(json.rfind(key) + key.size(), 16);
    }

    Folder folder;
    RulesBuilder game = RulesBuilder::standard();

private:
    std::filesystem::path home_ = std::filesystem::current_path();
};

}  // namespace fixstep
