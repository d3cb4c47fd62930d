#pragma once

#include <plasmid/plasmid.hpp>

namespace plasmid {

/// It sees only what every algorithm sees: the space, and what the problem offers.
class Choose {
public:
    static constexpr About about{.name = "choose",
                                 .summary = "Run the algorithm that suits what the problem offers, and say which",
                                 .several_objectives = true};

    void parameters(auto& declare) {
        declare(structured_, "structured",
                "For a problem that scores moves, and whose declared terms each cover at most half of the genes")
            .optional();
        declare(incremental_, "incremental", "For any other that scores moves").optional();
        declare(long_, "long", "For any other with more than 4,000 genes").optional();
        declare(otherwise_, "otherwise", "For all others").by_default("random-search");
        declare(advice_, "advice", "Follow the problem's own recommendation before all of these");
    }

    void start(Context context) {
        context_ = context;
        if (const std::string advice = advice_ ? context.recommendation() : ""; !advice.empty()) {
            chosen_ = make<Algorithm>(context, advice);
            name_ = chosen_.name() == std::string_view("portfolio") ? advice : chosen_.name();
            reason_ = "the problem recommends it";
            return;
        }
        const bool moves = Cursor(context).incremental();
        if (moves && structured_.value != nullptr && has_small_terms(context))
            return take(structured_, "the problem declares its structure and scores moves");
        if (moves && incremental_.value != nullptr) return take(incremental_, "the problem scores moves");
        if (context.space().length() > 4000 && long_.value != nullptr)
            return take(long_, "the genome is too long for a model of all pairs");
        const SpaceView space = context.space();
        if (moves && space.objectives() == 1)
            return take(otherwise_, "no choice is given for a problem that scores moves");
        take(otherwise_,
             text("the run has ", space.objectives() > 1 ? "several objectives" : "only plain scores", " of ",
                  space.is(spaces::bits)       ? "bits"
                  : space.is(spaces::integers) ? "integers"
                  : space.is(spaces::reals)    ? "reals"
                                               : "orders"));
    }

    Phase step(Random& random) {
        if (!reason_.empty()) context_.note(text("Chose ", name_, ", since ", std::exchange(reason_, {}), "."));
        return chosen_.step(random);
    }

    PopulationView members() const { return chosen_.members(); }
    std::string show(const std::string& format) const { return chosen_.show(format); }
    void state(auto& keep) { keep(chosen_, reason_); }

private:
    static bool has_small_terms(Context context) {
        const std::optional<Sets> terms = context.structure();
        for (Index term = 0; terms && term < terms->size(); ++term) {
            if ((*terms)[term].size() > context.space().length() / 2) return false;
        }
        return terms.has_value();
    }

    /// A race or a portfolio goes by what it holds, and the generational loop by its model.
    static std::string name_of(const plasmid_value& recipe) {
        if (const plasmid_value* inner = plasmid_find(&recipe, "algorithm")) return name_of(*inner);
        if (const plasmid_value* model = plasmid_find(&recipe, "model")) return text("a ", model->text, " model");
        const plasmid_value* listed = plasmid_find(&recipe, "algorithms");
        std::string name = listed == nullptr ? recipe.text : "";
        for (Index i = 0; listed != nullptr && i < listed->count; ++i)
            name += text(i == 0 ? "" : " and ", name_of(*listed->items[i]));
        return name;
    }

    void take(const Recipe<Algorithm>& recipe, std::string reason) {
        chosen_ = recipe.make(context_);
        name_ = name_of(*recipe.value);
        reason_ = std::move(reason);
    }

    Recipe<Algorithm> structured_, incremental_, long_, otherwise_;
    bool advice_ = true;

    Context context_;
    Algorithm chosen_;
    std::string name_;
    std::string reason_;  ///< Until it has been told.
};

}  // namespace plasmid
