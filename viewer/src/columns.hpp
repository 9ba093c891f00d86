#pragma once

#include <map>
#include <vector>

#include <fixstep/core/bytes.hpp>
#include <fixstep/sim/rules.hpp>

namespace fixstep::viewer {

/// Gives a number to each scalar of the tables that a page uses, and describes them. page/replay/tables.js reads it.
class Columns {
public:
    explicit Columns(Rules rules) : rules_(std::move(rules)) {}

    /// The column that says whether a row is there. Those of its leaves follow it. The table must outlive this.
    std::uint32_t first_of(const TableInfo& table);

    void write(detail::ByteWriter& out) const;

private:
    Rules rules_;
    std::map<const TableInfo*, std::uint32_t> firsts_;
    std::vector<const TableInfo*> used_;
    std::uint32_t count_ = 0;
};

/// What a leaf has until the page is told otherwise. For an entity it is 0, which is none.
std::int64_t default_of(const TableInfo& table, const Leaf& leaf);

}  // namespace fixstep::viewer
