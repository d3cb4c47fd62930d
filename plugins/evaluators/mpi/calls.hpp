#pragma once

#include <cstdint>

namespace plasmid {

/// The few things that the evaluator asks of MPI, from the thread that began. calls.cpp exports this table as
/// `plasmid_entry`. MPI itself ends all ranks at an error.
struct MpiCalls {
    struct Message {
        int from, tag;
        std::uint64_t bytes;
    };

    void (*begin)(int* rank, int* ranks);
    void (*end)();
    void (*send)(int to, int tag, const void* data, std::uint64_t bytes);
    /// Whether a message waits. It never blocks, since MPI's own waiting keeps a core busy.
    bool (*peek)(Message* message);
    void (*receive)(const Message* message, void* data);
};

}  // namespace plasmid
