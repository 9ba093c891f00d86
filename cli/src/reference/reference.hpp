#pragma once

#include <string>

#include <fixstep/sim/builder.hpp>

/// A game's types, described from their field tables.
namespace fixstep::cli {

/// Returns a JSON Schema (draft 7) for the game's scene files. It accepts every valid scene, and some invalid ones.
std::string scene_schema(const RulesBuilder& game);

/// Returns a Markdown reference of the game's scene keys, inputs, commands and events.
std::string reference_page(const RulesBuilder& game);

}  // namespace fixstep::cli
