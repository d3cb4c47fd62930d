#pragma once

#include "common/own_data.hpp"
#include "walk.hpp"

namespace plasmid::walking {

/// It edits a program as it was executed, since refused commands would soon fill the genome. It knows nothing of gaits.
class ProgramEdit {
public:
    static constexpr About about{
        "program-edit",
        "For walker: replace, recount, insert, delete or move commands, or add moves that are undone later",
        spaces::integers};

    void start(Context context) { robot_ = &OwnData<Robot>::of(context, "walker"); }

    void mutate(MutableGenome genome, Random& random) {
        const std::span<Index> genes = genome.items();
        if (!std::ranges::equal(genes, parent_)) {
            parent_.assign(genes.begin(), genes.end());
            executed_ = Walk(*robot_).record(genome, Command::most_repeats);
        }
        program_ = executed_;
        do edit(random);
        while (random.chance(0.4));
        std::erase_if(program_, [](Command command) { return command.count == 0; });
        program_.resize(genes.size() / 2);
        for (std::size_t i = 0; i < program_.size(); ++i) {
            genes[2 * i] = program_[i].code;
            genes[2 * i + 1] = program_[i].count;
        }
    }

private:
    static Index any_count(Random& random) { return 1 + random.below(random.chance(0.7) ? 2 : Command::most_repeats); }

    /// Merges it into the command before, if that is of the same joint.
    void add(std::size_t place, Command command) {
        if (place > 0 && program_[place - 1].joint() == command.joint()) {
            Command& before = program_[place - 1];
            const int sum = before.direction() * static_cast<int>(before.count) +
                            command.direction() * static_cast<int>(command.count);
            const Command merged{2 * command.joint() + (sum < 0 ? 1 : 0), static_cast<Index>(std::abs(sum))};
            if (merged.count <= Command::most_repeats) {
                before = merged;
                return;
            }
        }
        program_.insert(program_.begin() + static_cast<std::ptrdiff_t>(place), command);
    }

    /// Often right after a command of the same joint, so that the program does not grow.
    std::size_t place_for(Command command, Random& random) const {
        const std::size_t drawn = random.below(program_.size() + 1);
        std::size_t place = drawn;
        while (place > 0 && program_[place - 1].joint() != command.joint()) --place;
        return place > 0 && random.chance(0.4) ? place : drawn;
    }

    /// The longer a program, the likelier it is to shrink.
    void edit(Random& random) {
        if (random.below(80) < program_.size()) return shrink(random);
        Command drawn{random.below(Command::codes), any_count(random)};
        const Index choice = program_.empty() ? 0 : random.below(20);
        if (choice == 0) return add(place_for(drawn, random), drawn);
        if (choice > 3) return add_undone(drawn, random);
        Command& some = program_[random.below(program_.size())];
        if (choice == 1) {
            some = drawn;
            return;
        }
        drawn = {some.code, random.chance(0.5) ? some.count : std::min(some.count, drawn.count)};
        some.count -= drawn.count;
        add(place_for(drawn, random), drawn);
    }

    /// Cuts off the end or a command, or cancels a command against an opposite one.
    void shrink(Random& random) {
        const Index place = random.below(program_.size());
        const Index choice = random.below(8);
        if (choice == 0) return program_.resize(place);
        Command& some = program_[place];
        Index cut = choice % 2 == 0 ? std::min(some.count, any_count(random)) : some.count;
        for (std::size_t i = 0, first = random.below(program_.size()); choice > 3 && i < program_.size(); ++i) {
            Command& opposite = program_[(first + i) % program_.size()];
            if (opposite.code != (some.code ^ 1U)) continue;
            cut = std::min(cut, opposite.count);
            opposite.count -= cut;
            break;
        }
        some.count -= cut;
    }

    /// One or two moves at one place, and their opposites at another.
    void add_undone(Command first, Random& random) {
        const auto [early, late] = std::minmax({place_for(first, random), place_for(first, random)});
        const Command second{random.below(Command::codes), random.chance(0.6) ? first.count : 0};
        for (const Command command : {second, first}) add(late, {command.code ^ 1U, command.count});
        for (const Command command : {second, first}) add(early, command);
    }

    const Robot* robot_ = nullptr;
    std::vector<Index> parent_;
    Program executed_, program_;
};

}  // namespace plasmid::walking
