#pragma once

#include <string>

#include <fixstep/sim/builder.hpp>

/// A game's types, described from their field tables.
namespace fixstep::cli {

/// A JSON Schema, draft 7, of its scene files. It lets through some that loading refuses, but refuses none that loads.
std::string scene_schema(const RulesBuilder& game);

/// A page of Markdown: its scene keys, inputs, commands and events.
std::string reference_page(const RulesBuilder& game);

}  // namespace fixstep::cli
