#include "host/defined_problem.hpp"

#include "host/faults.hpp"
#include "host/instances.hpp"

namespace plasmid {
namespace {

const plasmid_problem& table_of(const plasmid_instance& instance) {
    return *static_cast<const plasmid_problem*>(instance.component->table);
}

std::string fault_in_gene(const plasmid_space& space, Index gene) {
    if (space.type == PLASMID_INTEGERS) {
        return space.cardinalities == nullptr || space.cardinalities[gene] == 0 ? "needs a cardinality of at least 1"
                                                                                : "";
    }
    if (space.lower == nullptr || space.upper == nullptr) return "needs bounds";
    const double lower = space.lower[gene];
    const double upper = space.upper[gene];
    if (!std::isfinite(upper - lower) || lower > upper)
        return text("needs finite bounds in order, but has ", lower, " and ", upper);
    if (space.labels != nullptr && space.labels[gene] != nullptr && (lower != 0 || !SpaceView(&space).whole(gene)))
        return "has labels, and must be whole from 0";
    return SpaceView(&space).whole(gene) && !(is_whole(lower) && is_whole(upper)) ? "is whole, and needs whole bounds"
                                                                                  : "";
}

std::string fault_in(const plasmid_space& space, const plasmid_component& component) {
    if (!std::has_single_bit(space.type) || (space.type & component.spaces & PLASMID_ANY_SPACE) == 0) {
        return "the space that it defines is not of the type that its evaluate takes.";
    }
    if (space.length < 1 || space.length > max_length) return text("its space must have 1 to ", max_length, " genes.");
    if (space.objectives < 1 || space.objectives > PLASMID_MAX_OBJECTIVES)
        return text("it must have 1 to ", int{PLASMID_MAX_OBJECTIVES}, " objectives.");
    if (!SpaceView(&space).is(spaces::integers | spaces::reals)) return "";
    for (Index gene = 0; gene < space.length; ++gene) {
        const std::string fault = fault_in_gene(space, gene);
        if (!fault.empty()) return text("gene ", gene, " of its space ", fault, ".");
    }
    return "";
}

}  // namespace

DefinedProblem::DefinedProblem(const plasmid_instance& instance) : instance_(instance) {
    plasmid_task task{};
    task.size = sizeof task;
    check(table_of(instance).define(instance.self, &task));
    const std::string fault = fault_in(task.space, *instance.component);
    if (!fault.empty()) check(faults::record(instance.component, PLASMID_BAD_INPUT, nullptr, fault.c_str()));

    space_ = std::make_unique<plasmid_space>(task.space);
    space_->row_bytes = row_bytes(task.space.type, task.space.length);
    for (Index objective = 0; objective < task.space.objectives; ++objective) {
        directions_.push_back(task.goals != nullptr && task.goals[objective] == PLASMID_MINIMIZE ? -1 : 1);
    }
    if (task.has_optimum != 0 && task.space.objectives == 1) optimum_ = task.optimum;
    if (task.summary != nullptr) summary_ = task.summary;
    costly_ = task.costly;
}

plasmid_status DefinedProblem::score(Rows rows) const noexcept {
    // A value that the problem forgets to write then fails, instead of passing for the row's last one.
    std::fill_n(rows.abi()->values, rows.size() * directions_.size(), std::numeric_limits<double>::quiet_NaN());
    std::fill_n(rows.abi()->violations, rows.size(), 0.0);
    return table_of(instance_).evaluate(instance_.self, rows.abi());
}

Score DefinedProblem::maximise_others(std::span<double> values, Score first) const {
    for (Index objective = 1; objective < values.size(); ++objective) {
        if (!std::isfinite(values[objective])) first = failed_score;
        values[objective] *= direction(objective);
    }
    if (failed(first)) std::ranges::fill(values, failed_score.value);
    return first;
}

std::string DefinedProblem::details(Genome genome) const {
    const auto* table = static_cast<const plasmid_details*>(instances::extension(&instance_, PLASMID_DETAILS));
    const char* json = "{}";
    if (table != nullptr) check(table->details(instance_.self, genome.data(), &json));
    return json;
}

std::vector<Output> DefinedProblem::outputs(Genome genome) const {
    const auto* table = static_cast<const plasmid_outputs*>(instances::extension(&instance_, PLASMID_OUTPUTS));
    const auto save = [](void* files, const char* name, const void* bytes, std::uint64_t count) {
        return guard(nullptr, [&] {
            static_cast<std::vector<Output>*>(files)->push_back({name, {static_cast<const char*>(bytes), count}});
        });
    };
    std::vector<Output> files;
    if (table != nullptr) check(table->outputs(instance_.self, genome.data(), &files, save));
    return files;
}

}  // namespace plasmid
