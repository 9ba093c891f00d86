#pragma once

#include <fixstep/sim/builder.hpp>

/// The types of the game whose files are in each release's `own-types`, as they were when the files were stored.
namespace fixstep::corpus {

enum class Style : std::uint8_t { plate, bubble };
FIXSTEP_CHOICE(Style, "plate", "bubble");

namespace then {
struct Shield {
    Fixed strength = 50;
    std::int32_t hits = 0;
    Style style = Style::plate;
    Padding<3> padding;
};
FIXSTEP_COMPONENT(Shield, "shield", strength, (hits, internal), style, padding);

struct ShieldTuning {
    Fixed recharge = 1;
};
FIXSTEP_TUNING(ShieldTuning, "shield.tuning", recharge);
}  // namespace then

struct Weather {
    Fixed wind;
};
FIXSTEP_RECORD(Weather, "weather", wind);

}  // namespace fixstep::corpus
