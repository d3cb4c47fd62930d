#include "calls.hpp"

#include <mpi.h>
#include <plasmid/abi/library.h>

using plasmid::MpiCalls;

PLASMID_ENTRY const MpiCalls* plasmid_entry() {
    static constexpr MpiCalls calls{
        .begin =
            [](int* rank, int* ranks) {
                int provided = 0;
                MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
                MPI_Comm_rank(MPI_COMM_WORLD, rank);
                MPI_Comm_size(MPI_COMM_WORLD, ranks);
            },
        .end = [] { MPI_Finalize(); },
        .send = [](int to, int tag, const void* data,
                   std::uint64_t bytes) { MPI_Send(data, static_cast<int>(bytes), MPI_BYTE, to, tag, MPI_COMM_WORLD); },
        .peek =
            [](MpiCalls::Message* message) {
                int found = 0;
                MPI_Status status;
                // The first look may only fetch the message from the network.
                for (int look = 0; look < 2 && found == 0; ++look)
                    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &found, &status);
                if (found == 0) return false;
                int bytes = 0;
                MPI_Get_count(&status, MPI_BYTE, &bytes);
                *message = {status.MPI_SOURCE, status.MPI_TAG, static_cast<std::uint64_t>(bytes)};
                return true;
            },
        .receive =
            [](const MpiCalls::Message* message, void* data) {
                MPI_Recv(data, static_cast<int>(message->bytes), MPI_BYTE, message->from, message->tag, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
            }};
    return &calls;
}
