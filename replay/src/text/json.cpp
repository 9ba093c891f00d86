#include "text/json.hpp"

#include <nlohmann/json.hpp>

namespace fixstep::detail {

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view value) {
    members_.append(members_.empty() ? "" : ", ").append(json_string(key)).append(": ").append(value);
    return *this;
}

}  // namespace fixstep::detail
