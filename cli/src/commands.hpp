#pragma once

#include "parser.hpp"

/// Each of these declares one command, with its options and its help.
namespace fixstep::cli {

void add_run(Parser& parser);
void add_verify(Parser& parser);
void add_check(Parser& parser);
void add_schema(Parser& parser);
void add_sync_test(Parser& parser);
void add_bench(Parser& parser);
void add_info(Parser& parser);
void add_dump(Parser& parser);
void add_export(Parser& parser);
void add_diff(Parser& parser);
void add_cut(Parser& parser);
void add_view(Parser& parser);
void add_netsim(Parser& parser);
void add_explain(Parser& parser);
void add_host(Parser& parser);
void add_join(Parser& parser);
void add_serve(Parser& parser);

}  // namespace fixstep::cli
