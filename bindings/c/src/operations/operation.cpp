#include "operation.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>

namespace fixstep::c {

void Parameter::read(const void* given, void* value) const {
    if (given == nullptr && is_optional) return;
    if (given == nullptr) throw Failure{FXS_BAD_ARGUMENT, formatted("the argument {} is null", in_quotes(name))};
    if (layout->type().kind == Kind::entity) {
        fxs_entity entity = 0;
        std::memcpy(&entity, given, sizeof entity);
        *static_cast<Entity*>(value) = from_c(entity);
        return;
    }
    auto* bytes = static_cast<std::byte*>(value);
    copy_whole(*layout, given, bytes, name);
    if (const Leaf* leaf = layout->out_of_range(bytes))
        throw Failure{FXS_BAD_ARGUMENT, formatted("{}.{} is outside its range", name, leaf->path)};
}

void Operations::insert(Operation operation, std::string_view parameters, std::initializer_list<const Type*> types) {
    std::string signature = formatted("{} {} {} {}", operation.name, static_cast<int>(operation.world),
                                      operation.gives_many, operation.may_be_absent);
    if (operation.result != nullptr) signature += Layout{*operation.result}.signature();
    for (const Type* type : types) {
        std::string_view name = parameters.substr(0, parameters.find(", "));
        parameters.remove_prefix(std::min(parameters.size(), name.size() + 2));
        require(!name.empty(), "an operation names each of its arguments");
        const bool is_optional = name.ends_with('?');
        name.remove_suffix(is_optional ? 1 : 0);
        Parameter& parameter = operation.parameters.emplace_back(Parameter{name, is_optional, std::nullopt});
        signature.append("; ").append(type != nullptr ? parameter.layout.emplace(*type).signature() : "text");
    }
    require(parameters.empty(), "an operation names no more arguments than it has");
    // A positive int in every language.
    operation.id = static_cast<std::uint32_t>(hash_text(signature) >> 33);
    const Operation& kept = all_.emplace_back(std::move(operation));
    require(by_id_.emplace(kept.id, &kept).second, "no two operations have one id");
}

const Operation* Operations::find(std::uint32_t id) const {
    const auto found = by_id_.find(id);
    return found != by_id_.end() ? found->second : nullptr;
}

const Operations& operations() {
    // Never destroyed, since a finaliser of the caller's runtime may call in while the program ends.
    static const Operations* const all = [] {
        auto made = std::make_unique<Operations>();
        declare_world_operations(*made);
        declare_math_operations(*made);
        return made.release();
    }();
    return *all;
}

}  // namespace fixstep::c

using namespace fixstep::c;

fxs_status fxs_world_call(fxs_world* world, uint32_t operation, const void* const* arguments, void* results,
                          size_t capacity, size_t* count) {
    return guard([&] {
        const Operation* found = operations().find(operation);
        expect(found != nullptr, "there is no such operation: the binding is of another version than the library");
        items(arguments, found->parameters.size());
        bytes_at(results, capacity);
        Results room{results, capacity};
        const bool is_there = found->run(*found, world, arguments, room);
        if (count != nullptr) *count = room.count();
        return unless_absent(is_there);
    });
}

fxs_status fxs_world_ask(const fxs_world* world, uint32_t operation, const void* const* arguments, void* results,
                         size_t capacity, size_t* count) {
    const fxs_status checked = guard([&] {
        const Operation* found = operations().find(operation);
        expect(found == nullptr || found->world != WorldUse::changes, "this operation changes its world", FXS_REFUSED);
    });
    if (checked != FXS_OK) return checked;
    return fxs_world_call(const_cast<fxs_world*>(world), operation, arguments, results, capacity, count);
}
