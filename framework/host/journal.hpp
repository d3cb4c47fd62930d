#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <plasmid/population.hpp>

namespace plasmid {

/// Each score since the last checkpoint, written as it comes, so that a resumed run asks for none of them again.
/// A record is 64-bit words: the evaluation's number, its genome's hash, its values and its violation, and a checksum.
class Journal {
public:
    struct Key {
        std::uint64_t number, genome;
        auto operator<=>(const Key&) const = default;
    };

    explicit Journal(Index objectives) : words_(std::size_t{objectives} + 4) {}

    /// Reads what is there, and writes from now on.
    void open(const std::filesystem::path& file);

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
    std::mutex mutex_;
    std::ofstream file_;
};

}  // namespace plasmid
