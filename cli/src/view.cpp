#include <array>

#include <fixstep/viewer/page.hpp>

#include "commands.hpp"
#include "engines/engines.hpp"
#include "output_files.hpp"
#include "phrases.hpp"
#include "replay_options.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

struct ViewOptions {
    std::string replay;
    std::string other;
    std::string output;
    TickRange range;
    bool exact = false;
};

Result<Page> page_of(const RulesBuilder& builder, const ViewOptions& options) {
    const Result<Replay> replay = Replay::open(options.replay);
    if (!replay) return replay.error();
    PageOptions wanted{.range = options.range, .exact = options.exact};
    if (!options.other.empty()) {
        Result<Replay> other = Replay::open(options.other);
        if (!other) return other.error();
        wanted.other = *std::move(other);
    }
    return make_page(builder, *replay, wanted);
}

Result<> write_page(const Page& page, const ViewOptions& options) {
    std::vector<SourceFile> sources{{"the replay", options.replay}};
    if (!options.other.empty()) sources.push_back({"the other replay", options.other});
    OutputFile output{"-o", options.output};
    if (Result<> opened = open_all(std::array{&output}, sources); !opened) return opened;
    output.stream << page.html;
    if (Result<> written = output.status(); !written) return written;
    return output.close();
}

Status view_here(const Context& context, const ViewOptions& options) {
    // Build the page before opening the output, so that a failure leaves an existing file unchanged.
    const Result<Page> page = page_of(context.builder, options);
    if (!page) return context.refuse(page.error());
    if (const Result<> written = write_page(*page, options); !written) return context.refuse(written.error());
    for (const Problem& warning : page->warnings) context.console.err << warning.text() << '\n';

    std::ostream& out = context.console.out;
    if (context.json) {
        out << detail::JsonObject{}
                   .text("file", options.output)
                   .number("bytes", page->html.size())
                   .flag("rounded", page->rounded)
                   .str();
    } else {
        out << "wrote " << shown(options.output) << ", " << page->html.size() / 1000 << " kB"
            << (page->rounded ? ", with fractions rounded; --exact or a shorter range keeps every digit" : "");
    }
    out << '\n';
    return Status::success;
}

Status view_replay(const Context& context, const ViewOptions& options) {
    return run_in_engine(context, {options.replay, options.other}, [&](Engines& engines) {
        const Result<Replay> a = Replay::open(options.replay), b = Replay::open(options.other);
        if (!a || !b || engines.find(*a) == engines.find(*b)) return view_here(context, options);
        return context.refuse(Error::of(
            R"(fixstep view: one page shows what one engine simulates, and these are of two; "fixstep diff" compares them)"));
    });
}

}  // namespace

void add_view(Parser& parser) {
    auto [command, options] = parser.add("view", "Write a web page that shows a replay in 3D, or two together",
                                         "  fixstep view match.fxr -o match.html\n"
                                         "  fixstep view mine.fxr theirs.fxr -o both.html --from 600 --to 1200",
                                         view_replay);
    add_replay(command, options.replay);
    command.path("OTHER", options.other, "A second replay, to lay over the first as ghosts");
    command.path("-o,--output", options.output, "The page (.html)").required();
    add_range(command, options.range);
    command.flag("--exact", options.exact, "Keep every digit, however large that makes the page");
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
