#include "check/trial.hpp"

#include <numeric>
#include <plasmid/formats.hpp>
#include <random>

#include "check/finding.hpp"
#include "check/sample_findings.hpp"
#include "config/checker.hpp"
#include "config/yaml.hpp"
#include "host/instances.hpp"

namespace plasmid {
namespace {

constexpr Index members = 24;
constexpr std::uint64_t budget = 50'000;

/// A handle of the right type, so that its kind's functions can be called.
template <class... Kinds>
std::shared_ptr<Instance> handle_for(std::string_view kind) {
    std::shared_ptr<Instance> handle = std::make_shared<Instance>();
    ((handle = kind == Kinds::kind ? std::make_shared<Kinds>() : handle), ...);
    return handle;
}

}  // namespace

std::string Example::shown() const {
    return text("with ", write_flow_yaml(recipe),
                fixture ? text(" on ", space_name(fixture->type), " of length ", fixture->length) : "");
}

template <class Kind>
bool Trial::is() const {
    return std::string_view(component_.kind) == Kind::kind;
}

template <class Kind>
Kind& Trial::as() {
    return static_cast<Kind&>(*instance_);
}

template <class Number>
void Trial::note(std::span<Number> numbers) {
    answers_.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
}

Trial::Trial(const Example& example, unsigned threads)
    : services_(*example.registry, threads),
      own_scope_(services_),
      fixture_{example.fixture.value_or(Fixture{}), detail::Descriptor<Fixture>::get()},
      scope_(services_),
      component_(*example.component),
      instance_(handle_for<Algorithm, LocalSearch, Ranking, Selection, Model, Crossover, Mutation, Replacement, Linkage,
                           Evaluator, Observer, Publisher>(component_.kind)) {
    if (example.fixture) scope_.pose({fixture_.component, &fixture_});
    if (example.problem) {
        problem_.reset(
            instances::create(&own_scope_, *check_recipe(*example.registry, nullptr, Problem::kind, *example.problem)));
        scope_.pose(*problem_.abi());
    }
    const Value::Pointer recipe = check_recipe(*example.registry, scope_.space, component_.kind, example.recipe);
    instance_->reset(instances::create(is<Problem>() ? &own_scope_ : &scope_, *recipe));
    if (is<Problem>()) scope_.pose(*instance_->abi());
    scope_.gate->open({.evaluator = is<Evaluator>() ? &as<Evaluator>() : nullptr, .budget = budget});
}

Trial::~Trial() {
    instance_.reset();
    std::error_code ignored;
    if (!folder_.empty()) std::filesystem::remove_all(folder_, ignored);
}

std::string Trial::rounds(Index first, Index count) {
    try {
        for (Index number = first; number < first + count && !ended_; ++number) round(number);
    } catch (const Stopped&) {
        ended_ = true;
    }
    expect(fixture_.object.stray.empty(), "space", "it scored a genome outside the space: ", fixture_.object.stray,
           ". Keep every gene within its range.");
    return std::exchange(answers_, {});
}

void Trial::state(Archive& keep) {
    keep(ended_);
    if (!ended_) keep(*scope_.gate, *instance_);
}

void Trial::round(Index number) {
    Random random(number);
    if (is<Algorithm>()) return search(random);
    if (is<Publisher>()) return publish();

    // Members, then an odd number of offspring. In every third round all are alike, as after convergence.
    const Population pool(problem().space(), 2 * members - 1);
    pool.randomize(random);
    for (Index row = 1; row < pool.size() && number % 3 == 2; ++row) pool[row].copy(pool[0]);
    scope_.gate->evaluate(pool);
    if (is<Problem>() || is<Evaluator>()) return note_rows(pool, true);

    double worst = 0;
    for (Index row = 0; row < pool.size(); ++row) worst = std::min(worst, pool.score(row).value);
    for (Index row = 0; row < pool.size(); ++row)
        pool.set_rank(row, pool.score(row).value, 1 + pool.score(row).value - worst);
    std::vector<Index> chosen(members - 1);
    for (Index& parent : chosen) parent = pool.better_of(random.below(members), number % members);
    const Rows current = pool.slice(0, members);
    if (is<Observer>()) return watch(number, current);
    vary(Parents(current, chosen), pool.slice(members, members - 1), random);
    choose(Parents(current, chosen), pool, random);
}

void Trial::search(Random& random) {
    ended_ = as<Algorithm>().step(random) == Phase::finished;
    answers_ += text(scope_.gate->evaluations());
    note_rows(scope_.gate->best(), true);
    note_rows(as<Algorithm>().members(), true);
}

void Trial::vary(Parents parents, Rows rows, Random& random) {
    if (is<Model>()) {
        as<Model>().learn(parents, random);
        as<Model>().sample(parents, rows, random);
    } else if (is<Crossover>()) {
        as<Crossover>().learn(parents, random);
        as<Crossover>().cross(rows.slice(0, rows.size() - 1), random);
    } else if (is<Mutation>()) {
        as<Mutation>().mutate(rows, random);
    } else if (is<LocalSearch>()) {
        rows = rows.slice(0, 1);
        const Score before = rows.score(0);
        as<LocalSearch>().improve(rows, random);
        expect(!better(before, rows.score(0)), "scores",
               "it made a genome worse. Leave the best one that it has seen.");
    } else {
        return;
    }
    note_rows(rows, is<LocalSearch>());
}

void Trial::choose(Parents parents, Rows pool, Random& random) {
    std::vector<Index> indices(members, ~Index{0});
    if (is<Selection>()) {
        indices.resize(members + 5, ~Index{0});
        as<Selection>().select(parents.pool(), indices, random);
        expect(std::ranges::max(indices) < members, "indices", "it chose row ", std::ranges::max(indices), " of ",
               members, ". Fill all of `chosen` with rows below pool.size().");
    } else if (is<Replacement>()) {
        as<Replacement>().replace(pool, indices, random);
        for (Index place = 0; place < members; ++place) {
            expect(indices[place] == place || (indices[place] >= members && indices[place] < pool.size()), "indices",
                   "it put row ", indices[place], " in place ", place,
                   ". A place keeps its own row, or takes an offspring's: from survivors.size() to below pool.size().");
        }
    } else if (is<Linkage>()) {
        const Sets sets = as<Linkage>().group(parents, random);
        for (Index set = 0; set < sets.size(); ++set) {
            expect(!sets[set].empty(), "indices", "it gave an empty set. Leave those out.");
            expect_genes(sets[set], pool.space(), "one of its sets");
            note(sets[set]);
        }
    } else if (is<Ranking>()) {
        pool.set_score(1, failed_score);
        pool.violation(2) = 1.5;
        for (Index row = 0; row < pool.size(); ++row) pool.set_rank(row, std::nan(""), std::nan(""));
        as<Ranking>().rank(pool);
        const std::span weights(pool.abi()->weights, pool.size());
        const std::span keys(pool.abi()->keys, pool.size());
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        expect(std::isfinite(total) && total > 0 && std::ranges::min(weights) >= 0, "scores",
               "its weights must be finite, not negative and not all zero, even beside a failed score. Set one for "
               "every row.");
        expect(std::ranges::all_of(keys, [&](double key) { return key >= keys[1]; }), "scores",
               "a failed score must get the lowest key. Compare violations first, and set a key for every row.");
        note(keys);
        note(weights);
    }
    note(std::span(indices));
}

void Trial::make_folder() {
    folder_ = (std::filesystem::temp_directory_path() / text("plasmid-check-", std::random_device{}())).string();
    std::filesystem::create_directory(folder_);
}

void Trial::watch(Index number, Rows current) {
    Progress progress{};
    progress.size = sizeof progress;
    progress.has_best = 1;
    progress.generations = number + 1;
    progress.evaluations = scope_.gate->evaluations();
    progress.best = current.score(0);
    progress.direction = progress.seconds = 1;
    progress.seconds_left = -1;
    progress.algorithm = instance_->abi();
    if (folder_.empty()) {
        make_folder();
        save_text(folder_ + "/config.yaml", "seed: 1\n");
        // A loaded observer expects its files back, so it goes on without a folder.
        scope_.folder = number == 0 ? folder_.c_str() : nullptr;
        as<Observer>().notify(&plasmid_observer::begin, progress);
    }
    Progress step = progress;
    step.members = number % 2 == 0 ? current.abi() : nullptr;
    as<Observer>().notify(&plasmid_observer::step, step);
    Progress tick = progress;
    tick.algorithm = nullptr;
    as<Observer>().notify(&plasmid_observer::tick, tick);
    if (number + 1 < most_rounds) return;

    const PopulationView best = scope_.gate->best();
    const PopulationView front = scope_.gate->front();
    if (scope_.folder != nullptr) {
        progress.problem = &problem().instance();
        progress.best_row = best.abi();
        progress.front = front.abi();
        progress.directions = problem().directions().data();
        progress.summary = R"({"problem":"a trial","algorithm":"none","best":"1"})";
    }
    as<Observer>().notify(&plasmid_observer::end, progress);
}

void Trial::publish() {
    if (folder_.empty()) make_folder();
    as<Publisher>().publish(sample_findings, folder_);
}

void Trial::note_rows(PopulationView rows, bool scored) {
    for (Index row = 0; row < rows.size(); ++row) {
        const std::string fault = fault_in_genome(rows[row]);
        expect(fault.empty(), "space", "it gave a genome outside the space: ", fault,
               ". Keep every gene within its range.");
        note(std::span(static_cast<const char*>(rows[row].data()), rows.space().row_bytes()));
        if (!scored) continue;
        const Population again(rows.space(), 1);
        again[0].copy(rows[row]);
        check(problem().score(again));
        const Score truth = problem().maximise(again, 0);
        expect(is<Problem>() || (!better(truth, rows.score(row)) && !better(rows.score(row), truth)), "scores",
               "it gave a genome with a score that is not that genome's. Change the two together.");
        note(rows.values(row));
        answers_ += text(rows.score(row).violation);
    }
}

}  // namespace plasmid
