#pragma once

#include <memory>
#include <plasmid/context.hpp>
#include <string>

namespace plasmid {

/// Owns an instance of another component. It is empty until it is declared as a parameter or made from a recipe.
class Instance {
public:
    explicit operator bool() const { return instance_ != nullptr; }
    plasmid_instance* abi() const { return instance_.get(); }
    void reset(plasmid_instance* instance = nullptr) { instance_.reset(instance); }
    std::string_view name() const { return instance_->component->name; }

    void state(Archive& keep) const { check(host().state(abi(), keep.abi())); }

    /// What it has learned, as "json" or "dot". Empty if it has nothing to show in that format.
    std::string show(const std::string& format) const { return abi() == nullptr ? "" : show(*abi(), format); }

    static std::string show(const plasmid_instance& instance, const std::string& format) {
        const auto* table = static_cast<const plasmid_show*>(host().extension(&instance, PLASMID_SHOW));
        const char* shown = "";
        if (table != nullptr) check(table->show(instance.self, format.c_str(), &shown));
        return shown;
    }

private:
    struct Destroy {
        void operator()(plasmid_instance* instance) const { host().destroy(instance); }
    };
    std::unique_ptr<plasmid_instance, Destroy> instance_;
};

/// The base of a kind's handle. The handle adds the kind's name as `kind`, a member for each function of the table,
/// and `table_for<T>()`, which builds that table from a C++ type. kinds/selection.hpp is a short example.
template <class Table>
class Handle : public Instance {
public:
    const Table& table() const { return *static_cast<const Table*>(abi()->component->table); }
    void* self() const { return abi()->self; }
};

/// A component as the user described it, checked but not yet made. Declare a parameter as a recipe, rather than as the
/// handle itself, to make any number of instances. Their owner lists them in its state.
template <class Kind>
struct Recipe {
    using Made = Kind;
    const plasmid_value* value = nullptr;

    /// The overrides are a YAML mapping, as "{population: 400}".
    Kind make(Context context, const std::string& overrides = {}) const {
        plasmid_instance* instance = nullptr;
        check(host().create(context.abi(), value, overrides.empty() ? nullptr : overrides.c_str(), &instance));
        Kind made;
        made.reset(instance);
        return made;
    }
};

/// Makes a component from YAML, as `make<Selection>(context, "{type: tournament, size: 4}")`.
template <class Kind>
Kind make(Context context, const std::string& yaml) {
    plasmid_instance* instance = nullptr;
    check(host().create_from_text(context.abi(), Kind::kind, yaml.c_str(), &instance));
    Kind made;
    made.reset(instance);
    return made;
}

}  // namespace plasmid
