#include "support/workers.hpp"

using namespace test;

namespace {

bool has_mpi() {
    if (fs::exists(plugin_folder() / "mpi-calls.module") && Folder().shell("command -v mpirun").status == 0)
        return true;
    WARN("Skipped: there is no MPI.");
    return false;
}

}  // namespace

TEST_CASE("ranks share one search, with the result of a local run", "[mpi]") {
    if (!has_mpi()) return;
    const Folder folder;
    for (const std::string& config :
         {std::string("problem: {type: trap, length: 40, shuffle: 1}\nalgorithm: ecga\nseed: 1"),
          python_worker(folder) + "}\nalgorithm: sga\nstop: {evaluations: 300}"}) {
        const Printed local = folder.run(config);
        const Printed spread = folder.shell("rm -rf calls.log runs; " + mpirun(4) + "plasmid run c.yaml --json");
        CAPTURE(spread.err);
        REQUIRE(spread.status == 0);
        CHECK(timeless(spread.out) == timeless(local.out));
        CHECK(std::distance(fs::directory_iterator(folder.path() / "runs"), {}) == 1);
    }
    CHECK(calls(folder) == 300);
}

TEST_CASE("ranks share a study, with the findings of a local one", "[mpi]") {
    if (!has_mpi()) return;
    const Folder folder;
    folder.write("e.yaml", "problems: {ones: {type: onemax, length: 30}}\nalgorithms: [hill-climber, umda]\nseeds: 8");
    std::vector<Json> found;
    for (const std::string& launcher : {std::string(), mpirun(3)}) {
        found.push_back(
            Json::parse(folder.shell("rm -rf study; " + launcher + "plasmid compare e.yaml --out study --json").out));
        for (Json& cell : found.back()["cells"]) cell.erase("seconds");
    }
    CHECK(found[0]["cells"][1]["successes"] == 8);
    CHECK(found[0] == found[1]);
}

TEST_CASE("faults on ranks are told once, and a time limit ends their work", "[mpi]") {
    if (!has_mpi()) return;
    const Folder folder;
    const auto spread = [&](const std::string& config) {
        folder.write("c.yaml", config);
        return folder.shell(mpirun(3) + "plasmid run c.yaml --no-files");
    };
    const Printed misspelt = spread("problem: onemx");
    CHECK(misspelt.status == 2);
    CHECK_THAT(misspelt.err, CONTAINS("Did you mean"));
    CHECK(misspelt.err.find("Did you mean") == misspelt.err.rfind("Did you mean"));
    CHECK_THAT(spread("plugins: [" + fixture("sample") + "]\nproblem: {type: probe, throw_at: 10}\nalgorithm: sga").err,
               CONTAINS("the simulator is on fire"));
    CHECK_THAT(spread(python_worker(folder, "time.sleep(1000)") + "}\nalgorithm: sga\nstop: {seconds: 1}").err,
               CONTAINS("the time was up"));
    CHECK_THAT(folder
                   .shell("SLURM_STEP_NUM_TASKS=4 ASAN_OPTIONS=detect_leaks=0 OMPI_MCA_ess_singleton_isolated=1 "
                          "OMPI_MCA_pml=ob1 OMPI_MCA_btl=self plasmid run c.yaml")
                   .err,
               CONTAINS("each would run the same search"));
}

TEST_CASE("a killed rank costs only a resume", "[mpi]") {
    if (!has_mpi()) return;
    const Folder folder;
    const Printed local =
        folder.run(python_worker(folder, "time.sleep(0.01); open('rank', 'a').write(f'{os.getppid()}\\n')") +
                   "}\nalgorithm: sga\nstop: {evaluations: 200}");
    const Printed cut = folder.shell("rm rank; : > calls.log; " + mpirun(3) + "plasmid run c.yaml --out run & " +
                                     until("[ $(wc -l < calls.log) -gt 40 ]") + "kill -9 $(head -n 1 rank); wait $!");
    CHECK(cut.status != 0);
    const Printed resumed = folder.shell(mpirun(4) + "plasmid resume run --json");
    CAPTURE(resumed.err);
    CHECK(timeless(resumed.out) == timeless(local.out));
    CHECK(calls(folder) <= 202);
}
