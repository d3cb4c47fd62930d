#include "config/checker.hpp"

#include <algorithm>
#include <plasmid/error.hpp>

#include "config/scalar.hpp"
#include "config/yaml.hpp"

namespace plasmid {
namespace {

/// A component does not work on the problem's space.
struct Misfit {
    std::string kind;
    std::string name;
    Place place;
    bool for_objectives = false;
    std::string part_kind{}, part_name{};  ///< The component within it that is the cause, if any.
};

/// A required parameter without a value. An owner further up may yet supply it.
struct Gap {
    std::string name;
    Place place;
    std::string message;
};

plasmid_parameter slot_for(const char* kind) {
    plasmid_parameter slot{};
    slot.type = PLASMID_COMPONENT;
    slot.name = slot.kind = kind;
    return slot;
}

class Checker {
public:
    Checker(const Registry& registry, const plasmid_space* space) : registry_(registry), space_(space) {}

    Value::Pointer check_whole(const plasmid_parameter& parameter, const Node& node) {
        try {
            auto value = check(parameter, node, parameter.name);
            if (!gaps_.empty()) gaps_[0].place.refuse(gaps_[0].message);
            return value;
        } catch (const Misfit& misfit) {
            const std::string has =
                misfit.for_objectives ? "has several objectives" : "has a space of type " + space_name(space_->type);
            const Names others = fitting(misfit.kind);
            const std::string cause = misfit.part_kind.empty() ? ""
                                                               : text(", since its ", misfit.part_kind, ' ',
                                                                      quote(misfit.part_name), " does not");
            misfit.place.refuse(
                text(misfit.kind, ' ', quote(misfit.name), " does not fit this problem, which ", has, cause, ". ",
                     others.empty() ? "None that is installed does." : "These do: " + joined(others) + "."));
        }
    }

    enum class Verdict : std::uint8_t { fits, misfits, faulty };

    Verdict judge(const char* kind, const Node& node) {
        try {
            recipe(slot_for(kind), node, kind);
            return Verdict::fits;
        } catch (const Misfit&) {
            return Verdict::misfits;
        } catch (const BadInput&) {
            return Verdict::faulty;
        }
    }

private:
    Value::Pointer check(const plasmid_parameter& parameter, const Node& node, const std::string& subject) {
        if ((parameter.flags & PLASMID_OPTIONAL) != 0 && node.is_word("none") && !offers_none(parameter)) {
            return std::make_shared<Value>(PLASMID_NONE, parameter.name, node.place);
        }
        if (parameter.type == PLASMID_COMPONENT) return component(parameter, node, subject);
        if (parameter.type == PLASMID_LIST) return list(parameter, node, subject);
        if (parameter.type != PLASMID_RECORD) return check_scalar(parameter, node, subject);

        if (!node.is(Node::Type::map) && !node.is(Node::Type::empty)) refuse_value(parameter, node, subject);
        auto record = std::make_shared<Value>(PLASMID_RECORD, parameter.name, node.place);
        check_keys(node, parameter.fields, subject);
        fill(*record, parameter.fields, node, subject);
        return record;
    }

    static bool offers_none(const plasmid_parameter& parameter) {
        return std::ranges::any_of(entries(parameter.choices),
                                   [](std::string_view choice) { return choice == "none"; });
    }

    /// One item on its own stands for a list of it, unless the items are lists themselves.
    Value::Pointer list(const plasmid_parameter& parameter, const Node& node, const std::string& subject) {
        auto value = std::make_shared<Value>(PLASMID_LIST, parameter.name, node.place);
        if (node.is(Node::Type::list)) {
            for (const Node& item : node.items)
                value->add(check(*parameter.element, item, text(subject, ", item ", value->count + 1)));
        } else if (!node.is(Node::Type::empty)) {
            if (parameter.element->type == PLASMID_LIST) refuse_value(parameter, node, subject);
            value->add(check(*parameter.element, node, subject));
        }
        return value;
    }

    void fill(Value& value, const plasmid_parameter* const* fields, const Node& map, const std::string& owner) {
        for (const plasmid_parameter* field : entries(fields)) {
            if (const auto node = with_default(*field, map, owner)) {
                value.add(check(*field, *node, owner + ": " + field->name));
            } else if ((field->flags & PLASMID_OPTIONAL) == 0) {
                value.open.emplace_back(field->name);
                gaps_.push_back({field->name, map.place,
                                 text(owner, " needs ", quote(field->name), ", which is ", requirement(*field), ". ",
                                      field->help, ".")});
            }
        }
    }

    std::optional<Node> with_default(const plasmid_parameter& field, const Node& map, const std::string& owner) const {
        const Node* given = map.find(field.name);
        const bool merges = field.type == PLASMID_COMPONENT || field.type == PLASMID_RECORD;
        if (field.fallback != nullptr && (given == nullptr || merges)) {
            Node fallback = parse_yaml(field.fallback, text("the default of ", owner, ": ", field.name));
            fallback.attribute_to(map.place);
            if ((field.flags & PLASMID_FOLDER) != 0) fallback.place.folder = map.place.folder;
            if (take_branches(fallback, space_))
                return given == nullptr ? fallback : merge(std::move(fallback), *given);
        }
        return given == nullptr ? std::nullopt : std::optional(*given);
    }

    /// Settles the gaps within a recipe: its owner supplies them, or a wrapper named in the defaults does.
    Value::Pointer component(const plasmid_parameter& slot, const Node& node, const std::string& subject) {
        const std::vector<Gap> outer = std::exchange(gaps_, {});
        auto value = recipe(slot, node, subject);
        if (slot.supplies != nullptr) {
            value->supplied = slot.supplies;
            if (std::erase_if(gaps_, [&](const Gap& gap) { return gap.name == slot.supplies; }) == 0) {
                node.place.refuse(text(subject, " must have a ", quote(slot.supplies),
                                       " and leave it out, since its owner sets it."));
            }
        }
        for (const Gap& gap : gaps_) {
            if (const auto wrapper = wrapped(slot.kind, gap.name, node)) {
                gaps_.clear();
                const std::string written_as = value->written_as;
                value = recipe(slot, *wrapper, subject);
                value->written_as = written_as;
                break;
            }
        }
        gaps_.insert(gaps_.begin(), outer.begin(), outer.end());
        return value;
    }

    std::optional<Node> wrapped(const char* kind, const std::string& gap, const Node& inner) const {
        const Registry::Entry* wrapper = registry_.wrapper(kind, gap);
        if (wrapper == nullptr) return std::nullopt;
        for (const plasmid_parameter* parameter : entries(wrapper->component->parameters)) {
            if (parameter->supplies == nullptr || parameter->supplies != gap) continue;
            Node node = Node::scalar(wrapper->name, inner.place);
            node.spell_out();
            node.set(parameter->name, inner);
            return node;
        }
        return std::nullopt;
    }

    Value::Pointer recipe(const plasmid_parameter& slot, const Node& written, const std::string& subject) {
        const std::string name(written.component_name());
        if (name.empty()) {
            if (!written.is(Node::Type::map)) refuse_value(slot, written, subject);
            written.place.refuse(
                text(subject, " needs a \"type\" with its name. ", suggestion("", registry_.names(slot.kind))));
        }
        if (++depth_ > max_yaml_depth)
            written.place.refuse(text("components nest without end: ", quote(name), " is part of itself."));
        try {
            auto value = expanded_recipe(slot, written, text(slot.kind, ' ', quote(name)));
            value->written_as = name;
            --depth_;
            return value;
        } catch (const Misfit& misfit) {
            // The user can only change what the user wrote.
            if (misfit.place.origin.empty()) throw;
            const bool deeper = !misfit.part_kind.empty();
            throw Misfit{slot.kind,
                         name,
                         written.place,
                         misfit.for_objectives,
                         deeper ? misfit.part_kind : misfit.kind,
                         deeper ? misfit.part_name : misfit.name};
        }
    }

    Value::Pointer expanded_recipe(const plasmid_parameter& slot, Node node, const std::string& owner) {
        const Place inherited{node.place.text, "a preset"};
        Names preset_parameters;
        const Registry::Entry* entry = &named(slot.kind, node);
        for (int expansions = 0; entry->preset; ++expansions) {
            if (expansions == max_yaml_depth)
                node.place.refuse("the preset " + quote(entry->name) + " stands for itself.");
            std::ranges::copy(entry->preset->parameter_names(), std::back_inserter(preset_parameters));
            auto expanded = entry->preset->expand(node, space_);
            if (!expanded) throw Misfit{"", "", inherited, space_->objectives > 1};
            node = std::move(*expanded);
            entry = &named(slot.kind, node);
        }

        const plasmid_component& component = *entry->component;
        if (space_ != nullptr && entry->kind != "problem") {
            if ((component.spaces & space_->type) == 0) throw Misfit{"", "", inherited};
            if (space_->objectives > 1 && (component.flags & PLASMID_SEVERAL_OBJECTIVES) == 0)
                throw Misfit{"", "", inherited, true};
        }
        auto value = std::make_shared<Value>(PLASMID_COMPONENT, slot.name, node.place);
        value->component = &component;
        value->set_text(component.name);
        node.spell_out();
        node.erase("type");
        check_keys(node, component.parameters, owner, preset_parameters);
        fill(*value, component.parameters, node, owner);
        return value;
    }

    const Registry::Entry& named(const char* kind, const Node& node) const {
        const std::string_view name = node.component_name();
        if (const Registry::Entry* entry = registry_.find(kind, name)) return *entry;
        std::string hint = suggestion(name, registry_.names(kind));
        for (const Registry::Entry& other : registry_.entries()) {
            if (other.name == name)
                hint = text("That name is of the kind ", other.kind, ". ", suggestion("", registry_.names(kind)));
        }
        const Node* type = node.find("type");
        (type == nullptr ? node : *type).place.refuse(text("there is no ", kind, ' ', quote(name), ". ", hint));
    }

    Names fitting(const std::string& kind) const {
        Names names = registry_.names(kind);
        std::erase_if(names,
                      [&](const std::string& name) { return !fits(registry_, space_, *registry_.find(kind, name)); });
        return names;
    }

    const Registry& registry_;
    const plasmid_space* space_;
    std::vector<Gap> gaps_;
    int depth_ = 0;
};

}  // namespace

Value::Pointer check_value(const Registry& registry, const plasmid_space* space, const plasmid_parameter& parameter,
                           const Node& node) {
    return Checker(registry, space).check_whole(parameter, node);
}

Value::Pointer check_recipe(const Registry& registry, const plasmid_space* space, const char* kind, const Node& node) {
    return check_value(registry, space, slot_for(kind), node);
}

bool fits(const Registry& registry, const plasmid_space* space, const Registry::Entry& entry) {
    return Checker(registry, space).judge(entry.kind.c_str(), Node::scalar(entry.name, {})) == Checker::Verdict::fits;
}

bool misfits(const Registry& registry, const plasmid_space* space, const char* kind, const Node& node) {
    return Checker(registry, space).judge(kind, node) == Checker::Verdict::misfits;
}

void check_keys(const Node& map, const plasmid_parameter* const* fields, const std::string& owner, Names also_valid) {
    Names valid = std::move(also_valid);
    for (const plasmid_parameter* field : entries(fields)) {
        if (std::ranges::count(valid, field->name) == 0) valid.emplace_back(field->name);
    }
    for (const Node& item : map.items) {
        if (std::ranges::any_of(entries(fields),
                                [&](const plasmid_parameter* field) { return item.key == field->name; }))
            continue;
        const bool lacks_space = item.is(Node::Type::empty) && item.key.find(':') != std::string::npos;
        item.key_place.refuse(text(owner, " has no parameter ", quote(item.key), ". ",
                                   lacks_space ? "Put a space after the colon." : suggestion(item.key, valid)));
    }
}

}  // namespace plasmid
