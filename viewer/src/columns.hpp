#pragma once

#include <map>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep::viewer {

/// Assigns a column number to each scalar field of the tables that a page uses. page/replay/tables.js reads the result.
class Columns {
public:
    explicit Columns(Rules rules) : rules_(std::move(rules)) {}

    /// Returns the table's presence column; its leaves' columns follow. The table must outlive this object.
    std::uint32_t first_of(const TableInfo& table);

    void write(detail::ByteWriter& out) const;

private:
    Rules rules_;
    std::map<const TableInfo*, std::uint32_t> firsts_;
    std::vector<const TableInfo*> used_;
    std::uint32_t count_ = 0;
};

/// The value that the page assumes for a leaf before its first change. For an entity field it is 0, meaning none.
std::int64_t default_of(const TableInfo& table, const Leaf& leaf);

}  // namespace fixstep::viewer
