#pragma once

#include <deque>
#include <string>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/layout.hpp>

/// Field tables as bytes. docs/formats.md has the layout.
namespace fixstep::detail {

/// Writes a type, without its ranges and defaults.
void write_type(ByteWriter& out, const Type& type);

/// How many whole rows the bytes hold.
inline std::size_t rows_in(std::span<const std::byte> bytes, const Type& type) {
    return type.size == 0 ? 0 : bytes.size() / type.size;
}

/// Writes rows as one block of little-endian bytes.
void write_rows(ByteWriter& out, const Layout& layout, std::span<const std::byte> rows);

/// Owns types that were read from a file.
class TypePool {
public:
    /// Returns null if the bytes are not a type, or the Layouts of the pool's types would exceed the limits.
    Type* read(ByteReader& in);
    /// Returns a record with a field for each scalar of a Layout::signature. Its choices and names have no text. Null
    /// if the text is not a signature.
    const Type* from_signature(std::string_view name, std::string_view signature);
    /// Keeps the bytes, for a type's defaults.
    std::byte* keep(std::span<const std::byte> row) { return rows_.emplace_back(row.begin(), row.end()).data(); }

private:
    /// The size of a type's Layout.
    struct Cost {
        std::uint64_t parts = 1;
        std::uint64_t letters = 0;  ///< The total length of the parts' paths.

        [[nodiscard]] bool is_affordable() const;
    };

    Type* read(ByteReader& in, int depth, Cost& cost);
    bool read_fields(ByteReader& in, int depth, Type& type, Cost& cost);
    bool read_items(ByteReader& in, int depth, Type& type, Cost& cost);
    bool read_scalar(ByteReader& in, Type& type);
    std::string_view read_text(ByteReader& in) { return texts_.emplace_back(in.text()); }

    std::deque<Type> types_;
    std::deque<std::string> texts_;
    std::deque<std::vector<Field>> fields_;
    std::deque<std::vector<std::string_view>> choices_;
    std::deque<std::vector<std::byte>> rows_;
    Cost total_;
};

}  // namespace fixstep::detail
