#include <fixstep/replay/verify.hpp>

#include <fixstep/replay/reader.hpp>

namespace fixstep {

Result<Verdict> verify(const RulesBuilder& builder, const std::filesystem::path& path,
                       const std::function<void(std::uint64_t bytes_read)>& progress) {
    Result<ReplayReader> reader = ReplayReader::open(builder, path);
    if (!reader) return reader.error();
    World world{reader->rules()};
    require(world.restore(reader->first_state()), "a replay's first state is of its own rules");

    Verdict verdict{.first_tick = world.tick(), .hash = world.hash(), .recorded_hash = reader->hash()};
    for (std::uint64_t reported = 0; verdict.hash == verdict.recorded_hash && reader->next(); ++verdict.ticks) {
        world.step(reader->inputs());
        verdict.hash = world.hash();
        verdict.recorded_hash = reader->hash();
        if (progress && reader->bytes_read() != reported) progress(reported = reader->bytes_read());
    }
    if (verdict.hash != verdict.recorded_hash) {
        verdict.first_bad_tick = world.tick();
        return verdict;
    }
    const Result<ReplayReader::Ending> ending = reader->ending();
    if (!ending) return ending.error();
    verdict.complete = *ending == ReplayReader::Ending::complete;
    return verdict;
}

}  // namespace fixstep
