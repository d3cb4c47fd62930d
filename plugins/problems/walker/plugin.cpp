#include "film.hpp"
#include "program_edit.hpp"

namespace plasmid::walking {
namespace {

/// After Chaisukkosol and Chongstitvatana, with a robot of our own.
class Walker {
public:
    static constexpr About about{
        .name = "walker",
        .summary = "Find a program by which a biped takes a long step with each foot, always in balance",
        .thread_safe = true};

    using Extensions = List<OwnData<Robot>>;

    void parameters(auto& declare) {
        declare(commands_, "commands", "The most in a program").between(1, 1000);
        robot_.parameters(declare);
    }

    Task define() {
        robot_.prepare();
        std::vector<Index> cardinalities(std::size_t{2} * commands_, Command::codes);
        for (std::size_t gene = 1; gene < cardinalities.size(); gene += 2)
            cardinalities[gene] = Command::most_repeats + 1;
        return {Space::integers(std::move(cardinalities)), Goal::maximize, std::nullopt,
                text("hips, knees and ankles start at ", robot_.start[0], ", ", robot_.start[1], " and ",
                     robot_.start[2], " degrees")};
    }

    double evaluate(Integers genes) const {
        Walk walk(robot_);
        walk.run(genes, [](Index /*code*/) {});
        return walk.value();
    }

    std::string details(Integers genes) const {
        Walk walk(robot_);
        const Program commands = walk.record(genes, UINT32_MAX);
        const std::string program = written(commands);
        const std::string outcome = walk.stages() == Walk::done
                                        ? text("a whole cycle of ", std::round(walk.distance() * 1e4) / 1e4, " m")
                                        : text("only ", walk.stages(), " of the 6 stages");
        return text(R"({"summary":)", json_text(text(outcome, ", in ", commands.size(), " commands:\n", program)),
                    R"(,"stages":)", walk.stages(), R"(,"distance":)", walk.distance(), R"(,"program":)",
                    json_text(program), R"(,"start":)", json_list(robot_.start), '}');
    }

    std::vector<Output> outputs(Integers genes) const { return {{"joints.csv", Film(robot_, genes).csv()}}; }
    std::string picture(Integers genes) const { return Film(robot_, genes).picture(); }

    const Robot& own_data() const { return robot_; }
    static std::string recommend() {
        return "{type: mutation-walk, mutation: program-edit, temperature: 0.0005, patience: 5000}";
    }

private:
    Index commands_ = 64;
    Robot robot_;
};

}  // namespace
}  // namespace plasmid::walking

PLASMID_EXPORT(plasmid::walking::Walker, plasmid::walking::ProgramEdit)
