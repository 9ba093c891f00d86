#include <fixstep/replay/input_log.hpp>

#include "replay/sample_game.hpp"
#include "support/folder.hpp"

namespace fixstep::sample {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result<InputLog> parse(const std::string& text) { return InputLog::parse(rules(), text, "log.csv"); }

Inputs at(std::int64_t tick, const std::string& text) {
    const InputLog log = *parse(text);
    Inputs inputs{rules()};
    InputLog::Cursor{log}.apply(tick, inputs);
    return inputs;
}

/// The hash of every state, which covers the inputs that led to it.
std::vector<std::uint64_t> hashes_of(const InputLog& log) {
    World world{rules()};
    Inputs inputs{world.rules()};
    InputLog::Cursor cursor{log};
    std::vector<std::uint64_t> hashes;
    while (world.tick() < 8) {
        cursor.apply(world.tick(), inputs);
        world.step(inputs);
        hashes.push_back(world.hash());
    }
    return hashes;
}

std::string with_payload(const std::string& json) { return "tick;command;payload\n0;decree;" + json + "\n"; }

Decree decree_of(const std::string& json) {
    return *detail::row_as<Decree>(at(0, with_payload(json)).commands().front().row.data());
}

TEST(InputLog, ARowHoldsUntilThatPlayersNextRow) {
    const std::string text = "forward,tick,player,jump\n,9,0,\n0.5,3,0,1\n-1,5,1,0\n";
    EXPECT_EQ(at(2, text).get<Controls>(0).forward, Axis{0});
    EXPECT_EQ(at(8, text).get<Controls>(0).forward, Axis{0.5_fx});
    EXPECT_TRUE(at(8, text).get<Controls>(0).jump);
    EXPECT_EQ(at(9, text).get<Controls>(0).forward, Axis{0});
    EXPECT_EQ(at(9, text).get<Controls>(1).forward, Axis{-1});
    EXPECT_EQ(parse(text)->last_tick(), 9);
    EXPECT_EQ(parse("tick\n")->last_tick(), std::nullopt);
}

TEST(InputLog, AGamesOwnInputsAreColumns) {
    const Gadget gadget = at(0, "tick,throttle,gear,horn,stance,right\n0,1.5,-3,1,Angry,1\n").get<Gadget>(0);
    EXPECT_EQ(gadget.throttle, Axis{1.5_fx});
    EXPECT_EQ(gadget.gear, -3);
    EXPECT_TRUE(gadget.horn);
    EXPECT_EQ(gadget.stance, Stance::angry);
}

TEST(InputLog, AnAxisIsRoundedOnce) {
    // Just under half of 2^-16. Rounding to a Fixed first would make it a tie, and so one unit.
    EXPECT_EQ(at(0, "tick,turn\n0,0.00000762939453\n").get<Controls>(0).turn, Axis{0});
    EXPECT_EQ(at(0, "tick,turn\n0,0.00000762939454\n").get<Controls>(0).turn.value(), from_fix16(1));
}

TEST(InputLog, ReadsTheSameHoweverItWasSaved) {
    const auto expected = hashes_of(*parse("tick,forward,next_weapon\n0,0.5,0\n6,-1,1\n"));
    ASSERT_NE(expected, hashes_of(InputLog{}));
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string_view{"tick\tforward\tnext_weapon\r\n0\t0,5\t\r\n6\t-1\t1"}) utf16 += {c, '\0'};
    Folder folder;
    for (const std::string& text : std::vector<std::string>{
             utf16,
             "\xef\xbb\xbftick,forward,next_weapon\r\n0,0.5,0\r\n6,-1,1\r\n",
             "tick,forward,next_weapon\r0,0.5,0\r6,-1,1",
             "sep=;\ntick;forward;next_weapon\n0;0,5;0\n6,000;-1,000;1\n",
             "\"tick\",\"forward\",\"next_weapon\"\n\"0\",\"0,5\",\"\"\n\"6\", \"-1\" ,\"1\"\n",
             " Tick , FORWARD,Next Weapon,,\n0, .5 ,FALSE,,\n,,,,\n\n6.0,\342\210\2221,TRUE,,\n",
             "Ann's \"tick, by tick\n\n# notes\ntick,forward,next_weapon\n0,5e-1 # walk\n\"# a, b\"\n6,-1,1\n",
             "tick,forward,next_weapon\n#intro,,\n0,0.5,\n#.5,0,1\n6,-1,1\n",
             "# tick,forward,next_weapon\n0.000e+00,5.000e-01,0.000e+00\n6.000e+00,-1.000e+00,1.000e+00\n",
             "tick,forward,next_weapon\n6,-1,1\ntick,forward,next_weapon\n0,0.5,0\n6,-1.0,1\n",
             "tick,Remarks,forward,next_weapon\n0,\"walk, slowly\",0.5,0\n6,7,-1,1\n",
             "tick,forward,next_weapon\n,0.5,\n6,-1,1\n",
         }) {
        const Result<InputLog> log = InputLog::load(rules(), folder.write("log.csv", text));
        ASSERT_EQ(error_of(log), "") << text;
        EXPECT_EQ(hashes_of(*log), expected) << text;
    }
}

TEST(InputLog, WhatIsWrongOrAmbiguousIsNamedWithItsLine) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"tick,forwrad\n", R"(log.csv:1: unknown column "forwrad"; did you mean "forward"?)"},
             {"tick,author\n", R"(:1: unknown column "author"; a column that is no input may be named "notes")"},
             {"title\nforward\n1\n", R"(:2: the header has no column "tick")"},
             {"tick,jump,Jump\n", R"(:1: the column "Jump" is there twice)"},
             {"", ":1: a log starts with a header"},
             {"0,1\ntick,forward\n", ":1: a log starts with a header"},
             {std::string{"t\0i\0", 4}, "this is not text"},
             {"tick\n-1\n", R"(:2: tick is "-1", which is not from 0 to 1000000000)"},
             {"tick\n1e30\n", ":2: tick is \"1e30\", which is not from"},
             {"tick\n1.5\n", "not a whole number"},
             {"tick,forward\n5,1\n,0.5\n", ":3: the row has no tick"},
             {"tick,forward\n#REF!,1\n", R"(:2: "#REF!" looks like a spreadsheet's error)"},
             {"tick,forward\n0,1\n#¡REF!,0\n", R"(:3: "#¡REF!" looks like)"},
             {"tick,forward,jump\n0,1\n#N/A,,\n", R"(:3: "#N/A" looks like)"},
             {"tick;forward\n#NV;#NV\n", R"(:2: "#NV" looks like)"},
             {"tick,forward\n\"#####\",0.5\n", R"(:2: "#####" looks like)"},
             {"tick,player\n0,2\n", R"(:2: player is "2", which is not from 0 to 1)"},
             {"tick,forward\n0,1.01\n", "not from -1 to 1"},
             {"tick,turn\n0,40000\n", "not from -32768 to"},
             {"tick,forward\n0,nan\n", "not a number"},
             {"tick,jump\n0,0.6\n", "not 0, 1, true or false"},
             {"tick,stance\n0,angyr\n", R"(did you mean "angry"?)"},
             {"tick,forward\n0,0,5\n", ":2: the row has 3 cells, but the header has 2"},
             {"tick,,jump\n0,1,1\n", "column 2, which has no name"},
             {"tick,forward\n0,1\n\n0,0\n", ":4: player 0 already has a different row for tick 0, on line 2"},
             {"tick,forward\n\"1,200\",0.5\n", "could be thousands or a decimal"},
             {"tick\tforward\n500\t1\n1.000\t0\n", ":3: tick is \"1.000\", which could be thousands"},
             {"tick,forward\n1.000,1\n", "could be thousands or a decimal"},
             {"tick;forward\n1.000;0,5\n", "could be thousands or a decimal"},
             {"tick,forward\n0,\"1\n5,1\n", ":2: a quote is opened here and never closed"},
             {"tick,forward\n0,\"1\"0\n", "after its closing quote"},
             {"tick,command\n0,decere\n", R"(unknown command "decere"; did you mean "decree"?)"},
             {"tick,payload\n0,{}\n", "a payload but no command"},
             {"tick,jump,command\n0,1,decree\n", "give jump a row of its own"},
             {"tick,command,payload\r\n0,decree,\"{\r\n}\"\r\nx\r\n", R"(:4: tick is "x")"},
         }) {
        EXPECT_THAT(error_of(parse(text)), HasSubstr(message)) << text;
    }
}

TEST(InputLog, EveryErrorIsReportedUpToALimit) {
    std::vector<std::uint64_t> lines;
    const Result<InputLog> log = parse("tick,up,colour\n0,1\n0,0\nx,y\n");
    for (const Problem& problem : log.error().problems) lines.push_back(problem.line);
    EXPECT_THAT(lines, ElementsAre(1, 3, 4, 4));

    std::string text = "tick\n";
    for (int i = 0; i < 500; ++i) text += "x\n";
    EXPECT_EQ(parse(text).error().problems.size(), 101U);
}

TEST(InputLog, CommandsArriveOnceInOrderAndLeaveTheHeldInputAlone) {
    const InputLog log = *parse(
        "tick,forward,command,payload\n"
        "2,0,decree,\"{\"\"amount\"\": 9}\"\n0,1,,\n2,,decree,\n2,,decree,\n");
    Inputs inputs{rules()};
    InputLog::Cursor cursor{log};
    std::vector<std::pair<std::int64_t, int>> given;
    for (std::int64_t tick = 0; tick < 5; ++tick) {
        cursor.apply(tick, inputs);
        EXPECT_EQ(inputs.get<Controls>(0).forward, Axis{1});
        for (const auto& command : inputs.commands())
            given.emplace_back(tick, detail::row_as<Decree>(command.row.data())->amount);
    }
    EXPECT_THAT(given, ElementsAre(std::pair{2, 9}, std::pair{2, 1}, std::pair{2, 1}));
}

TEST(InputLog, APayloadFillsEveryKindOfFieldExactly) {
    const Decree decree =
        decree_of(R"({"target": [1, -2.5, 2000000000.0000000003], "delay": 1.5, "build": "tower",)"
                  R"("ticket": 18446744073709551615, "units": ["hero", null], "urgent": true, "stance": "angry"})");
    // A double has too few bits for the last of these.
    EXPECT_EQ(decree.target, (Vec3{1, -2.5_fx, Fixed{2'000'000'000} + Fixed::unit()}));
    EXPECT_EQ(decree.delay.count, 15);
    EXPECT_EQ(decree.ticket.value, UINT64_MAX);
    EXPECT_THAT(std::vector(decree.units.begin(), decree.units.end()), ElementsAre(rules().entity("hero"), Entity{}));
    EXPECT_EQ(decree.build, rules().prefab("tower"));
    EXPECT_EQ(decree.amount, 1);
    EXPECT_TRUE(decree.urgent);
    EXPECT_EQ(decree.stance, Stance::angry);
}

TEST(InputLog, ABadPayloadIsExplained) {
    for (const auto& [json, message] : std::vector<std::pair<std::string, std::string>>{
             {R"({"amount": })", "log.csv:2: the payload is not valid JSON at character 12"},
             {"[1]", "decree must be an object"},
             {R"({"amuont": 1})", R"(decree has no field "amuont"; did you mean "amount"?)"},
             {R"({"amount": 1, "amount": 2})", "decree.amount is given twice"},
             {R"({"amount": 101})", "not from 0 to 100"},
             {R"({"amount": null})", "decree.amount cannot be null"},
             {R"({"amount": [1]})", "must be a single value"},
             {R"({"ticket": -1})", "not from 0 to 18446744073709551615"},
             {R"({"target": [1, 2]})", "decree.target must be an array of 3 numbers"},
             {R"({"units": ["hero", "hero", "hero", "hero"]})", "at most 3 items"},
             {R"({"units": ["ghost"]})", R"(decree.units[0] is "ghost", which is no entity of the scene)"},
             {R"({"build": "towre"})", R"(did you mean "tower"?)"},
             {std::string(10'000, '['), "nested more than 32 deep"},
             {"{" + std::string(limits::payload_bytes, ' ') + "}", "longer than the limit"},
         }) {
        EXPECT_THAT(error_of(parse(with_payload(json))), HasSubstr(message));
    }
}

}  // namespace
}  // namespace fixstep::sample
