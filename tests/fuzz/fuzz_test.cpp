#include <gtest/gtest.h>

#include <fixstep/io/files.hpp>

#include "fuzz/fuzz.hpp"

namespace fixstep::fuzz {
namespace {

class Fuzz : public testing::TestWithParam<std::size_t> {
protected:
    const Target& target = *targets.at(GetParam());
};

TEST_P(Fuzz, SeedsAreTakenAndOfTheirMutantsSomeAreAndSomeAreNot) {
    Random random{1};
    const Scramble scramble = [&](Bytes& bytes) {
        const std::uint64_t place = random.below(bytes.size());
        if (!bytes.empty()) bytes[place] ^= static_cast<std::byte>(1U << random.below(8));
    };
    const std::vector<Bytes> seeds = target.seeds();
    for (std::size_t i = 0; i < seeds.size(); ++i) EXPECT_TRUE(target.run(seeds[i])) << i;
    constexpr std::size_t mutants = 60;
    std::size_t taken = 0;
    for (std::size_t i = 0; i < mutants; ++i) {
        Bytes input = seeds[i % seeds.size()];
        target.mutate != nullptr ? target.mutate(input, random, scramble) : scramble(input);
        taken += target.run(input) ? 1U : 0U;
    }
    EXPECT_GT(taken, 0U);
    EXPECT_LT(taken, mutants);
}

INSTANTIATE_TEST_SUITE_P(, Fuzz, testing::Range(std::size_t{0}, targets.size()),
                         [](const auto& each) { return std::string{targets.at(each.param)->name}; });

// A find is named TARGET.taken.WHAT or TARGET.refused.WHAT. Many of them show their fault only to the sanitizers.
TEST(Finds, EachIsTakenOrRefusedAsItsNameSays) {
    std::size_t finds = 0;
    for (const auto& file : std::filesystem::directory_iterator{FIXSTEP_FINDS}) {
        const std::string name = file.path().filename().string();
        const auto is_its = [&](const Target* target) { return name.starts_with(std::string{target->name} + "."); };
        const auto* const target = std::find_if(targets.begin(), targets.end(), is_its);
        ASSERT_NE(target, targets.end()) << name;
        const bool is_taken = (*target)->run(bytes_of(*io::read_file(file.path(), 1U << 20)));
        EXPECT_EQ(is_taken, name.find(".taken.") != std::string::npos) << name;
        ++finds;
    }
    EXPECT_GT(finds, 0U);
}

}  // namespace
}  // namespace fixstep::fuzz
