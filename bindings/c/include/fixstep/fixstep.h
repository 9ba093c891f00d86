/* The C interface of fixstep. docs/c-api.md is its guide.
 *
 * A function that can fail returns an fxs_status, and has then changed nothing unless it says so. No exception leaves
 * one. Text is UTF-8. Free each handle that a function made, with its own function, which also takes null; handles may
 * be freed in any order, and from a system or an input source too. One thread at a time may use a handle, but any
 * number may share an fxs_game that is complete, fxs_rules, and an fxs_replay. */
#ifndef FIXSTEP_FIXSTEP_H
#define FIXSTEP_FIXSTEP_H

#include <fixstep/c/basics.h>
#include <fixstep/c/extensions.h>
#include <fixstep/c/game.h>
#include <fixstep/c/operations.h>
#include <fixstep/c/replay.h>
#include <fixstep/c/session.h>
#include <fixstep/c/standard.h>
#include <fixstep/c/world.h>

#endif
