#pragma once

#include <plasmid/declaration.hpp>

namespace plasmid {

/// Copies checked values into the members that `parameters` declares, and makes the components among them.
class Reader {
public:
    /// The host has already applied the rules, so here they do nothing.
    struct Rules {
        Rules at_least(double /*minimum*/) const { return *this; }
        Rules at_most(double /*maximum*/) const { return *this; }
        Rules above(double /*minimum*/) const { return *this; }
        Rules between(double /*minimum*/, double /*maximum*/) const { return *this; }
        Rules one_of(std::initializer_list<const char*> /*choices*/) const { return *this; }
        Rules required() const { return *this; }
        Rules optional() const { return *this; }
        Rules folder() const { return *this; }
        Rules adjustable() const { return *this; }
        Rules follows_algorithm() const { return *this; }
        Rules by_default(const std::string& /*yaml*/) const { return *this; }
        Rules supplies(const char* /*parameter*/) const { return *this; }
    };

    /// Every instance that is made is also noted in `parts`.
    Reader(Context context, const plasmid_value& record, std::vector<plasmid_instance*>& parts)
        : context_(context), record_(&record), parts_(&parts) {}

    template <class T>
    Rules operator()(T& member, const char* name, const char* /*help*/) {
        if (const plasmid_value* value = plasmid_find(record_, name)) {
            read(member, *value);
        } else if constexpr (detail::is_a<T, std::optional>) {
            member.reset();
        }
        return {};
    }

    template <class T>
    void read(T& member, const plasmid_value& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            member = static_cast<T>(value.integer);
        } else if constexpr (std::is_floating_point_v<T>) {
            member = static_cast<T>(value.real);
        } else if constexpr (std::is_same_v<T, std::string>) {
            member = value.text;
        } else if constexpr (std::is_same_v<T, File>) {
            member.path = value.text;
        } else if constexpr (std::is_base_of_v<Instance, T>) {
            member = Recipe<T>{&value}.make(context_);
            parts_->push_back(member.abi());
        } else if constexpr (detail::is_a<T, Recipe>) {
            member.value = &value;
        } else if constexpr (detail::is_a<T, std::optional>) {
            member = read_new<typename T::value_type>(value);
        } else if constexpr (detail::is_a<T, std::vector>) {
            member.clear();
            for (Index i = 0; i < value.count; ++i) member.push_back(read_new<typename T::value_type>(*value.items[i]));
        } else if constexpr (requires { member.parameters(*this); }) {
            Reader fields(context_, value, *parts_);
            member.parameters(fields);
        }
    }

private:
    template <class T>
    T read_new(const plasmid_value& value) {
        T member{};
        read(member, value);
        return member;
    }

    Context context_;
    const plasmid_value* record_;
    std::vector<plasmid_instance*>* parts_;
};

}  // namespace plasmid
