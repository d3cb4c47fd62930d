#include <sys/resource.h>

#include <condition_variable>
#include <mutex>
#include <sstream>

#include "worker.hpp"
#include "written_space.hpp"

namespace plasmid {
namespace {

namespace fs = std::filesystem;

class Command {
public:
    static constexpr About about{.name = "command",
                                 .summary = "Any program, which reads a genome as a line and prints `score 3.25`",
                                 .thread_safe = true};

    void parameters(auto& declare) {
        declare(run_, "run", "The program and its arguments, as a list; no shell reads them").required();
        declare(space_, "space", "The genes, as {bits: 100}");
        declare(goals_, "goal", "A list for several objectives").one_of({"maximize", "minimize"}).required();
        declare(costly_.workers, "workers", "Copies of the program that run at once").between(1, 4096).adjustable();
        declare(shared_.timeout, "timeout", "Seconds for one evaluation").above(0).adjustable();
        declare(retries_, "retries", "Further tries of an evaluation that fails, before it ranks last")
            .at_most(100)
            .adjustable();
        declare(costly_.patience, "patience",
                "Failed evaluations in a row after which a program that scores nothing ends the run; 0 for no limit")
            .adjustable();
        declare(mode_, "mode",
                "Whether the program lives on and reads lines, or starts for each genome with the genes as further "
                "arguments")
            .one_of({"lines", "arguments"});
        declare(noisy_, "noisy", "Whether one genome can get different scores");
        declare(repeats_, "repeats", "If it is noisy: fresh scores of the best genome, whose mean is reported")
            .between(1, 1e6);
        declare(seeded_, "seed", "Give each evaluation a seed, after the genes");
        declare(cache_, "cache", "Scores to remember; 0 for none. Left out: a million, or none if it is noisy")
            .at_most(1e8);
        declare(folder_, "folder", "Where the program starts").folder();
        declare(files_, "files", "Further files on which the scores depend, so that a resume notices a change");
    }

    void start(Context context) { shared_.context = context; }

    Task define() {
        if (run_.empty() || run_[0].empty()) throw BadInput("run needs a program, as in `run: [python3, fitness.py]`.");
        if (goals_.empty()) throw BadInput("goal needs maximize or minimize.");
        shared_.program = {find_program(), run_, folder_.path, environment()};
        shared_.once = mode_ == Mode::arguments;
        shared_.log = [this](std::string_view line) { log(line); };
        costly_.cache = cache_.value_or(noisy_ ? 0 : costly_.cache);
        costly_.repeats = noisy_ ? repeats_ : 0;
        // The script is the first argument that names a file. Later ones may be the program's own output.
        const auto script = std::find_if(run_.begin() + 1, run_.end(), [&](const std::string& word) {
            std::error_code too_long;
            return fs::is_regular_file(fs::path(folder_.path) / word, too_long);
        });
        if (script != run_.end())
            costly_.files.push_back((fs::path(folder_.path) / *script).lexically_normal().string());
        // An interpreter may be upgraded, but the user's own program is watched.
        if (script == run_.end() || shared_.program.path.starts_with(folder_.path + '/')) {
            if (run_[0].find('/') != std::string::npos) costly_.files.push_back(shared_.program.path);
        }
        for (const File& file : files_) costly_.files.push_back(file.path);

        allow_files_for(costly_.workers);
        for (Index worker = 0; worker < costly_.workers; ++worker) idle_.push_back(&workers_.emplace_back(shared_));
        Task task{space_.define(), Goals(goals_), std::nullopt, "", costly_};
        task.summary =
            text(quote(run_.back()), ", ", task.space.length, task.space.length == 1 ? " gene, " : " genes, ",
                 costly_.workers, costly_.workers == 1 ? " worker" : " workers");
        return task;
    }

    void evaluate(Rows rows) {
        const std::shared_ptr<Worker> worker = borrow();
        for (Index row = 0; row < rows.size(); ++row) {
            const std::string genome =
                genome_text(rows[row]) + (seeded_ ? text(' ', rows.abi()->keys == nullptr ? 0 : rows.key(row)) : "");
            const std::string fault = score(*worker, genome, rows.slice(row, 1));
            if (!fault.empty()) tell_of_failure(fault, worker->last_words());
            watch_for_outage(*worker, fault.empty() ? genome : "", rows.space());
        }
    }

    std::string details(Genome genome) const { return space_.details(genome); }

    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    ~Command() {
        for (Worker& worker : workers_) worker.ask_to_leave();
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        for (Worker& worker : workers_) worker.wait_until(deadline);
    }

private:
    enum class Mode : std::uint8_t { lines, arguments };

    std::string find_program() const {
        const auto runnable = [](const fs::path& path) {
            std::error_code unreachable;
            return fs::is_regular_file(path, unreachable) && access(path.c_str(), X_OK) == 0;
        };
        const fs::path beside = fs::path(folder_.path) / run_[0];
        const char* variable = std::getenv("PATH");
        std::istringstream folders(variable == nullptr ? "/usr/bin:/bin" : variable);
        const bool is_path = run_[0].find('/') != std::string::npos;
        if (is_path && runnable(beside)) return beside.lexically_normal().string();
        for (std::string folder; !is_path && std::getline(folders, folder, ':');) {
            if (!folder.empty() && runnable(fs::path(folder) / run_[0]))
                return fs::absolute(fs::path(folder) / run_[0]).string();
        }
        std::error_code unreachable;
        const char* hint = run_[0].find(' ') != std::string::npos
                               ? "Give each argument as its own item, as in `run: [python3, fitness.py]`."
                           : runnable(beside) ? "Put ./ before its name."
                           : fs::exists(beside, unreachable)
                               ? "Make that file executable, or put its interpreter first."
                               : "It is neither on the PATH nor a path from the config's folder.";
        throw BadInput(text("run names ", quote(run_[0]), ", which cannot be started. ", hint));
    }

    static Strings environment() {
        Strings variables{"PYTHONUNBUFFERED=1"};
        for (char** entry = environ; *entry != nullptr; ++entry) {
            const std::string_view variable = *entry;
            if (!variable.starts_with("PYTHONUNBUFFERED=") && !variable.starts_with("PLASMID_SCRATCH="))
                variables.emplace_back(variable);
        }
        return variables;
    }

    static void allow_files_for(Index workers) {
        const rlim_t needed = rlim_t{8} * workers + 64;
        rlimit limit{};
        getrlimit(RLIMIT_NOFILE, &limit);
        limit.rlim_cur = std::max(limit.rlim_cur, needed);
        if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
            throw BadInput(
                text(workers, " workers need ", needed, " open files, but the system allows ", limit.rlim_max, "."));
    }

    /// Returns why the last try failed, if all did.
    std::string score(Worker& worker, const std::string& genome, Rows row) {
        for (Index tries = 0;; ++tries) {
            std::string fault = worker.score(genome, row);
            if (fault.empty()) return fault;
            log(text("plasmid: ", fault, ", for the genome ", genome));
            row.values(0)[0] = std::nan("");
            if (tries == retries_) return fault;
        }
    }

    /// Many failures in a row may be the genomes' fault or the program's. A genome that it scored before tells which.
    void watch_for_outage(Worker& worker, const std::string& scored, SpaceView space) {
        std::unique_lock lock(mutex_);
        failures_in_a_row_ = scored.empty() ? failures_in_a_row_ + 1 : 0;
        if (!scored.empty()) last_scored_ = scored;
        if (costly_.patience == 0 || failures_in_a_row_ < costly_.patience || last_scored_.empty()) return;
        failures_in_a_row_ = 0;
        const std::string genome = last_scored_;
        lock.unlock();
        const Population row(space, 1);
        if (const std::string fault = score(worker, genome, row); !fault.empty())
            throw std::runtime_error(text("the program now fails even on a genome that it scored before: ", fault,
                                          ". Resume the run once it works again.", worker.last_words()));
    }

    std::shared_ptr<Worker> borrow() {
        std::unique_lock lock(mutex_);
        returned_.wait(lock, [&] { return !idle_.empty(); });
        Worker* taken = idle_.back();
        idle_.pop_back();
        return {taken, [this](Worker* worker) {
                    const std::scoped_lock again(mutex_);
                    idle_.push_back(worker);
                    returned_.notify_one();
                }};
    }

    void log(std::string_view line) {
        constexpr std::uint64_t most_bytes = 100'000'000;
        const std::scoped_lock lock(mutex_);
        if (shared_.context.folder() == nullptr || logged_ > most_bytes) return;
        if (logged_ == 0)
            log_.open(fs::path(shared_.context.folder()) / "workers.log", std::ios::binary | std::ios::app);
        logged_ += line.size() + 1;
        log_ << text(line, logged_ > most_bytes ? "\nplasmid: the log ends here, at 100 MB.\n" : "\n") << std::flush;
    }

    void tell_of_failure(const std::string& fault, const std::string& last_words) {
        if (told_.exchange(true)) return;
        shared_.context.note(text("An evaluation failed, and ranks last: ", fault, ".",
                                  last_words.empty() ? "" : " The program's last output:", last_words,
                                  shared_.context.folder() == nullptr ? "" : "\nFurther failures are in workers.log."));
    }

    Strings run_;
    WrittenSpace space_;
    std::vector<Goal> goals_;
    Costly costly_;
    Index retries_ = 1;
    Mode mode_ = Mode::lines;
    bool noisy_ = false;
    Index repeats_ = 10;
    bool seeded_ = false;
    std::optional<Index> cache_;
    File folder_;
    std::vector<File> files_;

    Workplace shared_;
    std::mutex mutex_;
    std::condition_variable returned_;
    std::ofstream log_;
    std::uint64_t logged_ = 0;
    std::atomic<bool> told_ = false;
    Index failures_in_a_row_ = 0;
    std::string last_scored_;
    std::deque<Worker> workers_;
    std::vector<Worker*> idle_;
};

}  // namespace
}  // namespace plasmid

PLASMID_EXPORT(plasmid::Command)
