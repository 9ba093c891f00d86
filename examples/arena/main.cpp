// The fixstep command, for this game.
#include <fixstep/cli/cli.hpp>

#include "game.hpp"

int main(int argc, char** argv) { return fixstep::run_cli(arena_game(), argc, argv); }
