#pragma once

#include <initializer_list>
#include <limits>
#include <memory>
#include <optional>
#include <plasmid/instance.hpp>
#include <string>
#include <type_traits>
#include <vector>

namespace plasmid {

/// A parameter that names an existing file. The path is absolute, and empty if an optional file was left out.
struct File {
    std::string path;
};

namespace detail {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <class... Arguments, template <class...> class Template>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

}  // namespace detail

/// One declared parameter. The member functions narrow what users may write; on a list they apply to its elements.
class Declaration {
public:
    Declaration& at_least(double minimum) { return bound(PLASMID_MINIMUM, &plasmid_parameter::minimum, minimum); }
    Declaration& at_most(double maximum) { return bound(PLASMID_MAXIMUM, &plasmid_parameter::maximum, maximum); }
    Declaration& above(double minimum) {
        return at_least(minimum).bound(PLASMID_ABOVE, &plasmid_parameter::minimum, minimum);
    }
    Declaration& between(double minimum, double maximum) { return at_least(minimum).at_most(maximum); }

    /// For a string, or for an enum whose values count from 0 in this order.
    Declaration& one_of(std::initializer_list<const char*> choices) {
        Declaration& leaf = innermost();
        leaf.abi_.type = PLASMID_CHOICE;
        leaf.choices_ = choices;
        leaf.choices_.push_back(nullptr);
        leaf.abi_.choices = leaf.choices_.data();
        if (enumerator_) by_default(text('"', choices_.at(*enumerator_), '"'));
        return *this;
    }

    /// Drops the default that the member's initial value would give.
    Declaration& required() {
        abi_.fallback = nullptr;
        return *this;
    }

    /// For a file or a component, which then stays empty unless the user sets it. Other types use std::optional.
    Declaration& optional() {
        abi_.flags |= PLASMID_OPTIONAL;
        return *this;
    }

    /// For a file: it names a folder, by default that of the config.
    Declaration& folder() {
        abi_.flags |= PLASMID_FOLDER;
        return by_default(".");
    }

    /// For a problem's parameter that changes no score, so that a resumed run may set it anew.
    Declaration& adjustable() {
        abi_.flags |= PLASMID_ADJUSTABLE;
        return *this;
    }

    /// For a problem's choice of space: left out, it is the first choice that the config's algorithm accepts. The
    /// member's initial value is for the default algorithm.
    Declaration& follows_algorithm() {
        abi_.flags |= PLASMID_FOLLOWS_ALGORITHM;
        return *this;
    }

    /// A default written as YAML, as components and lists need it.
    Declaration& by_default(std::string yaml) {
        fallback_ = std::move(yaml);
        abi_.fallback = fallback_.c_str();
        return *this;
    }

    /// For a recipe: users leave this parameter out, and each `make` sets it.
    Declaration& supplies(const char* parameter) {
        abi_.supplies = parameter;
        return *this;
    }

    /// Declares a field of this record.
    template <class T>
    Declaration& operator()(T& member, const char* name, const char* help) {
        Declaration& field = *fields_.emplace_back(std::make_unique<Declaration>());
        field.abi_.name = name;
        field.abi_.help = help;
        field.describe(member);
        field_list_.insert(field_list_.end() - 1, &field.abi_);
        abi_.fields = field_list_.data();
        return field;
    }

    /// Takes the type from a C++ type, and the default from its value.
    template <class T>
    void describe(T& member) {
        if constexpr (std::is_same_v<T, bool>) {
            typed(PLASMID_BOOLEAN).by_default(member ? "true" : "false");
        } else if constexpr (std::is_integral_v<T>) {
            typed(PLASMID_INTEGER).by_default(text(member));
            if constexpr (sizeof(T) < 8 || std::is_unsigned_v<T>) at_least(std::numeric_limits<T>::min());
            if constexpr (sizeof(T) < 8) at_most(std::numeric_limits<T>::max());
        } else if constexpr (std::is_floating_point_v<T>) {
            typed(PLASMID_REAL).by_default(text(member));
        } else if constexpr (std::is_enum_v<T>) {
            enumerator_ = static_cast<std::size_t>(member);
        } else if constexpr (std::is_same_v<T, std::string>) {
            typed(PLASMID_TEXT).by_default(single_quoted(member));
        } else if constexpr (std::is_same_v<T, File>) {
            typed(PLASMID_FILE);
        } else if constexpr (std::is_base_of_v<Instance, T>) {
            typed(PLASMID_COMPONENT).abi_.kind = T::kind;
        } else if constexpr (detail::is_a<T, Recipe>) {
            typed(PLASMID_COMPONENT).abi_.kind = T::Made::kind;
        } else if constexpr (detail::is_a<T, std::optional>) {
            describe_without_default<typename T::value_type>();
            optional();
        } else if constexpr (detail::is_a<T, std::vector>) {
            element_ = std::make_unique<Declaration>();
            element_->describe_without_default<typename T::value_type>();
            typed(PLASMID_LIST).by_default(list_text(member)).abi_.element = &element_->abi_;
        } else {
            typed(PLASMID_RECORD).by_default("{}");
            if constexpr (requires { member.parameters(*this); }) member.parameters(*this);
        }
    }

    const plasmid_parameter& abi() const { return abi_; }

private:
    template <class T>
    void describe_without_default() {
        T sample{};
        describe(sample);
        enumerator_.reset();
        required();
    }

    static std::string single_quoted(std::string_view word) {
        std::string yaml = "'";
        for (const char letter : word) yaml.append(letter == '\'' ? 2 : 1, letter);
        return yaml + '\'';
    }

    template <class List>
    static std::string list_text(List& members) {
        std::string yaml;  // NOLINT(misc-const-correctness): it changes for some types.
        if constexpr (std::is_arithmetic_v<typename List::value_type> ||
                      std::is_same_v<typename List::value_type, std::string>) {
            for (typename List::value_type member : members) {
                Declaration element;
                element.describe(member);
                yaml += (yaml.empty() ? "" : ", ") + element.fallback_;
            }
        }
        return '[' + yaml + ']';
    }

    Declaration& typed(std::uint32_t type) {
        abi_.type = type;
        return *this;
    }

    Declaration& innermost() { return element_ ? element_->innermost() : *this; }

    Declaration& bound(std::uint32_t flag, double plasmid_parameter::* limit, double value) {
        innermost().abi_.flags |= flag;
        innermost().abi_.*limit = value;
        return *this;
    }

    plasmid_parameter abi_{
        sizeof(plasmid_parameter), PLASMID_NONE, "", "", nullptr, 0, 0, 0, nullptr, nullptr, nullptr, nullptr, nullptr};
    std::string fallback_;
    std::optional<std::size_t> enumerator_;
    std::vector<const char*> choices_;
    std::unique_ptr<Declaration> element_;
    std::vector<std::unique_ptr<Declaration>> fields_;
    std::vector<const plasmid_parameter*> field_list_{nullptr};
};

}  // namespace plasmid
