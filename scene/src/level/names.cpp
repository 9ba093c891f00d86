#include "level/names.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {

LevelNames::LevelNames(std::vector<Named> all) : all_(std::move(all)) {
    std::map<std::pair<std::size_t, std::string>, std::size_t> copies;
    std::vector<std::size_t> repeats;
    for (std::size_t entity = 0; entity < all_.size(); ++entity) {
        by_first_name_[all_[entity].name].push_back(entity);
        if (!copies.try_emplace({all_[entity].parent, all_[entity].name}, 0).second) repeats.push_back(entity);
    }
    for (const std::size_t entity : repeats) {
        Named& own = all_[entity];
        const std::string first = own.name;
        std::size_t& count = copies[{own.parent, first}];
        while (!copies.try_emplace({own.parent, own.name}, 0).second) own.name = formatted("{}.{:03}", first, ++count);
    }
}

std::string LevelNames::path(std::size_t entity) const {
    const Named& own = all_[entity];
    return own.parent == no_parent ? own.name : path(own.parent) + '/' + own.name;
}

void LevelNames::resolve(std::size_t entity, Value& value) const {
    for (Value& item : value.items) resolve(entity, item);
    const auto found = value.form == Value::Form::text ? by_first_name_.find(value.text) : by_first_name_.end();
    if (found == by_first_name_.end()) return;
    const auto shared_nodes = [&, &own = all_[entity].route](std::size_t other) {
        return std::mismatch(own.begin(), own.end(), all_[other].route.begin(), all_[other].route.end()).first -
               own.begin();
    };
    // The nearest in the tree is next to it in the walk, on one side or the other.
    const std::vector<std::size_t>& others = found->second;
    auto nearest = std::lower_bound(others.begin(), others.end(), entity);
    if (nearest == others.end() || (nearest != others.begin() && shared_nodes(nearest[-1]) > shared_nodes(*nearest)))
        --nearest;
    value.as_entity = path(*nearest);
}

}  // namespace fixstep::detail
