#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

/// See abi/observer.h, which also says when, and on which thread, each function is called.
using Progress = plasmid_progress;

/// An observer has any of `on_begin`, `on_step`, `on_tick` and `on_end`, each as `void (const Progress&)`.
struct Observer : Handle<plasmid_observer> {
    static constexpr const char* kind = "observer";
    using Event = decltype(plasmid_observer::step);

    /// As `notify(&plasmid_observer::begin, progress)`.
    void notify(Event plasmid_observer::* event, const Progress& progress) const {
        if (table().*event != nullptr) check((table().*event)(self(), &progress));
    }

    template <class T>
    static constexpr plasmid_observer table_for() {
        plasmid_observer table{sizeof table, nullptr, nullptr, nullptr, nullptr};
        if constexpr (requires { &T::on_begin; }) table.begin = forward<T, &T::on_begin>;
        if constexpr (requires { &T::on_step; }) table.step = forward<T, &T::on_step>;
        if constexpr (requires { &T::on_tick; }) table.tick = forward<T, &T::on_tick>;
        if constexpr (requires { &T::on_end; }) table.end = forward<T, &T::on_end>;
        return table;
    }

private:
    template <class T, auto Member>
    static plasmid_status forward(void* self, const Progress* progress) {
        return call<T>(self, [&]([[maybe_unused]] T& observer) {
            if constexpr (std::is_member_pointer_v<decltype(Member)>) {
                (observer.*Member)(*progress);
            } else {
                Member(*progress);
            }
        });
    }
};

}  // namespace plasmid
