#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// An extension by which a problem lends its instance to the components of its own library, which alone know the type.
/// The problem has `const Data& own_data()`, and the type has an `id`.
template <class Data>
struct OwnData {
    static constexpr const char* id = Data::id;

    struct Table {
        std::uint32_t size;
        const void* (*data)(void* self);
    };

    template <class T>
    static constexpr Table table_for() {
        return {sizeof(Table), [](void* self) -> const void* { return &Box<T>::of(self).object.own_data(); }};
    }

    /// Refuses any other problem than the one of this name.
    static const Data& of(Context context, const char* problem) {
        const auto found = context.problem_extension<Table>(id);
        if (!found)
            throw BadInput(text("it works only on the problem ", quote(problem), ", and not in a black-box run."));
        return *static_cast<const Data*>(found.table->data(found.self));
    }
};

}  // namespace plasmid
