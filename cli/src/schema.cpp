#include "commands.hpp"
#include "reference/reference.hpp"

namespace fixstep::cli {
namespace {

struct SchemaOptions {
    bool markdown = false;
};

Status print_schema(const Context& context, const SchemaOptions& options) {
    if (options.markdown && context.json) return context.refuse(Error::of("fixstep schema: --markdown is not JSON"));
    std::string text = options.markdown ? reference_page(context.builder) : scene_schema(context.builder);
    if (context.json) std::replace(text.begin(), text.end() - 1, '\n', ' ');
    context.console.out << text;
    return Status::success;
}

}  // namespace

void add_schema(Parser& parser) {
    auto [command, options] = parser.add("schema", "Print a JSON Schema of scene files, for editors",
                                         "  fixstep schema > scene.schema.json", print_schema);
    command.flag("--markdown", options.markdown,
                 "Print a reference of scene keys, inputs, commands and events instead");
}

}  // namespace fixstep::cli
