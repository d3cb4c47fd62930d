#pragma once

#include <map>
#include <memory>
#include <plasmid/plasmid.hpp>

#include "run/run.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

namespace test {

using namespace plasmid;

/// The bundled plugins, and the sample one.
const Registry& registry();

/// Checks a config and makes its components, in this process.
std::unique_ptr<Run> prepare(const std::string& config, unsigned threads = 1);
/// The same, and searches to the end, which must not be a fault.
std::unique_ptr<Run> search(const std::string& config, unsigned threads = 1);
/// The best value in the problem's own direction.
double best_value(const Run& run);
/// The message with which a config is refused, or "".
std::string refusal(const std::string& config);

/// A file of the public data. Empty, with a warning, where PLASMID_DATA is unset.
fs::path public_data(const std::string& relative);

/// A problem, on which to try single components through the real ABI.
class Bench {
public:
    explicit Bench(const std::string& problem);

    Context context() { return setup_.context(); }
    SpaceView space() { return context().space(); }
    Gate& gate() { return setup_.gate(); }
    template <class Kind>
    Kind make(const std::string& yaml) {
        return plasmid::make<Kind>(context(), yaml);
    }

    /// One genome for each text, as "0 1 1", unscored.
    Population rows(const std::vector<std::string>& genomes);
    /// Blank genomes with these scores, ranked by the usual ranking.
    Population ranked(const std::vector<Score>& scores);
    /// In the problem's own direction.
    Score score(const std::string& genome);

private:
    Setup setup_;
};

/// Scores without violations.
std::vector<Score> values(const std::vector<double>& numbers);

/// 0 to count - 1.
std::vector<Index> everyone(Index count);

/// Whether a count is within five standard deviations of what a probability leads one to expect.
bool plausible(double count, double trials, double probability);

/// How often each genome, as text, occurs.
std::map<std::string, double> tally(PopulationView rows);

}  // namespace test
