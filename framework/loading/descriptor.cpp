#include "loading/descriptor.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <plasmid/text.hpp>
#include <set>
#include <stdexcept>

#include "config/value.hpp"
#include "config/yaml.hpp"

namespace plasmid {
namespace {

/// The host reads nothing beyond these fields without looking at `size` first.
constexpr std::size_t least_component_size = offsetof(plasmid_component, offers) + sizeof(void*);
constexpr std::size_t least_parameter_size = offsetof(plasmid_parameter, supplies) + sizeof(void*);

/// For the tables that the SDK defines, a letter a function: `r` if it is required, `o` if it may be null.
constexpr std::array<std::pair<std::string_view, std::string_view>, 22> table_layouts{{
    {PLASMID_PICTURE, "r"},   {PLASMID_OUTPUTS, "r"},
    {"publisher", "r"},       {PLASMID_ADOPT, "r"},
    {PLASMID_RECOMMEND, "r"}, {PLASMID_LAUNCHER, "rr"},
    {"problem", "rr"},        {"algorithm", "ro"},
    {"local-search", "r"},    {"ranking", "r"},
    {"selection", "r"},       {"model", "or"},
    {"crossover", "or"},      {"mutation", "r"},
    {"replacement", "r"},     {"linkage", "r"},
    {"evaluator", "r"},       {"observer", "oooo"},
    {PLASMID_SHOW, "r"},      {PLASMID_STRUCTURE, "r"},
    {PLASMID_DETAILS, "r"},   {PLASMID_INCREMENTAL, "rrrrroo"},
}};

template <class... Parts>
void require(bool holds, const Parts&... otherwise) {
    if (!holds) throw std::invalid_argument(text(otherwise...));
}

bool has_text(const char* line) { return line != nullptr && *line != '\0'; }

void check_table(const void* table, std::string_view id) {
    require(table != nullptr, "it has no table for ", id, ". Point it at a static one.");
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): require has thrown otherwise.
    const std::uint32_t size = *static_cast<const std::uint32_t*>(table);
    const auto* layout = std::ranges::find(table_layouts, id, [](const auto& entry) { return entry.first; });
    const std::string_view functions = layout == table_layouts.end() ? "" : layout->second;
    require(size >= sizeof(void*) * (functions.size() + 1), "its table for ", id,
            " is too small. Set its size to its sizeof.");
    for (std::size_t i = 0; i < functions.size(); ++i) {
        require(functions[i] == 'o' || static_cast<const void* const*>(table)[i + 1] != nullptr, "function ", i + 1,
                " of its table for ", id, " is NULL, but is required.");
    }
}

void check_fields(const plasmid_parameter* const* fields, int depth);

void check_type(const plasmid_parameter& parameter, const std::string& name, int depth) {
    require(depth < max_yaml_depth, name, " contains itself.");
    require(parameter.type >= PLASMID_BOOLEAN && parameter.type <= PLASMID_COMPONENT, name,
            " has no known type. An enum needs one_of.");
    const bool bounded = (parameter.flags & PLASMID_MINIMUM) != 0 && (parameter.flags & PLASMID_MAXIMUM) != 0;
    require(!bounded || parameter.minimum <= parameter.maximum, name, " has a minimum above its maximum.");
    require(parameter.type != PLASMID_CHOICE || !entries(parameter.choices).empty(), name,
            " is a choice, but lists none.");
    require(parameter.type != PLASMID_COMPONENT || has_text(parameter.kind), name,
            " is a component, but names no kind.");
    if (parameter.type == PLASMID_RECORD) check_fields(parameter.fields, depth + 1);
    if (parameter.type == PLASMID_LIST) {
        require(parameter.element != nullptr && parameter.element->name != nullptr, name,
                " is a list, and needs an element, whose name may be \"\".");
        // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): require has thrown otherwise.
        check_type(*parameter.element, name, depth + 1);
    }
}

void check_fields(const plasmid_parameter* const* fields, int depth) {
    std::set<std::string_view> seen;
    for (const plasmid_parameter* field : entries(fields)) {
        require(field->size >= least_parameter_size,
                "a parameter is too small. Set its size to sizeof(plasmid_parameter).");
        require(has_text(field->name), "a parameter has no name.");
        const std::string name = "the parameter " + quote(field->name);
        require(is_plain_name(field->name), name, " must be named with letters, digits, hyphens and underscores.");
        require(seen.insert(field->name).second, name, " is declared twice.");
        require(depth > 0 || std::string_view(field->name) != "type", name,
                " would hide the component's own name. Rename it.");
        require(field->help != nullptr, name, " has no help.");
        check_type(*field, name, depth);
    }
}

}  // namespace

bool is_plain_name(std::string_view name) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
           std::ranges::all_of(name, is_plain);
}

void check_descriptor(const plasmid_component& component) {
    require(component.size >= least_component_size,
            "its descriptor is too small. Set its size to sizeof(plasmid_component).");
    require(has_text(component.name) && has_text(component.kind), "it needs a name and a kind.");
    require(is_plain_name(component.name) && is_plain_name(component.kind),
            "its name and kind must be letters, digits, hyphens and underscores, and start with a letter.");
    require(component.summary != nullptr, "it has no summary.");
    require((component.spaces & PLASMID_ANY_SPACE) != 0, "it accepts no space. Set its spaces.");
    require(component.create != nullptr, "it has no create function.");
    check_table(component.table, component.kind);
    for (const auto& [id, table] : extensions_of(component)) check_table(table, id);
    check_fields(component.parameters, 0);
}

}  // namespace plasmid
