#pragma once

#include <string>

namespace fixstep {

/// One field in which two states differ.
struct Difference {
    std::string entity{};  ///< An entity's name, "player 2", "row 5" of a list, or "" for a singleton.
    std::string field{};  ///< Such as "transform.position.x"; or just "lifetime", if only one state has that component.
    std::string a{};
    std::string b{};
};

}  // namespace fixstep
