#include <fixstep/io/text.hpp>

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/ostreamwrapper.h>
#ifdef FIXSTEP_WITH_UTF8PROC
#include <utf8proc.h>
#endif

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <sstream>

namespace fixstep::io {

Result<std::string> read_text(const std::filesystem::path& path, std::uint64_t most_bytes) {
    Result<std::string> bytes = read_file(path, most_bytes);
    return bytes ? decode_text(std::move(*bytes), display(path)) : bytes.error();
}

Result<std::string> decode_text(std::string bytes, const std::string& file) {
    // The stream reads one unit ahead, and tells the encoding by four bytes.
    const std::size_t size = bytes.size();
    bytes.append(8, ' ');
    rapidjson::MemoryStream memory{bytes.data(), bytes.size()};
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> in{memory};
    if (in.GetType() == rapidjson::kUTF8) return std::move(bytes.erase(size).erase(0, in.Tell() - 1));

    std::ostringstream decoded;
    rapidjson::OStreamWrapper out{decoded};
    bool is_sound = size % 2 == 0;
    for (bool goes_on = true; goes_on && in.Tell() <= size; is_sound = is_sound && goes_on)
        goes_on = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(in, out);
    std::string text = decoded.str();
    if (is_sound) return text;
    const auto line = static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '\n')) + 1;
    return Error::at(file, line, "the file begins as UTF-16 or UTF-32, but holds something else here");
}

std::string normalised(std::string_view name) {
#ifdef FIXSTEP_WITH_UTF8PROC
    utf8proc_uint8_t* composed = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name),
                                               &composed, UTF8PROC_COMPOSE);
    const std::unique_ptr<void, void (*)(void*)> owner{composed, std::free};
    if (size >= 0) return {reinterpret_cast<const char*>(composed), static_cast<std::size_t>(size)};
#endif
    return std::string{name};
}

std::span<const std::string>::iterator find_name(std::span<const std::string> names, std::string_view name) {
    if (const auto found = std::find(names.begin(), names.end(), name); found != names.end()) return found;
    const std::string wanted = normalised(name);
    return std::find_if(names.begin(), names.end(),
                        [&](const std::string& other) { return normalised(other) == wanted; });
}

}  // namespace fixstep::io
