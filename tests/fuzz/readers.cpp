// The targets of libFuzzer. PLASMID_READER names one; see the script beside this file.
#include <plasmid/formats.hpp>
#include <plasmid/plasmid.hpp>
#include <random>

#include "config/yaml.hpp"
#include "host/host_table.hpp"
#include "host/journal.hpp"
#include "problems/command/reply.hpp"
#include "run/checkpoint.hpp"
#include "run/result.hpp"
#include "run/stored_result.hpp"
#include "run/summary.hpp"
#include "study/experiment.hpp"
#include "study/outcomes.hpp"

using namespace plasmid;
namespace fs = std::filesystem;

namespace {

const Registry& registry() {
    static const Registry bundled;
    return bundled;
}

/// Of this process, within the current one.
const fs::path& folder() {
    static const fs::path own = fs::absolute(text("scratch-", std::random_device{}()));
    fs::create_directory(own);
    return own;
}

fs::path saved(const char* name, std::string_view bytes) {
    save_text((folder() / name).string(), bytes);
    return folder() / name;
}

void require(bool holds, const std::string& what) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", what.c_str());
    std::abort();
}

/// What a reader lets through must also survive a short search, and the writing of its result.
void search_briefly(Node config) {
    if (config.is(Node::Type::map)) config.set("stop", parse_yaml("{evaluations: 40, seconds: 0.005}", "the rule"));
    Run run(registry(), std::move(config), 1);
    run.search();
    const std::string result = result_json(run);
    require(nlohmann::json::accept(result), result);
    summary_text(run);
    result_files(run);
    const auto* table =
        static_cast<const plasmid_picture*>(host().extension(&run.gate().problem().instance(), PLASMID_PICTURE));
    const char* picture = "";
    if (table != nullptr && run.gate().best().size() > 0)
        check(table->picture(run.gate().problem().instance().self, run.gate().best()[0].data(), &picture));
    require(*picture == '\0' || nlohmann::json::accept(picture), picture);
}

void config(std::string_view bytes) { search_briefly(read_yaml(saved("config.yaml", bytes))); }

void experiment(std::string_view bytes) { const Experiment checked(registry(), read_yaml(saved("study.yaml", bytes))); }

/// The first letter, from A on, says who reads the rest.
void instance(std::string_view bytes) {
    static const std::array readers{
        "problem: {type: additive, file: data}",
        "problem: {type: maxsat, file: data}",
        "problem: {type: maxcut, file: data}",
        "problem: {type: qubo, file: data}",
        "problem: {type: graph-coloring, file: data}",
        "problem: {type: knapsack, file: data}",
        "problem: {type: tsp, file: data}",
        "problem: {type: flowshop, file: data}",
        "problem: {type: leaf, outline: data}",
        "problem: {type: binpack3d, items: data, bins: {length: 590, width: 235, height: 239, max_weight: 9000}}",
        "problem: {type: binpack3d, file: data, format: thpack}",
        "problem: {type: binpack3d, file: data, format: mpv}",
        "problem: {type: sphere, length: 3}\nalgorithm: {type: sga, initial: data}"};
    if (bytes.empty()) return;
    saved("data", bytes.substr(1));
    const std::string_view reader = readers[static_cast<unsigned char>(bytes[0] - 'A') % readers.size()];
    const Node config = read_yaml(saved("config.yaml", text(reader, "\nseed: 1")));
    // A search takes a hundred times as long as the reading, so only some inputs get one.
    if (hash_of(bytes.data(), bytes.size()) % 32 == 0 || config.find("algorithm") != nullptr)
        return search_briefly(config);
    const Setup setup(registry(), config, 1, Reading::problem_only);
}

/// The checksum is put right, or no input would get past it.
void checkpoint(std::string_view bytes) {
    const auto checksum = std::bit_cast<std::array<char, sizeof(Word)>>(hash_of(bytes.data(), bytes.size()));
    saved("checkpoint", text(bytes, std::string_view(checksum.data(), checksum.size())));
    std::optional<Checkpoint> read = Checkpoint::read(folder());
    if (!read) return;
    Node stored = parse_yaml(read->inputs().config, "its config");
    read->inputs().move_to(folder(), stored);
    Run run(registry(), stored, 1, {}, Reading::stored);
    read->restore(run);
    read->inputs().check(stored, run.setup(), true);
}

/// The other files from which a run or a study goes on.
void records(std::string_view bytes) {
    Journal(1).open(saved("journal", bytes), 0);
    StoredResult(saved("result.json", bytes)).set_stopped(StopReason::target);
    const Outcomes outcomes(saved("outcomes", bytes));
}

void reply(std::string_view bytes) {
    const std::vector<std::string_view> words = words_of(bytes);
    for (const Index objectives : {1U, 3U}) {
        const plasmid_space space{spaces::bits, 1, objectives, 8, nullptr, nullptr, nullptr, nullptr, nullptr};
        const Population row(SpaceView(&space), 1);
        if (!is_reply(words)) {
            resembles_reply(words);
        } else if (read_reply(words, row)) {
            require(std::isfinite(row.values(0).back()) && std::isfinite(row.violation(0)),
                    "a reply that is not finite");
        }
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*words*/) {
    host_table();
    // A generated config must not be able to start programs.
    require(registry().find(Problem::kind, "command") == nullptr, "Build this with tests/fuzz/run.");
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): likewise.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t count) {
    static const std::map<std::string, void (*)(std::string_view)> readers{
        {"config", config},         {"experiment", experiment}, {"instance", instance},
        {"checkpoint", checkpoint}, {"records", records},       {"reply", reply}};
    static const char* const name = std::getenv("PLASMID_READER");
    static const auto reader = readers.at(name == nullptr ? "config" : name);
    // Bad input is to be refused as such, with a message of our own.
    const plasmid_status status = guard(nullptr, [&] { reader({bytes, count}); });
    require(status == PLASMID_OK || status == PLASMID_BAD_INPUT, host().last_error());
    return 0;
}
