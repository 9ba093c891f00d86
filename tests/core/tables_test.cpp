// Field tables, the rows that they describe, and the bytes and messages round them.
#include <gmock/gmock.h>

#include <cstring>
#include <map>

#include <fixstep/core/declare.hpp>
#include <fixstep/core/hash.hpp>
#include <fixstep/core/random.hpp>
#include <fixstep/core/result.hpp>
#include <fixstep/core/table.hpp>

namespace fixstep {
namespace {

using detail::ByteReader;
using detail::Table;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

enum class Mood : std::uint8_t { calm, angry };
FIXSTEP_CHOICE(Mood, "calm", "angry");

struct Monster {
    Vec3 home;
    Entity prey;
    List<std::int16_t, 2> scars;
    Axis stride;
    Mood mood = Mood::angry;
    bool awake = false;
    std::int8_t rank = 0;
    Padding<1> padding;
};
FIXSTEP_COMPONENT(Monster, "monster", (home, between(-10, 10)), (prey, internal), scars, (stride, between(0, 1)), mood,
                  awake, rank, padding);

std::byte* bytes_of(Monster& monster) { return reinterpret_cast<std::byte*>(&monster); }

TEST(Layout, ListsEveryScalarOfADeclaration) {
    const Layout layout{type_of<Monster>};
    std::vector<std::string> paths;
    for (const Leaf& leaf : layout.leaves()) paths.push_back(leaf.path);
    EXPECT_THAT(paths, ElementsAre("home.x", "home.y", "home.z", "prey", "scars.count", "scars[0]", "scars[1]",
                                   "stride", "mood", "awake", "rank"));
    EXPECT_EQ(layout.find("rank")->offset, offsetof(Monster, rank));
    EXPECT_EQ(layout.find("padding"), nullptr);
    EXPECT_TRUE(type_of<Monster>.fields[1].internal);
    EXPECT_EQ(static_cast<const Monster*>(type_of<Monster>.defaults)->mood, Mood::angry);
    EXPECT_EQ(Layout{type_of<Vec3>}.signature(), "24 x:fixed64@0 y:fixed64@8 z:fixed64@16");
}

TEST(Layout, ReadsWritesAndPrintsEachKind) {
    const Layout layout{type_of<Monster>};
    Monster monster{.home = {1, -2.5_fx, 0}, .prey = {3, 4}, .stride = -0.1_fx, .awake = true, .rank = -128};
    monster.scars.push_back(-300);
    Monster copy{.mood = Mood::calm};
    std::vector<std::string> texts;
    for (const Leaf& leaf : layout.leaves()) {
        texts.push_back(leaf.format(leaf.read(bytes_of(monster))));
        leaf.write(bytes_of(copy), leaf.read(bytes_of(monster)));
    }
    EXPECT_THAT(texts, ElementsAre("1", "-2.5", "0", "3.4", "1", "-300", "0", "-0.1", "angry", "true", "-128"));
    EXPECT_EQ(hash_bytes({bytes_of(copy), sizeof copy}), hash_bytes({bytes_of(monster), sizeof monster}));
}

TEST(Layout, FindsMalformedAndOutOfRangeRows) {
    const Layout layout{type_of<Monster>};
    const auto malformed_by = [&](std::size_t offset) {
        Monster monster;
        bytes_of(monster)[offset] = std::byte{3};
        return layout.malformed(bytes_of(monster));
    };
    EXPECT_EQ(malformed_by(offsetof(Monster, rank)), std::nullopt);
    EXPECT_THAT(malformed_by(offsetof(Monster, awake)), Optional(HasSubstr("awake")));
    EXPECT_THAT(malformed_by(offsetof(Monster, mood)), Optional(HasSubstr("mood")));
    EXPECT_THAT(malformed_by(offsetof(Monster, scars)), Optional(HasSubstr("scars.count")));
    EXPECT_THAT(malformed_by(offsetof(Monster, padding)), Optional(HasSubstr("padding")));

    Monster monster{.home = {10, -10, 0}};
    EXPECT_EQ(layout.out_of_range(bytes_of(monster)), nullptr);
    monster.home.y -= Fixed::unit();
    EXPECT_EQ(layout.out_of_range(bytes_of(monster)), layout.find("home.y"));
}

TEST(Layout, ClampsAnyBytesToASoundRow) {
    const Layout layout{type_of<Monster>};
    Random random{19};
    for (int i = 0; i < 200; ++i) {
        std::array<std::byte, sizeof(Monster)> row{};
        for (std::byte& byte : row) byte = static_cast<std::byte>(random.bits());
        layout.clamp(row.data());
        ASSERT_EQ(layout.malformed(row.data()), std::nullopt);
        ASSERT_EQ(layout.out_of_range(row.data()), nullptr);
    }
}

TEST(List, EqualListsHaveEqualBytesWhateverTheirHistory) {
    List<std::int32_t, 3> list;
    for (const std::int32_t item : {1, 2, 3}) EXPECT_TRUE(list.push_back(item));
    EXPECT_FALSE(list.push_back(4));
    list.erase(0);
    List<std::int32_t, 3> fresh;
    fresh.push_back(2);
    fresh.push_back(3);
    EXPECT_EQ(std::vector(list.begin(), list.end()), (std::vector{2, 3}));
    EXPECT_EQ(std::memcmp(&list, &fresh, sizeof list), 0);
    EXPECT_DEATH(list.erase(2), "below its size");
    list.clear();
    EXPECT_TRUE(list.empty());
}

class Tables : public testing::Test {
protected:
    static constexpr std::uint32_t capacity = 200;
    struct Row {
        Vec3 value;
        bool enabled = true;

        friend bool operator==(const Row&, const Row&) = default;
    };
    using Model = std::map<std::uint32_t, Row>;

    static Model contents(const Table& table) {
        Model found;
        for (std::uint32_t index = table.next(0); index != Table::none; index = table.next(index + 1)) {
            std::memcpy(&found[index].value, table.row(index), sizeof(Vec3));
            found[index].enabled = table.is_enabled(index);
        }
        return found;
    }

    static std::pair<std::uint64_t, std::uint64_t> hashes(const Table& table) {
        return {table.hash_of_bits(), table.hash_of_rows()};
    }

    /// One random change to both. The table fills and empties by turns, so that it has long runs and long gaps.
    void change(int step) {
        const auto index = static_cast<std::uint32_t>(random.below(capacity));
        if (step / 1000 % 2 == 1) {
            table.erase(index);
            model.erase(index);
        } else if (model.contains(index) && random.chance(0.3_fx)) {
            model[index].enabled = !model[index].enabled;
            table.enable(index, model[index].enabled);
        } else {
            model[index].value = random.direction();
            table.put(index, &model[index].value);
        }
    }

    Layout layout{type_of<Vec3>};
    Table table{layout, capacity};
    Model model;
    Random random{20};
};

TEST_F(Tables, BehaveLikeAMapAndHashOnlyTheirContents) {
    for (int step = 0; step < 4000; ++step) {
        change(step);
        if (step % 10 != 0) continue;
        ASSERT_TRUE(contents(table) == model) << step;
        ASSERT_EQ(table.size(), model.size());
        Table backwards{layout, 2 * capacity};
        for (const auto& [index, row] : std::vector(model.rbegin(), model.rend())) {
            backwards.put(index, &row.value);
            backwards.enable(index, row.enabled);
        }
        ASSERT_EQ(hashes(backwards), hashes(table)) << step;
        Hasher rows;
        for (const auto& row : model) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                rows.add(static_cast<std::uint64_t>(row.second.value[axis].raw()));
        }
        ASSERT_EQ(table.hash_of_rows(), rows.digest()) << step;
    }
}

TEST_F(Tables, HashWhereARowIsAndWhetherItIsEnabled) {
    const Vec3 value;
    table.put(1, &value);
    const auto first = hashes(table);
    table.enable(1, false);
    EXPECT_NE(hashes(table), first);
    table.enable(1, true);
    EXPECT_EQ(hashes(table), first);
    table.clear();
    table.put(2, &value);
    EXPECT_NE(hashes(table), first);
}

TEST_F(Tables, LoadWhatTheySavedOverAnyOtherContents) {
    Table other{layout, capacity};
    for (int step = 0; step < 2000; ++step) {
        change(step);
        if (step % 50 != 0) continue;
        std::vector<std::byte> bytes(table.saved_size());
        ASSERT_EQ(table.save(bytes.data()), bytes.data() + bytes.size());
        ByteReader in{bytes};
        ASSERT_TRUE(other.load(in) && in.at_end());
        ASSERT_TRUE(contents(other) == model);
        ASSERT_EQ(hashes(other), hashes(table));
    }
}

TEST_F(Tables, RefuseBytesThatAreCutShortOrBeyondTheCapacity) {
    const Vec3 value;
    table.put(capacity - 1, &value);
    std::vector<std::byte> bytes(table.saved_size());
    table.save(bytes.data());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ByteReader in{std::span{bytes}.first(size)};
        ASSERT_FALSE(table.load(in));
        ASSERT_TRUE(table.size() == 0 && table.next(0) == Table::none);
    }
    for (const std::uint32_t smaller : {capacity - 1, 64U}) {
        ByteReader in{bytes};
        EXPECT_FALSE(Table(layout, smaller).load(in));
    }
}

TEST(Bytes, AreLittleEndianAndFailForGoodWhenTheyRunOut) {
    std::vector<std::byte> bytes;
    detail::ByteWriter out{bytes};
    out.u32(0x01020304);
    out.varint(UINT64_MAX);
    out.text("hi");
    out.varint(1000);
    ByteReader in{bytes};
    EXPECT_EQ(bytes[0], std::byte{4});
    EXPECT_EQ(in.u32(), 0x01020304U);
    EXPECT_EQ(in.varint(), UINT64_MAX);
    EXPECT_EQ(in.text(), "hi");
    EXPECT_TRUE(in.ok());
    EXPECT_EQ(in.count(1), 0U);
    EXPECT_FALSE(in.ok());
}

TEST(Messages, SuggestOnlyANearWord) {
    constexpr auto known = std::to_array<std::string_view>({"radius", "height", "up", "x"});
    for (const char* word : {"raduis", "RADIUS", "radiu", "rradius"})
        EXPECT_EQ(suggestion(word, known), R"(; did you mean "radius"?)");
    for (const char* word : {"colour", "", "y"}) EXPECT_EQ(suggestion(word, known), "");
}

TEST(Messages, QuoteTextSafelyAndNameItsPlace) {
    EXPECT_EQ(in_quotes("a\nb\x1b"), R"("a\x0ab\x1b")");
    std::string wide;
    while (wide.size() < 1000) wide += "勇";
    EXPECT_THAT(in_quotes(wide), testing::AllOf(testing::EndsWith("勇...\""), testing::SizeIs(testing::Lt(100))));
    const Error error{{{"a.toml", 3, "bad"}, {"b.obj", 0, "worse"}, {"", 0, "worst"}}};
    EXPECT_EQ(error.text(), "a.toml:3: bad\nb.obj: worse\nworst");
}

}  // namespace
}  // namespace fixstep
