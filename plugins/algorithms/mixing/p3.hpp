#pragma once

#include <unordered_set>

#include "common/json.hpp"
#include "linked_sets.hpp"

namespace plasmid {

/// Goldman and Punch's parameter-less population pyramid. A step takes one genome up through the levels, or several for
/// a batch.
class Pyramid {
public:
    static constexpr About about{"p3",
                                 "Climb from a random genome, mix it with each level of a pyramid, and store it a "
                                 "level higher whenever it gains",
                                 spaces::discrete};

    void parameters(auto& declare) {
        declare(climb_, "climb", "Improves each random genome").optional().by_default("first-improvement");
        declare(linkage_, "linkage", "What finds the sets of each level").by_default("tree");
        declare(growth_, "growth", "A level's sets are learned anew once it has grown by more than this share")
            .between(0, 1);
        declare(singles_, "singles", "Mix single genes too");
        declare(ranking_, "ranking", "Gives the linkage learner its keys").by_default("scalar");
    }

    void start(Context context) {
        context_ = context;
        mixer_ = Mixer(context);
        current_ = Population(context.space(), 1);
    }

    void step(Random& random) {
        current_.resize(mixer_.company());
        current_.randomize(random);
        context_.evaluate(current_);
        if (climb_) climb_.improve(current_, random);
        ascend(random);
    }

    void adopt(PopulationView scored, Random& random) {
        current_.resize(0);
        for (Index row = 0; row < scored.size(); ++row) current_.push_back(scored, row);
        ascend(random);
    }

    /// The top level.
    PopulationView members() const { return levels_.empty() ? PopulationView() : PopulationView(levels_.back().rows); }

    std::string show(const std::string& format) const {
        if (format != "json" || levels_.empty()) return "";
        return text(R"({"levels":)", json_list(levels_.size(), [&](Index level) { return levels_[level].rows.size(); }),
                    R"(,"sets":)", json_sets(levels_[0].linked.sets()), '}');
    }

    void state(Archive& keep) {
        const std::uint64_t count = keep.length(levels_.size(), sizeof(Index));
        while (levels_.size() < count) levels_.push_back({Population(context_.space(), 0)});
        for (Level& level : levels_) {
            keep(level.rows, level.linked, level.learned_from);
            for (Index row = 0; keep.loading() && row < level.rows.size(); ++row)
                stored_.insert(hash_of(level.rows[row]));
        }
    }

private:
    struct Level {
        Population rows;
        LinkedSets linked{};
        Index learned_from = 0;
    };

    void store(Index row, std::size_t level) {
        if (!stored_.insert(hash_of(current_[row])).second) return;
        if (level == levels_.size()) levels_.push_back({Population(context_.space(), 0)});
        levels_[level].rows.push_back(current_, row);
    }

    void ascend(Random& random) {
        std::vector<Score> before(current_.size());
        for (Index row = 0; row < current_.size(); ++row) store(row, 0);
        for (std::size_t height = 0; height < levels_.size(); ++height) {
            Level& level = levels_[height];
            if (level.rows.size() == 1 && current_.size() == 1 && level.rows[0] == current_[0]) continue;
            if (level.rows.size() > level.learned_from * (1 + growth_)) {
                ranking_.rank(level.rows);
                level.linked.learn(linkage_, level.rows, random);
                level.learned_from = level.rows.size();
            }
            for (Index row = 0; row < current_.size(); ++row) before[row] = current_.score(row);
            mixer_.mix(current_, level.linked.masks(context_.space()),
                       level.linked.smallest_first(singles_ ? 1 : 2, random), level.rows, true, {}, random);
            for (Index row = 0; row < current_.size(); ++row) {
                if (better(current_.score(row), before[row])) store(row, height + 1);
            }
        }
    }

    LocalSearch climb_;
    Linkage linkage_;
    double growth_ = 0;
    bool singles_ = true;
    Ranking ranking_;

    Context context_;
    Mixer mixer_;
    Population current_;
    std::vector<Level> levels_;
    std::unordered_set<std::uint64_t> stored_;
};

}  // namespace plasmid
