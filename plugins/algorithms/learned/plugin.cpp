#include "copy.hpp"
#include "learner.hpp"

namespace plasmid {
namespace {

/// After Dushatskiy, Alderliesten and Bosman, and Whitley and others. Only real evaluations pass the gate, so a wrong
/// copy can waste work but never give a wrong result.
class LearnedCopy {
public:
    static constexpr About about{
        "learned-copy",
        "Recover the function as a sum of small terms and search that copy for free; mix where that fails",
        spaces::bits};

    void parameters(auto& declare) {
        declare(search_, "search", "Searches a copy that is too tangled to be solved exactly")
            .by_default("{type: portfolio, algorithms: [memetic, annealing]}");
        declare(fallback_, "fallback", "Searches the real function, from the copy's maxima if it can adopt them")
            .by_default("p3");
        declare(nested_, "nested", "Takes the place of the fallback where the terms nest in ever larger ones")
            .optional();
        declare(climb_, "climb", "Improves the genome that all probes start from")
            .by_default("{type: first-improvement, passes: 1}");
        declare(max_order_, "max_order", "The most genes in a term").between(1, Learner::highest_order);
        declare(effort_, "effort", "The most evaluations that learning may take, for each gene").between(1, 1e9);
        declare(checks_, "checks", "Random genomes in a row that the copy must get right before it is searched")
            .between(1, 1e6);
    }

    void start(Context context) {
        context_ = context;
        learner_ = Learner(context, max_order_);
        row_ = Population(context.space(), 1);
    }

    Phase step(Random& random) {
        if (now_.stage == Stage::given_up) return fallback().step(random);
        try {
            if (now_.stage == Stage::searching) return use_copy(random);
            if (now_.stage == Stage::beginning) begin(random);
            // Learning finds no better genomes, so it takes few steps, lest it look like stagnation.
            for (const std::uint64_t end = 2 * learner_.probes.count() + 1000;
                 now_.stage != Stage::searching && learner_.probes.count() < end;) {
                now_.stage == Stage::learning ? add_gene(random) : check(random);
                if (static_cast<double>(learner_.probes.count()) > budget()) throw Unlearnable{"it has too many terms"};
            }
        } catch (const Unlearnable& fault) {
            now_.nested = fault.nested ? 1 : 0;
            give_up(fault.reason, random);
        }
        return Phase::searching;
    }

    PopulationView members() const { return fallback().members(); }

    std::string show(const std::string& format) const {
        if (now_.stage == Stage::given_up || now_.stage == Stage::beginning) return fallback().show(format);
        if (format == "json") {
            const Sets terms = learner_.terms.tables(learner_.probes.base()[0]).terms;
            Sets interactions;
            for (Index term = 0; term < terms.size(); ++term) {
                std::vector<Index> genes(terms[term].begin(), terms[term].end());
                sort_distinct(genes);
                if (genes.size() > 1) interactions.add(genes);
            }
            return text(R"({"checked":)", now_.stage == Stage::searching ? "true" : "false", R"(,"interactions":)",
                        json_sets(interactions), '}');
        }
        std::string dot = "graph interactions {\n";
        for (Index gene = 0; gene < order_.size(); ++gene) {
            for (const Index other : learner_.terms.neighbours(gene))
                dot += other > gene ? text("  ", gene, " -- ", other, ";\n") : "";
        }
        return format == "dot" ? dot + '}' : "";
    }

    void state(Archive& keep) {
        keep(now_, order_, learner_);
        if (now_.stage != Stage::searching) return;
        if (keep.loading()) make_copy();
        keep(*copy_);
    }

private:
    enum class Stage : std::uint64_t { beginning, learning, checking, searching, given_up };

    struct Headway {
        Stage stage = Stage::beginning;
        Index added = 0;       ///< Genes.
        Index agreed = 0;      ///< Random genomes in a row.
        double tolerance = 0;  ///< Of the copy.
        double fallback_work = 0;
        Index nested = 0;
        Index handed = 0;  ///< Whether the fallback has had a maximum of the copy.
    };

    const Algorithm& fallback() const { return now_.nested != 0 && nested_ ? nested_ : fallback_; }
    double budget() const { return effort_ * std::max(static_cast<double>(order_.size()), 50.0); }

    /// Climbs, and tests cheaply for noise and for a function in which everything interacts.
    void begin(Random& random) {
        set_to_range(order_, context_.space().length());
        random.shuffle(order_);
        const Rows base = learner_.probes.base();
        base.randomize(random);
        context_.evaluate(base);
        climb_.improve(base, random);
        learner_.probes.begin();
        row_[0].copy(base[0]);
        context_.evaluate(row_);
        if (!(std::abs(row_.score(0).value - base.score(0).value) <= learner_.probes.tolerance()))
            throw Unlearnable{"its scores are noisy"};
        learner_.settle({});
        const auto [pairs, triples] = learner_.density(order_);
        const auto length = static_cast<double>(order_.size());
        if (triples > 0.5 || (pairs > 0.5 && length * length > budget())) throw Unlearnable{"most genes interact"};
        now_.stage = Stage::learning;
    }

    /// Finds the terms of the next gene with those before it.
    void add_gene(Random& random) {
        const std::span earlier = std::span(order_).first(now_.added);
        for (Index ahead = now_.added; ahead < std::min<std::size_t>(now_.added + context_.batch(), order_.size()) &&
                                       now_.added % context_.batch() == 0;
             ++ahead) {
            learner_.probes.want({&order_[ahead], 1});
            learner_.probes.want(std::span(order_).first(ahead + 1));
        }
        const Index gene = order_[now_.added++];
        learner_.settle({&gene, 1});
        learner_.explain({gene}, earlier);
        // Terms may cancel when all are flipped, so once there are any, a random half is tried too. A batch
        // leaves that to the checks, which fill it.
        for (Index known = 0;
             context_.batch() < 16 &&
             std::exchange(known, static_cast<Index>(learner_.terms.neighbours(gene).size())) != known;)
            learner_.explain({gene}, random_half(earlier, random));
        if (now_.added == order_.size()) now_.stage = Stage::checking;
    }

    static std::vector<Index> random_half(Flips genes, Random& random) {
        std::vector<Index> half;
        for (const Index gene : genes) {
            if ((random.word() & 1U) != 0) half.push_back(gene);
        }
        return half;
    }

    /// Tries a batch of random genomes, and mends the model where it is wrong. Returns whether it was right.
    bool agrees_at_random(Random& random) {
        std::vector<std::vector<Index>> trials(context_.batch());
        for (std::vector<Index>& flips : trials) learner_.probes.want(flips = random_half(order_, random));
        const Index before = learner_.terms.size();
        for (const std::vector<Index>& flips : trials) learner_.explain({}, flips);
        return learner_.terms.size() == before;
    }

    void check(Random& random) {
        now_.agreed = agrees_at_random(random) ? now_.agreed + context_.batch() : 0;
        if (now_.agreed < checks_) return;
        now_.stage = Stage::searching;
        now_.tolerance = learner_.probes.tolerance();
        make_copy();
    }

    void make_copy() {
        copy_.reset();
        copy_.emplace(context_, search_, learner_.terms.tables(learner_.probes.base()[0]), now_.tolerance);
    }

    /// A rare term can escape every check, so the real function keeps a share of the work, which grows with time.
    Phase use_copy(Random& random) {
        const bool proposed = copy_->propose(row_[0], random);
        const std::vector<Index> flips = proposed ? learner_.probes.flips_of(row_[0]) : std::vector<Index>();
        const bool fresh = proposed && !learner_.probes.has(flips);
        const Index before = learner_.terms.size();
        if (fresh) learner_.explain({}, flips);
        if (now_.agreed < 1000 && learner_.terms.size() == before && agrees_at_random(random))
            now_.agreed += context_.batch();
        if (learner_.terms.size() != before) {
            now_.stage = Stage::checking;
            now_.agreed = checks_ / 2;
            return Phase::searching;
        }
        const bool exhausted = copy_->exact() || copy_->finished();
        if (fresh && exhausted) {
            row_.set_score(0, {learner_.probes(flips).value, 0});
            if (std::exchange(now_.handed, 1) == 0) fallback().adopt(row_, random);
        }
        const double spare = copy_->work() * std::min(1.0, copy_->work() / 1e7);
        if (now_.fallback_work + 8.0 * static_cast<double>(order_.size()) > spare && !exhausted)
            return Phase::searching;
        const std::uint64_t spent = context_.work();
        const Phase phase = fallback().step(random);
        now_.fallback_work += static_cast<double>(context_.work() - spent);
        return phase;
    }

    /// The fallback gets the climbed genome, and the maximum of what was learned so far.
    void give_up(const char* reason, Random& random) {
        context_.note(text("Going on with ", fallback().name(), ": no exact copy of the function can be made, since ",
                           reason, "."));
        fallback().adopt(learner_.probes.base(), random);
        if (std::exchange(now_.stage, Stage::given_up) != Stage::beginning) {
            make_copy();
            if (copy_->propose(row_[0], random)) {
                context_.evaluate(row_);
                climb_.improve(row_, random);
                fallback().adopt(row_, random);
            }
        }
        copy_.reset();
        learner_ = Learner(context_, max_order_);
    }

    Recipe<Algorithm> search_;
    Algorithm fallback_, nested_;
    LocalSearch climb_;
    Index max_order_ = 10;
    double effort_ = 400;
    Index checks_ = 40;

    Context context_;
    Learner learner_;
    std::vector<Index> order_;  ///< In which the genes are added.
    Headway now_;
    std::optional<Copy> copy_;
    Population row_;
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::LearnedCopy)
