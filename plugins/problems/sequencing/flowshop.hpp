#pragma once

#include "common/instance_file.hpp"
#include "common/own_data.hpp"
#include "shop.hpp"

namespace plasmid {

class FlowShop {
public:
    static constexpr About about{.name = "flowshop",
                                 .summary = "Minimise the time at which the last job leaves the last machine",
                                 .thread_safe = true};

    using Extensions = List<OwnData<Shop>>;

    void parameters(auto& declare) {
        declare(file_, "file", "Taillard's format: a line `jobs machines`, then a line of times for each machine");
        declare(instance_, "instance", "Which of the file's instances, from 1").at_least(1);
    }

    Task define() {
        TextReader reader = open_lines(file_);
        for (Index read = 0; read < instance_; ++read) {
            if (!skip_text(reader)) reader.fail(text("instance is ", instance_, ", but the file has ", read, "."));
            read_instance(reader);
        }
        return {Space::permutation(shop_.jobs), Goal::minimize, std::nullopt,
                text(shop_.jobs, " jobs on ", shop_.machines, " machines")};
    }

    double evaluate(Permutation order) const {
        thread_local std::vector<Time> ends;
        ends.assign(shop_.machines, 0);
        for (const Index job : order) shop_.append(ends.data(), job, ends.data());
        return static_cast<double>(ends.back());
    }

    const Shop& own_data() const { return shop_; }

    /// A beam takes time in the square of the jobs.
    std::string recommend() const {
        return shop_.jobs > 2000
                   ? ""
                   : "{type: portfolio, algorithms: [beam-search, {type: iterated, kick: 0.05, temperature: 0.1}]}";
    }

    /// Keeps when each job ends on each machine, and how long the rest takes from there. With one job taken out, that
    /// scores each place for it in the time of one job, as Taillard found. So its advice is insertions.
    class Insertions {
    public:
        explicit Insertions(const Shop& shop) : shop_(shop), ends_(shop.machines) {
            for (auto* times : {&heads_, &tails_, &without_})
                times->resize((std::size_t{shop.jobs} + 1) * shop.machines);
        }

        void load(Permutation order) { refresh(order, 0, shop_.jobs - 1); }

        double score(Permutation order, Move move) {
            if (move.type != PLASMID_INSERT) {
                const auto [low, high] = std::minmax(move.first, move.second);
                std::copy_n(row(heads_, low), ends_.size(), ends_.begin());
                for (Index place = low; place <= high; ++place) {
                    const bool mirrored = move.type == PLASMID_REVERSE || place == low || place == high;
                    shop_.append(ends_.data(), order[mirrored ? low + high - place : place], ends_.data());
                }
                return joined(row(tails_, high + 1));
            }
            if (taken_ != move.first) {
                taken_ = lowest_ = highest_ = move.first;
            }
            const Index to = move.second;
            const auto head = [&](Index place) { return row(place <= taken_ ? heads_ : without_, place); };
            const auto tail = [&](Index place) {
                return place >= taken_ ? row(tails_, place + 1) : row(without_, place);
            };
            for (; highest_ < to; ++highest_) shop_.append(head(highest_), order[highest_ + 1], head(highest_ + 1));
            for (; lowest_ > to; --lowest_) shop_.prepend(tail(lowest_), order[lowest_ - 1], tail(lowest_ - 1));
            shop_.append(head(to), order[taken_], ends_.data());
            return joined(tail(to));
        }

        double commit(Genome genome, Move move) {
            order_.assign(genome.integers().begin(), genome.integers().end());
            MutableGenome(genome.shape(), order_.data()).apply(move);
            refresh(order_, std::min(move.first, move.second), std::max(move.first, move.second));
            return static_cast<double>(heads_.back());
        }

        static bool suggest(Permutation order, Index place, std::vector<Move>& moves) {
            for (Index other = 0; other < order.size(); ++other) {
                if (other != place) moves.push_back({PLASMID_INSERT, place, other});
            }
            return true;
        }

    private:
        Time* row(std::vector<Time>& times, Index place) const { return &times[place * ends_.size()]; }

        void refresh(std::span<const Index> order, Index low, Index high) {
            for (Index place = low; place < order.size(); ++place)
                shop_.append(row(heads_, place), order[place], row(heads_, place + 1));
            for (Index place = high + 1; place-- > 0;)
                shop_.prepend(row(tails_, place + 1), order[place], row(tails_, place));
            taken_ = shop_.jobs;
        }

        double joined(const Time* tail) const {
            Time longest = 0;
            for (const Time end : ends_) longest = std::max(longest, end + *tail++);
            return static_cast<double>(longest);
        }

        const Shop& shop_;
        std::vector<Time> ends_;
        std::vector<Time> heads_, tails_;  ///< Of the jobs before each position, and of those from it on.
        /// Without the job at `taken_`: the tails from `lowest_` up to it, and the heads after it up to `highest_`.
        std::vector<Time> without_;
        Index taken_ = 0, lowest_ = 0, highest_ = 0;
        std::vector<Index> order_;
    };
    Insertions cursor() const { return Insertions(shop_); }

private:
    /// Passes over the lines of words between the numbers.
    static bool skip_text(TextReader& reader) {
        while (!reader.ended() && std::isalpha(static_cast<unsigned char>(reader.peek()[0])) != 0) reader.rest();
        return !reader.ended();
    }

    void read_instance(TextReader& reader) {
        shop_.jobs = reader.index("the number of jobs", 1, 1'000'000);
        shop_.machines = reader.index("the number of machines", 1, 1'000'000);
        reader.rest();  // A seed, and bounds that are out of date.
        std::vector<Time> by_machine;
        for (Index machine = 0; machine < shop_.machines; ++machine) {
            if (!(machine == 0 ? skip_text(reader) : reader.next_line()))
                reader.fail(
                    text("the file ends after ", machine, " of the ", shop_.machines, " machines that it announces."));
            for (Index job = 0; job < shop_.jobs; ++job)
                by_machine.push_back(reader.index("a job's time", 0, 1'000'000'000));
            reader.expect_line_end();
        }
        shop_.times.resize(by_machine.size());
        for (std::size_t i = 0; i < shop_.times.size(); ++i)
            shop_.times[i] = by_machine[i % shop_.machines * shop_.jobs + i / shop_.machines];
    }

    File file_;
    Index instance_ = 1;
    Shop shop_;
};

}  // namespace plasmid
