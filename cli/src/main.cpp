#include <fixstep/cli/cli.hpp>

int main(int argc, char** argv) { return fixstep::run_cli(fixstep::RulesBuilder::standard(), argc, argv); }
