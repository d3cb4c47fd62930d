#pragma once

#include "network.hpp"
#include "pc.hpp"
#include "table_search.hpp"
#include "tree_search.hpp"

namespace plasmid {

class BayesianNetwork : public NetworkModel {
public:
    static constexpr About about{
        "bayesian-network", "A network of dependencies that a greedy search fits to the parents", spaces::discrete};

    void parameters(auto& declare) {
        declare(type_, "score", "What the search maximises; pc takes tests of independence instead")
            .one_of({"k2", "bde", "bic", "pc"});
        declare(penalty_, "penalty",
                "The price of each free parameter, in units of ln N. Left out: 0 for k2 and bde on tables, and "
                "otherwise 0.5")
            .between(0, 1e6);
        declare(prior_, "prior", "For bde: the rows that the prior is worth").between(1e-6, 1e6);
        declare(significance_, "significance", "For pc: the chance that two independent genes test as dependent")
            .between(1e-12, 0.5);
        declare(local_, "local",
                "How a gene depends on its parents: by a full table, a decision tree or a decision graph")
            .one_of({"table", "tree", "graph"});
        declare(moves_, "moves", "What the search may do to a link; remove and reverse need tables")
            .one_of({"add", "remove", "reverse"})
            .by_default("[add]");
        declare(max_parents_, "max_parents",
                "The most parents of a gene. Left out: 10 with tables, and otherwise any number")
            .between(0, 64);
        declare(warm_start_, "warm_start", "Start from the last generation's network; needs tables");
        NetworkModel::parameters(declare);
    }

    void start(Context context) {
        NetworkModel::start(context);
        if (local_ != Local::table &&
            (allows(Edit::remove) || allows(Edit::reverse) || warm_start_ || type_ == ScoreType::pc))
            throw BadInput(
                "trees and graphs grow from nothing, by splits. Use `local: table` with remove, reverse, warm_start or "
                "pc.");
        if (!allows(Edit::add)) throw BadInput("moves must include add, since the first network has no links.");
        const double length = context.space().length();
        context.require_memory(length * (20'000 + length / 8), text("the search for a network of ", length, " genes"));
    }

    void learn(Parents parents) {
        const Sample sample(context_, parents);
        const bool free = local_ == Local::table && type_ != ScoreType::bic;
        const Scoring scoring(sample, type_, penalty_.value_or(free ? 0 : 0.5), prior_);
        if (local_ != Local::table) {
            TreeSearch search(context_, scoring, local_ == Local::graph, max_parents_.value_or(max_length));
            score_ = search.run();
            return fit(sample, std::move(search).factors());
        }
        const Dag dag = find_tables(scoring);
        std::vector<Factor> factors;
        for (const Index gene : dag.order()) factors.push_back(table_factor(sample, gene, dag.parents(gene)));
        fit(sample, std::move(factors));
    }

    std::string show(const std::string& format) const {
        const std::string shown = NetworkModel::show(format);
        return format == "json" && !shown.empty() && score_ ? text(R"({"score":)", *score_, ',', shown.substr(1))
                                                            : shown;
    }

    void state(auto& keep) { keep(last_parents_); }

private:
    enum class Local : std::uint8_t { table, tree, graph };
    enum class Edit : std::uint8_t { add, remove, reverse };

    bool allows(Edit edit) const { return std::ranges::count(moves_, edit) > 0; }

    Dag find_tables(const Scoring& scoring) {
        const Index max_parents = max_parents_.value_or(10);
        if (type_ == ScoreType::pc) return PcSearch(context_, scoring.sample(), significance_, max_parents).run();
        const Index length = context_.space().length();
        Dag dag(length);
        for (Index gene = 0; gene < last_parents_.size(); ++gene) {
            for (const Index parent : last_parents_[gene]) dag.link(parent, gene);
        }
        score_ = TableSearch(context_, scoring, {allows(Edit::remove), allows(Edit::reverse)}, max_parents, dag).run();
        last_parents_ = {};
        for (Index gene = 0; warm_start_ && gene < length; ++gene) last_parents_.add(dag.parents(gene));
        return dag;
    }

    ScoreType type_ = ScoreType::bic;
    std::optional<double> penalty_;
    double prior_ = 1;
    double significance_ = 0.01;
    Local local_ = Local::table;
    std::vector<Edit> moves_;
    std::optional<Index> max_parents_;
    bool warm_start_ = false;

    Sets last_parents_;
    std::optional<double> score_;
};

}  // namespace plasmid
