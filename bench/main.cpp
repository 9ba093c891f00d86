// Runs the benchmarks that were asked for, and prints them as tables in Markdown.
#include <fstream>
#include <iostream>
#include <sstream>

#include <fixstep/core/format.hpp>
#include "machine.hpp"
#include "report/chart.hpp"
#include "report/page.hpp"
#include "report/tables.hpp"
#include "rounds.hpp"

namespace fixstep::bench {
namespace {

/// Keeps each benchmark's counters, and shows on stderr how far the run has come.
class Collector : public benchmark::BenchmarkReporter {
public:
    explicit Collector(Results& results) : results_(results) {}

    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            Figures& figures = results_.benchmarks[run.run_name.function_name];
            figures["ns"] = 1e9 * run.real_accumulated_time / static_cast<double>(run.iterations);
            for (const auto& [name, counter] : run.counters) figures[name] = counter.value;
            std::cerr << run.run_name.function_name << ": " << decimal(run.real_accumulated_time, 1) << " s\n";
        }
    }

private:
    Results& results_;
};

void print_help() {
    std::cout << "fixstep_bench [--chart=FILE.svg] [--page=FILE.md], and Google Benchmark's options:\n";
    benchmark::PrintDefaultHelp();
}

int refuse(const std::string& cause) {
    std::cerr << "fixstep_bench: " << cause << '\n';
    return 2;
}

/// Takes `--name=VALUE` out of the arguments. Empty if it is not there.
std::string take_option(std::vector<char*>& arguments, std::string_view prefix) {
    std::string value;
    std::erase_if(arguments, [&](std::string_view argument) {
        if (argument.starts_with(prefix)) value = argument.substr(prefix.size());
        return argument.starts_with(prefix);
    });
    return value;
}

std::string text_of(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream{path, std::ios::binary}.rdbuf();
    return text.str();
}

bool write_text(const std::string& path, const std::string& text) {
    std::ofstream file{path, std::ios::binary};
    return static_cast<bool>(file << text << std::flush);
}

/// Gives the exit status.
int publish(const Results& results, const std::string& chart_path, const std::string& page_path) {
    const Tables tables = tabulate(results);
    std::cout << tables.markdown << std::flush;
    for (const std::string& fault : tables.faults) std::cerr << "FAILED " << fault << '\n';

    if (const std::optional<std::string> chart = draw_chart(results); chart && !chart_path.empty()) {
        if (!write_text(chart_path, *chart)) return refuse("cannot write " + chart_path);
        std::cerr << "The chart is in " << chart_path << '\n';
    }
    if (!page_path.empty()) {
        const std::optional<std::string> page = with_tables(text_of(page_path), tables.markdown);
        if (!page || !write_text(page_path, *page)) return refuse("cannot write " + page_path);
    }
    return tables.faults.empty() ? 0 : 1;
}

int run_suite(std::vector<char*> arguments) {
    const std::string chart_path = take_option(arguments, "--chart="), page_path = take_option(arguments, "--page=");
    auto count = static_cast<int>(arguments.size());
    arguments.push_back(nullptr);
    benchmark::Initialize(&count, arguments.data(), print_help);
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
    const std::optional<int> rounds = round_count();
    if (!rounds) return refuse("FIXSTEP_BENCH_ROUNDS must be a whole number above 0");
    if (!page_path.empty() && !with_tables(text_of(page_path), ""))
        return refuse(page_path + " cannot be read, or lacks the markers between which the tables go");

    Results results{formatted("{}; {}", describe_machine(), describe_build()), *rounds};
    Collector collector{results};
    const std::size_t matched = benchmark::RunSpecifiedBenchmarks(&collector);
    benchmark::Shutdown();
    if (matched == 0) return refuse("--benchmark_list_tests shows the names");
    return results.benchmarks.empty() ? 0 : publish(results, chart_path, page_path);
}

}  // namespace
}  // namespace fixstep::bench

int main(int argc, char** argv) { return fixstep::bench::run_suite({argv, argv + argc}); }
