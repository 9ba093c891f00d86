// The program of the first version of the game in race.hpp.
#include <fixstep/cli/cli.hpp>

#include "race.hpp"

int main(int argc, char** argv) { return fixstep::run_cli(fixstep::race::game(1), argc, argv); }
