#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

enum class Phase : std::uint8_t {
    searching = PLASMID_SEARCHING,
    converged = PLASMID_CONVERGED,  ///< Further steps are allowed, but a fresh start would do more good.
    finished = PLASMID_FINISHED,    ///< Nothing is left to try.
};

/// An algorithm has `void step(Random&)`, which may return a Phase instead. It may have `PopulationView members()`,
/// for observers and for `race`.
struct Algorithm : Handle<plasmid_algorithm> {
    static constexpr const char* kind = "algorithm";
    static constexpr bool reads_values = true;

    Phase step(Random& random) const {
        std::uint32_t phase = PLASMID_SEARCHING;
        check(table().step(self(), &random, &phase));
        return static_cast<Phase>(phase);
    }

    /// Lets it work from these scored rows, and returns whether it can.
    bool adopt(PopulationView scored, Random& random) const {
        const auto* adopting = static_cast<const plasmid_adopt*>(host().extension(abi(), PLASMID_ADOPT));
        if (adopting != nullptr) check(adopting->adopt(self(), scored.abi(), &random));
        return adopting != nullptr;
    }

    /// Empty if it has none.
    PopulationView members() const {
        plasmid_population rows{};
        if (table().members != nullptr) check(table().members(self(), &rows));
        return PopulationView(rows);
    }

    template <class T>
    static constexpr plasmid_algorithm table_for() {
        plasmid_algorithm table{sizeof table, nullptr, nullptr};
        table.step = [](void* self, plasmid_random* stream, std::uint32_t* phase) {
            return call<T>(self, stream, [&](T& algorithm, Random& random) {
                if constexpr (std::is_void_v<decltype(algorithm.step(random))>) {
                    algorithm.step(random);
                } else {
                    *phase = static_cast<std::uint32_t>(Phase{algorithm.step(random)});
                }
            });
        };
        if constexpr (requires { &T::members; }) {
            table.members = [](void* self, plasmid_population* rows) {
                return call<T>(self, [&](T& algorithm) { *rows = *algorithm.members().abi(); });
            };
        }
        return table;
    }
};

}  // namespace plasmid
