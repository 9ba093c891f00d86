// Turns a builder and a scene into Rules: runs the checks, the load hooks and the bakes.
#include <algorithm>
#include <cstring>

#include <fixstep/core/hash.hpp>
#include <fixstep/sim/child.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/baked_scene.hpp>
#include <fixstep/sim/internal/later_names.hpp>
#include <fixstep/sim/world.hpp>
#include "ecs/scene_check.hpp"
#include "geometry/level.hpp"
#include "world/colliders.hpp"
#include "world/lineage.hpp"
#include "world/skeletons.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Room for what a match spawns, beyond twice the scene's own entities.
constexpr std::uint32_t spare_capacity = 256;

class Freezer {
public:
    /// `data` is that of `rules`.
    Freezer(const Rules& rules, RulesData& data, const Scene& scene, std::span<const LoadHook> hooks,
            std::span<const BakeMaker> bakes)
        : rules_(rules),
          data_(data),
          scene_(scene),
          hooks_(hooks),
          bakes_(bakes),
          check_(scene, data),
          solids_(scene.meshes) {}

    Result<> run() {
        list_names();
        check_.check_lists();
        if (auto rigs = make_rigs(scene_, rules_.names(Label::names), check_)) {
            skeletons_ = rigs->skeletons;
            data_.bakes.push_back({name_key<Rigs>, std::move(rigs)});
        } else if (!scene_.skeletons.empty()) {
            return check_.error();
        }
        const bool has_settings = check_.check_parts(scene_.singletons, Role::singleton);
        if (const auto* settings = scene_.singletons.find<Settings>(); has_settings && settings != nullptr) {
            data_.settings = *settings;
        }
        data_.tunings.resize(data_.tables.size());

        const std::vector<Loading> prefabs = load_all(scene_.prefabs);
        const std::vector<Loading> entities = load_all(scene_.entities);
        assign_handles(entities);
        const Lineage of_prefabs{prefabs, true, check_}, of_entities{entities, false, check_};
        for (std::uint32_t index = 0; index < prefabs.size(); ++index) {
            std::uint64_t each = 1 + std::uint64_t{prefabs[index].spawns};
            for (const std::uint32_t child : of_prefabs.descendants(index))
                each += 1 + std::uint64_t{prefabs[child].spawns};
            allow_for(prefabs[index].copies * std::min<std::uint64_t>(each, limits::capacity));
        }
        settle_settings();
        if (check_.passed()) bake_scene();
        for (const Loading& prefab : prefabs) data_.prefabs.push_back(recipe_of(prefab));
        for (std::uint32_t number = 0; number < entities.size(); ++number) place(number, recipe_of(entities[number]));
        if (!check_.passed()) return check_.error();

        data_.singletons = recipe_of({.blueprint = scene_.singletons}, Role::singleton);
        refuse_links(scene_.singletons, data_.singletons);
        of_prefabs.note_in_prefabs(data_.prefabs);
        if (!check_.passed()) return check_.error();

        of_entities.note_in_placed(handles_, data_.placed);
        pair_companions();
        build_level();
        run_bakes({rules_, prefabs, entities, std::bind_front(&SceneCheck::refuse, &check_)});
        if (!check_.passed()) return check_.error();
        return {};
    }

private:
    void list_names() {
        auto& lists = data_.name_lists;
        lists[Channel::names] = scene_.channels;
        std::vector<std::string>& labels = lists[Label::names] = scene_.labels;
        label_joints(scene_, labels);
        for (const std::string& label : data_.declared_labels) {
            if (std::find(labels.begin(), labels.end(), label) == labels.end()) labels.push_back(label);
        }
        if (labels.size() > std::max<std::size_t>(limits::labels, scene_.labels.size()))
            check_.refuse(scene_.singletons, "",
                          formatted("the scene and the game together have more than {} labels", limits::labels));
        for (const Blueprint& prefab : scene_.prefabs) lists[PrefabId::names].push_back(prefab.name);
        for (const MeshData& mesh : scene_.meshes) lists[MeshId::names].push_back(mesh.name);
        for (const SkeletonData& skeleton : scene_.skeletons) lists[SkeletonId::names].push_back(skeleton.name);
        for (const TableInfo& table : data_.tables) lists[TableId::names].emplace_back(table.name());
    }

    /// Gives a blueprint its Transform, and each component its tuning, and each tuning its component.
    void add_companions(Blueprint& blueprint) const {
        blueprint.part(type_of<Transform>);
        for (std::size_t i = 0; i < blueprint.parts.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
            for (const std::string& name : companions_of(blueprint.parts[i].type->name)) {
                const TableId table = data_.map.find(table_key(Role::component, name));
                if (table) blueprint.part(data_.tables[table.index].type());
            }
        }
    }

    /// Runs each hook that applies, once; a component that one hook adds gets its own hooks too.
    void run_hooks(Loading& loading) const {
        std::vector<bool> done(hooks_.size());
        for (std::size_t i = 0; i < hooks_.size() && loading.refusals.empty();) {
            if (done[i] || loading.blueprint.find(hooks_[i].type) == nullptr) {
                ++i;
                continue;
            }
            hooks_[i].run(loading);
            add_companions(loading.blueprint);
            done[i] = true;
            i = 0;
        }
    }

    /// A blueprint that fails its checks comes back without components, so that the checks of the others can go on.
    Loading load(const Blueprint& source, std::span<const Loading> earlier) {
        Loading loading{.blueprint = source, .scene = &scene_, .settings = data_.settings, .rules = &rules_};
        if (check_.check_parts(source, Role::component)) {
            if (const auto* child = source.find<Child>(); child != nullptr && child->of.generation == 1)
                loading.has_static_parent =
                    child->of.index < earlier.size() && !has_state(earlier[child->of.index].blueprint);
            add_companions(loading.blueprint);
            run_hooks(loading);
            for (const auto& [key, cause] : loading.refusals) check_.refuse(source, key, cause);
            bool sound = loading.refusals.empty() && check_.check_parts(loading.blueprint, Role::component);
            for (const auto& offer : loading.offers) sound = sound && check_.check_part(source, offer, Role::component);
            players_used_ = std::max(players_used_, loading.players_used);
            if (sound) return loading;
        }
        return {};
    }

    std::vector<Loading> load_all(const std::deque<Blueprint>& sources) {
        std::vector<Loading> loaded;
        loaded.reserve(sources.size());
        for (const Blueprint& source : sources) loaded.push_back(load(source, loaded));
        return loaded;
    }

    void allow_for(std::uint64_t spawns) {
        spawned_count_ = static_cast<std::uint32_t>(std::min<std::uint64_t>(spawned_count_ + spawns, limits::capacity));
    }

    void assign_handles(std::span<const Loading> entities) {
        for (const Loading& entity : entities) {
            allow_for(entity.spawns);
            handles_.push_back(
                {has_state(entity.blueprint) ? moving_count_++ : first_static_index + static_count_++, 1});
        }
        for (TableId id{0}; id.index < data_.tables.size(); ++id.index) {
            const bool used =
                data_.tables[id.index].type().tuning || id == data_.own.transform || id == data_.own.identity;
            data_.static_tables.emplace_back(stored_layout(data_.tables[id.index]), used ? static_count_ : 0);
        }
    }

    void settle_settings() {
        Settings& settings = data_.settings;
        if (settings.players == 0) settings.players = std::clamp(players_used_, 1U, limits::players);
        if (settings.capacity == 0)
            settings.capacity = std::min(2 * (moving_count_ + spawned_count_) + spare_capacity, limits::capacity);
        if (settings.capacity < moving_count_) {
            check_.refuse(scene_.singletons, "world.capacity",
                          formatted("world.capacity is {}, but the scene has {} entities that are not static",
                                    settings.capacity, moving_count_));
        }
    }

    void bake_scene() {
        BakedScene baked = bake(scene_, rules_.names(Label::names), skeletons_);
        data_.baked_scene = std::move(baked.bytes);
        std::vector<const std::byte*> heights;
        for (const std::size_t offset : baked.heights) heights.push_back(data_.baked_scene.data() + offset);
        solids_.find_heights_at(std::move(heights));
    }

    /// The row that a world stores: references become handles, and tuning becomes an index.
    Recipe::Row stored(const Blueprint& blueprint, const Blueprint::Part& part, TableId table,
                       std::vector<Recipe::Link>& links) {
        std::vector<std::byte> row = part.row;
        const TableInfo& info = data_.tables[table.index];
        for (const Leaf& leaf : info.layout.leaves()) {
            if (leaf.type->kind != Kind::entity) continue;
            Entity& entity = *row_as<Entity>(row.data() + leaf.offset);
            if (entity.generation == Scene::within_prefab) {
                links.push_back({table, leaf.offset, entity.index});
            } else if (entity) {
                entity = handles_[entity.index];
            }
        }
        if (!info.type().tuning) return {table, std::move(row)};

        Tunings& tunings = data_.tunings[table.index];
        const auto [place, is_new] = tunings.add(row);
        tunings.is_used = true;
        if (table == data_.own.collider) {
            if (is_new) collider_faults_.push_back(solids_.add(*row_as<Collider>(row.data()), blueprint));
            const Refusal& fault = collider_faults_[place];
            if (fault) check_.refuse(blueprint, fault->key, fault->cause);
        }
        const auto index = std::as_bytes(std::span{&place, 1});
        return {table, {index.begin(), index.end()}};
    }

    Recipe recipe_of(const Loading& loading, Role role = Role::component) {
        Recipe recipe;
        for (const Blueprint::Part& part : loading.blueprint.parts) {
            const TableId table = data_.map.find(table_key(role, part.type->name));
            if (table) recipe.rows.push_back(stored(loading.blueprint, part, table, recipe.links));
        }
        for (const Blueprint::Part& offer : loading.offers) {
            std::vector<Recipe::Link> unused;
            stored(loading.blueprint, offer, data_.map.find(table_key(role, offer.type->name)), unused);
        }
        return recipe;
    }

    void refuse_links(const Blueprint& blueprint, const Recipe& recipe) {
        if (!recipe.links.empty())
            check_.refuse(blueprint, "", "only a prefab and its children can refer to a prefab's entities");
    }

    void place(std::uint32_t number, Recipe recipe) {
        refuse_links(scene_.entities[number], recipe);
        data_.entity_names.push_back(entity_name(scene_.entities[number], number));
        data_.entities_by_name.emplace(data_.entity_names.back(), handles_[number]);
        const Identity identity{
            .key{hash_words(std::array<std::uint64_t, 1>{number})}, .generation = 1, .number = number};
        const auto bytes = std::as_bytes(std::span{&identity, 1});
        recipe.rows.push_back({data_.own.identity, {bytes.begin(), bytes.end()}});
        if (!is_static(handles_[number])) {
            data_.placed.push_back(std::move(recipe));
            return;
        }
        for (const Recipe::Row& row : recipe.rows) {
            data_.static_tables[row.table.index].put(handles_[number].index - first_static_index, row.bytes.data());
        }
    }

    /// Prepares World::set to add a component and its tuning together, as add_companions does.
    void pair_companions() {
        for (TableId id{0}; id.index < data_.tables.size(); ++id.index) {
            const Type& type = data_.tables[id.index].type();
            if (data_.tables[id.index].role != Role::component) continue;
            std::vector<TableId>& companions = data_.set_rules[id.index].companions;
            for (const std::string& name : companions_of(type.name)) {
                const TableId other = data_.map.find(table_key(Role::component, name));
                if (other && data_.tables[other.index].type().tuning != type.tuning) companions.push_back(other);
            }
            if (type.tuning && (!companions.empty() || type.name == type_of<Scale>.name))
                data_.tunings[id.index].add({static_cast<const std::byte*>(type.defaults), type.size});
        }
    }

    void build_level() {
        const Table& colliders = data_.static_tables[data_.own.collider.index];
        const Table& transforms = data_.static_tables[data_.own.transform.index];
        std::vector<Level::Placement> placements;
        for (std::uint32_t index = colliders.next(0); index != Table::none; index = colliders.next(index + 1)) {
            placements.push_back({{first_static_index + index, 1},
                                  *row_as<Transform>(transforms.row(index)),
                                  *row_as<std::uint32_t>(colliders.row(index))});
        }
        data_.bakes.push_back(
            {name_key<Level>, std::make_shared<const Level>(std::move(solids_).finish(), placements)});
    }

    void run_bakes(const Baking& baking) {
        for (const BakeMaker& bake : bakes_) {
            if (auto made = bake.make(baking)) data_.bakes.push_back({bake.key, std::move(made)});
        }
    }

    const Rules& rules_;
    RulesData& data_;
    const Scene& scene_;
    std::span<const LoadHook> hooks_;
    std::span<const BakeMaker> bakes_;
    SceneCheck check_;
    SolidMaker solids_;
    std::span<const SkeletonData> skeletons_;                       ///< What the rules keep of the scene's.
    std::vector<std::optional<Loading::Refusal>> collider_faults_;  ///< By the index of the tuning.
    std::vector<Entity> handles_;                                   ///< By an entity's place in the scene.
    std::uint32_t moving_count_ = 0;
    std::uint32_t spawned_count_ = 0;
    std::uint32_t static_count_ = 0;
    std::uint32_t players_used_ = 0;
};

}  // namespace
}  // namespace detail

RulesBuilder::RulesBuilder() {
    singleton<detail::Clock>().component<detail::Identity>().component<detail::Vacancy>();
    component<Transform>();
    detail::add_colliders(*this);
    event<Spawned>(1).event<Despawned>(1).event<LeftWorld>(1).event<Overflowed>();
}

Result<Rules> RulesBuilder::build(const Scene& scene) const { return build(scene, std::nullopt); }

Result<Rules> RulesBuilder::build(const Scene& scene, std::optional<std::uint64_t> stored_digest) const {
    const Result<std::shared_ptr<detail::RulesData>> made = rules_without_scene();
    if (!made) return made.error();
    detail::RulesData& data = **made;
    Rules rules{*made};
    if (const Result<> frozen = detail::Freezer{rules, data, scene, load_hooks_, bakes_}.run(); !frozen)
        return frozen.error();
    data.digest = hash_bytes(data.baked_scene);
    data.stored_digest = stored_digest.value_or(data.digest);
    return rules;
}

Result<Rules> RulesBuilder::build(std::span<const std::byte> baked_scene) const {
    const Result<Scene> scene = detail::unbake(baked_scene, tables_, history_);
    return scene ? build(*scene, hash_bytes(baked_scene)) : scene.error();
}

}  // namespace fixstep
