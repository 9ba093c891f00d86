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
    std::string key;           ///< Set if the value is an item of a table.
    std::string text;          ///< A string; a number in decimal, "nan" or "inf"; "true" or "false".
    std::vector<Value> items;  ///< A table's items are sorted by key, not in file order.
    /// It comes from an editor, whose flags may be 0 and 1, and whose rotations may be quaternions.
    bool is_from_editor = false;
    std::string as_entity{};  ///< If it is not empty, the name that the text stands for where an entity is wanted.

    /// Returns the table's item with this key, or null.
    [[nodiscard]] const Value* find(std::string_view wanted) const;
    /// Returns the table's item with this key, which is added as an empty table if it is not there.
    Value& operator[](std::string_view wanted);
    /// Describes the value for an error message: `a table`, `the text "five"`, `5`.
    [[nodiscard]] std::string describe() const;
};

/// Parses a TOML file, and returns its root table.
Result<Value> read_document(const std::filesystem::path& path);
Result<Value> parse_document(std::string_view text, const std::string& file);

}  // namespace fixstep::detail
