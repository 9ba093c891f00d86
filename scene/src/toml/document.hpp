#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// A TOML value, with numbers kept as decimal text so that none of them passes through a float.
struct Value {
    enum class Form : std::uint8_t { table, array, text, number, boolean, date };

    Form form = Form::table;
    std::uint32_t line = 0;
    std::string key;           ///< Of a table's item.
    std::string text;          ///< A string; a number in decimal, "nan" or "inf"; "true" or "false".
    std::vector<Value> items;  ///< A table's are in order of key, whatever their order in the file.

    /// A table's item, or null.
    [[nodiscard]] const Value* find(std::string_view wanted) const;
    /// For a message: `a table`, `the text "five"`, `5`.
    [[nodiscard]] std::string describe() const;
};

/// The file's top table.
Result<Value> read_document(const std::filesystem::path& path);

}  // namespace fixstep::detail
