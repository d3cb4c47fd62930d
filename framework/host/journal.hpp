#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <plasmid/population.hpp>
#include <plasmid/stopwatch.hpp>

namespace plasmid {

/// Each score since the last checkpoint, written as it comes, so that a resumed run asks for none of them again.
/// A record is 64-bit words: the evaluation's number, its genome's hash, its values, its violation, the run's seconds,
/// and a checksum.
class Journal {
public:
    struct Key {
        std::uint64_t number, genome;
        auto operator<=>(const Key&) const = default;
    };

    explicit Journal(Index objectives) : words_(std::size_t{objectives} + 5) {}

    /// Reads what is there, and writes from now on. Returns the run's seconds: those given, or the later ones of the
    /// scores that will be replayed.
    double open(const std::filesystem::path& file, double seconds);

    /// Gives the row its recorded score, if there is one.
    bool replay(Key key, Rows row) const;

    /// Any thread.
    void add(Key key, Rows row);

    /// Once a checkpoint has all evaluations before this one.
    void forget_before(std::uint64_t number);

private:
    std::size_t words_;
    std::filesystem::path path_;
    std::map<Key, std::vector<double>> recorded_;
    double seconds_ = 0;  ///< When it was opened.
    Stopwatch opened_;
    std::mutex mutex_;
    std::ofstream file_;
};

}  // namespace plasmid
