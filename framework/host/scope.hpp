#pragma once

#include <plasmid/abi.h>

#include <memory>

#include "host/gate.hpp"
#include "host/halt.hpp"
#include "host/threads.hpp"
#include "loading/registry.hpp"

namespace plasmid {

/// What all the contexts of one run share.
struct Services {
    Services(const Registry& installed, unsigned thread_count) : registry(installed), threads(thread_count) {}

    const Registry& registry;
    Threads threads;
    Halt halt;
};

/// The host's side of a plasmid_context.
struct Scope : plasmid_context {
    explicit Scope(Services& shared)
        : plasmid_context{sizeof(plasmid_context), shared.threads.count(), nullptr, nullptr, platform::memory(), 1},
          services(shared) {}

    static Scope& of(plasmid_context* context) { return *static_cast<Scope*>(context); }

    /// Makes this the context of a search on a problem.
    void pose(const plasmid_instance& problem) {
        gate = std::make_unique<Gate>(DefinedProblem(problem), services.halt);
        space = gate->problem().space().abi();
    }

    Services& services;
    std::unique_ptr<Gate> gate;  ///< Null in a problem's own context.
    bool black_box = false;
};

}  // namespace plasmid
