#pragma once

#include <dlfcn.h>

#include <chrono>
#include <filesystem>
#include <future>
#include <plasmid/plasmid.hpp>
#include <thread>

#include "calls.hpp"

namespace plasmid {

/// The ranks of this launch. Rank 0 leads; each other answers one job at a time.
class World {
public:
    enum Tag : std::uint8_t { job, answer, cancel, release };

    struct Letter {
        int from, tag;
        std::vector<std::byte> bytes;
    };

    static World& get() {
        static World world;
        return world;
    }

    /// As plasmid_launcher.join.
    std::uint32_t join(plasmid_server& server) {
        const std::int64_t launched = launched_ranks();
        if (launched < 2) return PLASMID_ALONE;
        load();
        int rank = 0;
        int ranks = 0;
        calls_->begin(&rank, &ranks);
        if (ranks < 2) {
            calls_->end();
            throw BadInput(text("this is one of ", launched,
                                " tasks, but MPI does not connect them, so each would run the same search. "
                                "Start them with the mpirun that Plasmid was built for, or with srun --mpi=pmix. For "
                                "separate runs, set PLASMID_MPI=off."));
        }
        if (rank == 0) {
            busy_.resize(static_cast<std::size_t>(ranks));
            return PLASMID_LEADS;
        }
        serve(server);
        calls_->end();
        return PLASMID_HAS_SERVED;
    }

    Index servers() const { return busy_.empty() ? 0 : static_cast<Index>(busy_.size() - 1); }

    void give(Index rank, plasmid_bytes work) {
        calls_->send(static_cast<int>(rank), job, work.data, work.count);
        busy_[rank] = true;
    }

    /// The next answer. between() is called while none has come.
    template <class Between>
    Letter collect(const Between& between) {
        Letter letter = wait(between);
        busy_[static_cast<std::size_t>(letter.from)] = false;
        return letter;
    }

    void release_servers() {
        for (std::size_t rank = 1; rank < busy_.size(); ++rank) {
            if (busy_[rank]) calls_->send(static_cast<int>(rank), cancel, nullptr, 0);
        }
        while (std::find(busy_.begin(), busy_.end(), true) != busy_.end()) collect([] {});
        for (std::size_t rank = 1; rank < busy_.size(); ++rank)
            calls_->send(static_cast<int>(rank), release, nullptr, 0);
        calls_->end();
    }

private:
    static std::int64_t launched_ranks() {
        const auto value = [](const char* name) {
            const char* found = std::getenv(name);
            return std::string_view(found == nullptr ? "" : found);
        };
        if (value("PLASMID_MPI") == "off") return 1;
        for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
            if (const auto count = parse_integer(value(name))) return *count;
        }
        return 1;
    }

    void load() {
        Dl_info own{};
        dladdr(this, &own);
        const std::filesystem::path module = std::filesystem::path(own.dli_fname).replace_filename("mpi-calls.module");
        // Globally, as Open MPI's own plugins need it.
        void* library = dlopen(module.c_str(), RTLD_NOW | RTLD_GLOBAL);
        if (library == nullptr)
            throw BadInput(text("this is one of several ranks, but Plasmid cannot use MPI: ", dlerror(),
                                ". Build it where MPI is installed. For separate runs, set PLASMID_MPI=off."));
        calls_ = reinterpret_cast<const MpiCalls* (*)()>(dlsym(library, "plasmid_entry"))();
    }

    std::optional<Letter> take() const {
        MpiCalls::Message message{};
        if (!calls_->peek(&message)) return std::nullopt;
        Letter letter{message.from, message.tag, std::vector<std::byte>(message.bytes)};
        calls_->receive(&message, letter.bytes.data());
        return letter;
    }

    /// It sleeps for a tenth of the time that it has waited, so a long wait costs next to nothing and a short one is
    /// noticed soon.
    template <class Between>
    Letter wait(const Between& between) const {
        using std::chrono::microseconds;
        for (const auto start = std::chrono::steady_clock::now();; between()) {
            if (std::optional<Letter> letter = take()) return std::move(*letter);
            std::this_thread::sleep_for(
                std::clamp(std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - start) / 10,
                           microseconds(50), microseconds(10'000)));
        }
    }

    void serve(plasmid_server& server) const {
        for (Letter letter; (letter = wait([] {})).tag != release;) {
            if (letter.tag != job) continue;
            // On a thread of its own, so that this one can hear that it is no longer wanted.
            auto reply = std::async(std::launch::async,
                                    [&] { return server.answer(&server, {letter.bytes.data(), letter.bytes.size()}); });
            while (reply.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
                if (take()) server.cancel(&server);
            }
            const plasmid_bytes bytes = reply.get();
            calls_->send(0, answer, bytes.data, bytes.count);
        }
    }

    const MpiCalls* calls_ = nullptr;
    std::vector<bool> busy_;  ///< By rank; empty unless this one leads.
};

}  // namespace plasmid
