#include "report/results.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace fixstep::bench {

std::string decimal(double value, int decimals) {
    std::ostringstream out;
    out << std::fixed << std::setprecision(decimals) << std::abs(value);
    std::string text = out.str();
    for (std::size_t group = std::min(text.find('.'), text.size()); group > 3;) text.insert(group -= 3, ",");
    const bool is_zero = text.find_first_not_of("0.") == std::string::npos;
    return value < 0 && !is_zero ? "-" + text : text;
}

std::string figure(double value) {
    const double size = std::abs(value);
    if (size >= 100 || size == std::floor(size)) return decimal(value, 0);
    return decimal(value, size >= 10 ? 1 : size >= 1 ? 2 : 3);
}

}  // namespace fixstep::bench
