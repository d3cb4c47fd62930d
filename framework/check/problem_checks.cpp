#include <atomic>
#include <plasmid/genome_text.hpp>
#include <plasmid/stopwatch.hpp>
#include <thread>

#include "check/checks.hpp"
#include "check/finding.hpp"
#include "host/instances.hpp"

namespace plasmid {
namespace {

bool is_legal(Move move, Genome genome) {
    const SpaceView space = genome.shape();
    if (move.first >= genome.size() || move.second >= space.cardinality(move.first)) return false;
    if (space.is(spaces::discrete)) return move.type == PLASMID_ASSIGN && move.second != genome[move.first];
    return move.type == PLASMID_SWAP || move.type == PLASMID_INSERT ||
           (move.type == PLASMID_REVERSE && move.first < move.second);
}

/// The problem's own cursor, beside a genome.
class Walker {
public:
    Walker(const DefinedProblem& problem, const plasmid_incremental& table)
        : problem_(problem), table_(table), rows_(problem.space(), 2) {
        check(table.open(problem.instance().self, &cursor_));
    }
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;
    ~Walker() { table_.close(cursor_); }

    void restart(Random& random) {
        rows_[0].randomize(random);
        check(table_.load(cursor_, rows_[0].data()));
    }

    /// Scores a move both ways, and takes it.
    void step(Random& random) {
        const std::optional<Move> move = next_move(random);
        if (!move) return;
        rows_[1].copy(rows_[0]);
        rows_[1].apply(*move);
        check(problem_.score(rows_.slice(1, 1)));
        Score score{};
        check(table_.score(cursor_, rows_[0].data(), &*move, 1, &score));
        compare("score", *move, score);
        if (random.chance(0.25)) return;
        check(table_.commit(cursor_, rows_[0].data(), *move, &score));
        compare("commit", *move, score);
        rows_[0].copy(rows_[1]);
    }

private:
    std::optional<Move> next_move(Random& random) {
        const Index* genes = nullptr;
        Index count = 0;
        if (table_.focus != nullptr) check(table_.focus(cursor_, rows_[0].data(), &genes, &count));
        expect_genes({genes, count}, rows_.space(), "its cursor's focus");
        const Index gene = random.below(rows_.space().length());
        const Move* moves = nullptr;
        count = 0;
        if (table_.suggest != nullptr) check(table_.suggest(cursor_, rows_[0].data(), gene, &moves, &count));
        if (count == UINT32_MAX) count = 0;
        for (const Move move : std::span(moves, count)) {
            expect(is_legal(move, rows_[0]), "incremental",
                   "it suggested a move that the space does not have: ", shown(move), ". See abi/incremental.h.");
        }
        return count > 0 && random.chance(0.5) ? moves[random.below(count)] : random_move(rows_[0], gene, random);
    }

    static std::string shown(Move move) {
        constexpr std::array names{"assign", "swap", "reverse", "insert"};
        return text(move.type < names.size() ? names[move.type] : "?", '(', move.first, ", ", move.second, ')');
    }

    void compare(const char* function, Move move, Score own) {
        const Score claimed = DefinedProblem::maximised(own, 1);
        const Score full = DefinedProblem::maximised(rows_.score(1), 1);
        // Rounding builds up along a walk, in proportion to the largest numbers on it.
        if (!failed(full)) scale_ = std::max({scale_, std::abs(full.value), full.violation});
        const auto agree = [&](double a, double b) {
            return a == b || std::abs(a - b) <= std::min(1e-9 * scale_, is_whole(b) ? 0.5 : scale_);
        };
        expect(agree(claimed.value, full.value) && agree(claimed.violation, full.violation), "incremental",
               "its cursor's ", function, " of ", shown(move), " gave ", claimed.value, " with violation ",
               claimed.violation, ", but evaluate gives ", full.value, " with violation ", full.violation,
               ". Both must give the whole score after the move, and get the genome as it is before it: ",
               quote(genome_text(rows_[0])), ".");
    }

    const DefinedProblem& problem_;
    const plasmid_incremental& table_;
    Population rows_;
    void* cursor_ = nullptr;
    double scale_ = 0;
};

}  // namespace

void check_problem_indices(const Example& example) {
    const Trial trial(example);
    const plasmid_instance& instance = trial.problem().instance();
    const auto* table = static_cast<const plasmid_structure*>(instances::extension(&instance, PLASMID_STRUCTURE));
    if (table == nullptr) return;
    plasmid_sets declared{};
    check(table->sets(instance.self, &declared));
    const Sets sets(declared);
    for (Index set = 0; set < sets.size(); ++set)
        expect_genes(sets[set], trial.problem().space(), "a set of its structure");
}

void check_incremental(const Example& example) {
    const Trial trial(example);
    const auto* table =
        static_cast<const plasmid_incremental*>(instances::extension(&trial.problem().instance(), PLASMID_INCREMENTAL));
    if (table == nullptr) throw Skipped{"this instance does not offer it."};
    Walker walker(trial.problem(), *table);
    Random random(1);
    const Stopwatch watch;  // So that a slow problem still gets its verdict in time.
    for (int step = 0; step < 5000 && watch.seconds() < 2; ++step) {
        if (step % 500 == 0) walker.restart(random);
        walker.step(random);
    }
}

void check_thread_safety(const Example& example) {
    constexpr Index threads = 4;
    constexpr Index each = 16;
    const Trial trial(example);
    const DefinedProblem& problem = trial.problem();
    const Population alone(problem.space(), threads * each);
    const Population together(problem.space(), threads * each);
    Random random(1);
    alone.randomize(random);
    check(problem.score(alone));

    std::atomic<bool> agreed = true;
    const Stopwatch watch;
    const auto compare = [&](Index first) {
        for (Index row = first; row < first + each; ++row) together[row].copy(alone[row]);
        do {
            if (problem.score(together.slice(first, each)) != PLASMID_OK) agreed = false;
            for (Index row = first; row < first + each; ++row) {
                const Score a = DefinedProblem::maximised(alone.score(row), 1);
                const Score b = DefinedProblem::maximised(together.score(row), 1);
                if (a.value != b.value || a.violation != b.violation) agreed = false;
            }
        } while (agreed && watch.seconds() < 0.25);
    };
    std::vector<std::thread> workers;
    workers.reserve(threads);
    for (Index thread = 0; thread < threads; ++thread) workers.emplace_back(compare, thread * each);
    for (std::thread& worker : workers) worker.join();
    expect(agreed, "threads",
           "its scores changed when several threads asked at once. Keep scratch space in local variables, or do not "
           "declare it thread-safe.");
}

}  // namespace plasmid
