#include <iostream>
#include <plasmid/genome_text.hpp>

#include "cli/commands.hpp"
#include "run/result.hpp"

namespace plasmid {

ExitStatus evaluate_command(const Arguments& arguments) {
    Registry registry;
    const Setup setup(registry, arguments.config(registry), 1, Reading::problem_only);
    const DefinedProblem& problem = setup.gate().problem();
    const Population row(problem.space(), 1);
    TextReader reader(std::cin, "standard input");
    while (reader.next_line()) {
        read_genome(reader, row[0]);
        if (problem.score(row) != PLASMID_OK) {
            report(host().last_error());
            return exit_failed;
        }
        const bool lost = failed(problem.maximise(row, 0));
        std::cout << score_json(problem, row, lost ? "{}" : details_json(problem, row[0])) << '\n';
        std::cout.flush();  // A program may be waiting for this answer before it asks again.
    }
    return exit_finished;
}

}  // namespace plasmid
