#include "text/json.hpp"

#include <utf8.h>

namespace fixstep::detail {
namespace {

void append_escaped(std::string& json, char c) {
    const auto code = static_cast<unsigned char>(c);
    if (code < 0x20) {
        json += {'\\', 'u', '0', '0', "01"[code / 16], "0123456789abcdef"[code % 16]};
        return;
    }
    if (c == '"' || c == '\\') json += '\\';
    json += c;
}

}  // namespace

// Not utf8::replace_invalid, which before version 4 throws on a text that ends inside a character.
std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (auto at = text.begin(); at != text.end();) {
        for (const auto invalid = utf8::find_invalid(at, text.end()); at != invalid; ++at) append_escaped(json, *at);
        if (at == text.end()) break;
        json += "\\ufffd";
        ++at;
    }
    return json + '"';
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view value) {
    members_.append(members_.empty() ? "" : ", ").append(json_string(key)).append(": ").append(value);
    return *this;
}

}  // namespace fixstep::detail
