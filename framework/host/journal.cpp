#include "host/journal.hpp"

#include <plasmid/hash.hpp>

namespace plasmid {

double Journal::open(const std::filesystem::path& file, double seconds) {
    path_ = file;
    std::vector<Word> record(words_);
    const std::size_t bytes = words_ * sizeof(Word);
    std::uint64_t whole = 0;
    for (std::ifstream old(file, std::ios::binary);
         old.read(reinterpret_cast<char*>(record.data()), static_cast<std::streamsize>(bytes)); whole += bytes) {
        if (record.back() != hash_of(record.data(), bytes - sizeof(Word))) continue;
        std::vector<double>& numbers = recorded_[{record[0], record[1]}] = std::vector<double>(words_ - 4);
        seconds = std::max(seconds, std::bit_cast<double>(record[words_ - 2]));
        std::memcpy(numbers.data(), &record[2], numbers.size() * sizeof(double));
    }
    // The last record may have been cut short.
    if (std::filesystem::exists(file)) std::filesystem::resize_file(file, whole);
    file_.open(file, std::ios::binary | std::ios::app);
    opened_ = {};
    return seconds_ = seconds;
}

bool Journal::replay(Key key, Rows row) const {
    const auto found = recorded_.find(key);
    if (found == recorded_.end()) return false;
    std::copy(found->second.begin(), found->second.end() - 1, row.values(0).begin());
    row.violation(0) = found->second.back();
    return true;
}

void Journal::add(Key key, Rows row) {
    if (path_.empty()) return;
    std::vector<Word> record{key.number, key.genome};
    for (const double value : row.values(0)) record.push_back(std::bit_cast<Word>(value));
    record.push_back(std::bit_cast<Word>(row.violation(0)));
    record.push_back(std::bit_cast<Word>(seconds_ + opened_.seconds()));
    record.push_back(hash_of(record.data(), record.size() * sizeof(Word)));
    const std::scoped_lock lock(mutex_);
    if (file_ &&
        !file_.write(reinterpret_cast<const char*>(record.data()), static_cast<std::streamsize>(words_ * sizeof(Word)))
             .flush())
        host().note(nullptr, text("Cannot write ", path_.string(),
                                  ", so a resumed run may repeat evaluations. Is the disk full?")
                                 .c_str());
}

void Journal::forget_before(std::uint64_t number) {
    recorded_.erase(recorded_.begin(), recorded_.lower_bound({number, 0}));
    if (path_.empty() || !recorded_.empty()) return;
    file_.close();
    file_.open(path_, std::ios::binary | std::ios::trunc);
}

}  // namespace plasmid
