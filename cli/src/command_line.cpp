#include <system_error>

#include "commands.hpp"

namespace fixstep {

int run_cli(const RulesBuilder& builder, int argc, const char* const* argv, const Console& console) {
    using namespace cli;
    Status status = Status::bad_input;
    try {
        Parser parser{builder, console};
        for (const auto add : {add_run, add_verify, add_check, add_schema, add_sync_test, add_bench, add_info, add_dump,
                               add_export, add_diff, add_cut, add_view, add_netsim, add_explain})
            add(parser);
#ifdef FIXSTEP_WITH_UDP
        add_host(parser);
        add_join(parser);
#endif
#ifdef FIXSTEP_BUILD_SERVER
        add_serve(parser);
#endif
        status = parser.execute(argc, argv);
    } catch (const std::bad_alloc&) {
        console.err << "fixstep: there is not enough memory; a world reserves it by its scene's world.capacity\n";
    } catch (const std::system_error& error) {
        console.err << "fixstep: " << error.what() << '\n';
    }
    if (console.out.flush()) return static_cast<int>(status);
    console.err << "fixstep: cannot write the results to stdout\n";
    return static_cast<int>(Status::bad_input);
}

}  // namespace fixstep
