#pragma once

#include <plasmid/box.hpp>

namespace plasmid {

namespace detail {

template <class T>
constexpr decltype(plasmid_model::learn) learn_function() {
    if constexpr (requires { &T::learn; }) {
        return [](void* self, const plasmid_parents* parents, plasmid_random* stream) {
            return call<T>(self, stream, [&](T& learner, Random& random) {
                if constexpr (requires { learner.learn(Parents(*parents)); }) {
                    learner.learn(Parents(*parents));
                } else {
                    learner.learn(Parents(*parents), random);
                }
            });
        };
    } else {
        return nullptr;
    }
}

/// The handle of a kind whose table has an optional `learn`.
template <class Table>
struct Learner : Handle<Table> {
    void learn(Parents parents, Random& random) const {
        const plasmid_parents chosen = parents.abi();
        if (this->table().learn != nullptr) check(this->table().learn(this->self(), &chosen, &random));
    }
};

}  // namespace detail

/// A model has `void learn(Parents)`, which may also take a `Random&`, and `void sample(Rows offspring, Random&)`,
/// which may also take the `Parents` first and then needs no `learn`.
struct Model : detail::Learner<plasmid_model> {
    static constexpr const char* kind = "model";

    void sample(Parents parents, Rows offspring, Random& random) const {
        const plasmid_parents chosen = parents.abi();
        check(table().sample(self(), &chosen, offspring.abi(), &random));
    }

    template <class T>
    static constexpr plasmid_model table_for() {
        return {sizeof(plasmid_model), detail::learn_function<T>(),
                [](void* self, const plasmid_parents* parents, const plasmid_population* rows, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& model, Random& random) {
                        if constexpr (requires { model.sample(Parents(*parents), Rows(*rows), random); }) {
                            model.sample(Parents(*parents), Rows(*rows), random);
                        } else {
                            model.sample(Rows(*rows), random);
                        }
                    });
                }};
    }
};

}  // namespace plasmid
