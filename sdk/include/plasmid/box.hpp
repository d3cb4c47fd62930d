#pragma once

#include <memory>
#include <plasmid/instance.hpp>
#include <string>
#include <vector>

namespace plasmid {

/// Every component has one, as `static constexpr plasmid::About about{"name", "What it does"}`.
struct About {
    const char* name;
    const char* summary;
    /// The spaces that it works on. A problem's follow from what its `evaluate` takes.
    std::uint32_t spaces = spaces::any;
    /// A problem: `evaluate` may run on several threads at once.
    bool thread_safe = false;
    /// Whether it works with several objectives. Left out: yes, unless it is an algorithm, a ranking or a local search,
    /// which read values rather than keys.
    std::optional<bool> several_objectives{};
    /// Raise it when `state` changes what it keeps, and read Archive::version to load older state.
    std::uint32_t state_version = 1;
};

/// What the `self` of a C++ component points to: the object, and what the ABI needs it to keep.
template <class T>
struct Box {
    T object{};
    const plasmid_component* component = nullptr;
    std::vector<plasmid_instance*> parts{};  ///< The components among its parameters.
    std::string text{};                      ///< The last text that it lent out.
    std::optional<Sets> sets{};              ///< The last sets that it lent out.
    std::shared_ptr<void> task{};            ///< A problem's Task, which `space` points into.
    plasmid_space space{};

    static Box& of(void* self) { return *static_cast<Box*>(self); }
};

/// The body of a function in a table: calls action(object), and turns an exception into a status that names it.
template <class T, class Action>
plasmid_status call(void* self, const Action& action) noexcept {
    Box<T>& box = Box<T>::of(self);
    return guard(box.component, [&] { action(box.object); });
}

/// The same for action(object, random). The stream is copied, so that the compiler can hold it in registers.
template <class T, class Action>
plasmid_status call(void* self, plasmid_random* stream, const Action& action) noexcept {
    return call<T>(self, [&](T& object) {
        Random random(*stream);
        action(object, random);
        *stream = random;
    });
}

}  // namespace plasmid
