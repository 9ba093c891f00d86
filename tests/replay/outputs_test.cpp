#include <sstream>

#include <fixstep/core/hash.hpp>
#include <fixstep/replay/outputs.hpp>

#include "replay/sample_game.hpp"

namespace fixstep::sample {
namespace {

using testing::HasSubstr;

std::string trace_of(const World& world, const std::vector<std::string>& watched = {}) {
    const Trace trace = *Trace::make(world.rules(), watched);
    std::ostringstream out;
    trace.write_header(out);
    trace.write(out, world);
    return out.str();
}

std::string events_of(const World& world) {
    std::ostringstream out;
    write_events(out, world);
    return out.str();
}

World with_hero(const std::string& name) { return World{*game().build(scene(name))}; }

TEST(Outputs, AHashLineIsTheTickAndTheHash) {
    World world{rules()};
    world.step(Inputs{world.rules()});
    std::ostringstream out;
    write_hash(out, world);
    EXPECT_EQ(out.str(), "1 " + format_hash(world.hash()) + "\n");
}

TEST(Outputs, AGamesOwnEventsAreJsonWithNames) {
    World world{rules()};
    Decree decree{.target{1, -0.25_fx, 0}, .delay{3}, .build = world.rules().prefab("tower"), .urgent = true};
    decree.units.push_back(world.rules().entity("floor"));
    decree.units.push_back({});
    Inputs inputs{world.rules()};
    inputs.add_command(0, decree);
    world.step(inputs);
    EXPECT_THAT(
        events_of(world),
        HasSubstr(R"({"tick": 1, "type": "decree", "entity": null, "target": [1, -0.25, 0], "delay": 3, "ticket": 0, )"
                  R"("units": ["floor", null], "build": "tower", "amount": 1, "urgent": true, "stance": "calm"})"
                  "\n"));
}

TEST(Outputs, AnyNameIsValidJson) {
    const std::string name = "\"\\\n\xc3\xab\xff \xe2\x82";
    World world = with_hero(name);
    world.emit(Jumped{world.rules().entity(name)});
    EXPECT_EQ(events_of(world), R"({"tick": 0, "type": "jumped", "entity": "\"\\\n)"
                                "\xc3\xab\xef\xbf\xbd \xef\xbf\xbd\"}"
                                "\n");
}

TEST(Outputs, TheTraceHasARowForEachEntityThatIsNotStatic) {
    World world{rules()};
    world.set(world.rules().entity("hero"), Velocity{{-1, 0, 0.5_fx}});
    EXPECT_EQ(trace_of(world, {"total.points", "character.walk_speed", "character.player", "character.aim"}),
              "tick,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,total.points,character.walk_speed,character.player,character.aim\n"
              "0,hero,0,0,0.9,0,0,0,1,-1,0,0.5,,6,0,rate\n"
              "0,board,-1.5,2,3,0,0,0,1,0,0,0,0,,,\n");
}

TEST(Outputs, TheTraceServesAGameWithoutVelocities) {
    Scene bare;
    bare.add("board").with(Total{});
    EXPECT_THAT(trace_of(World{*RulesBuilder{}.component<Total>().build(bare)}),
                HasSubstr("0,board,0,0,0,0,0,0,1,0,0,0\n"));
}

TEST(Outputs, NamesStayTextInTheTrace) {
    EXPECT_THAT(trace_of(with_hero("a,\"b\"\nc")), HasSubstr("\n0,\"a,\"\"b\"\"\nc\",0,"));
    EXPECT_THAT(trace_of(with_hero("=1+1")), HasSubstr("\n0,'=1+1,0,"));
    EXPECT_THAT(trace_of(with_hero("@SUM(1,2)")), HasSubstr("\n0,\"'@SUM(1,2)\",0,"));
}

TEST(Outputs, AMisspeltWatchGetsASuggestion) {
    const std::vector<std::string> watched{"character.walk_sped", "transform.position"};
    const std::string error = error_of(Trace::make(rules(), watched));
    EXPECT_THAT(error, HasSubstr(R"(did you mean "character.walk_speed"?)"));
    EXPECT_THAT(error, HasSubstr(R"(did you mean "transform.position.x"?)"));
}

}  // namespace
}  // namespace fixstep::sample
