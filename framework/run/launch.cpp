#include "run/launch.hpp"

#include <plasmid/stopwatch.hpp>

#include "config/yaml.hpp"
#include "host/faults.hpp"
#include "host/instances.hpp"
#include "host/pending_batch.hpp"

namespace plasmid {
namespace {

class Server : public plasmid_server {
public:
    explicit Server(const Launch::Perform& perform) : plasmid_server{}, perform_(perform) {
        size = sizeof(plasmid_server);
        answer = [](plasmid_server* server, plasmid_bytes job) { return static_cast<Server*>(server)->answer_to(job); };
        cancel = [](plasmid_server* /*server*/) { platform::interrupted = true; };
    }

private:
    plasmid_bytes answer_to(plasmid_bytes job) {
        answer_.clear();
        if (guard(nullptr, [&] { answer_ = perform_({static_cast<const char*>(job.data), job.count}); }) != PLASMID_OK)
            host().note(nullptr, host().last_error());
        return {answer_.data(), answer_.size()};
    }

    const Launch::Perform& perform_;
    std::string answer_;
};

/// Performs the jobs of a PendingBatch.
class Scorer {
public:
    explicit Scorer(Registry& registry) : registry_(registry) {}

    std::string perform(std::string_view packed) {
        Answer reply;
        reply.status = guard(nullptr, [&] {
            Job job;
            instances::load(std::as_bytes(std::span(packed)), [&](Archive& keep) { keep(job); });
            if (!job.prelude.empty()) prepare(job.prelude);
            score(job, reply);
        });
        if (reply.status != PLASMID_OK) reply.fault = faults::last();
        const std::vector<std::byte> bytes = instances::save([&](Archive& keep) { keep(reply); });
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

private:
    void prepare(const std::string& prelude) {
        Node config = parse_yaml(prelude, "the config, as another process reads it");
        folder_ = config.find("folder")->text;
        config.erase("folder");
        load_plugins(registry_, config);
        setup_.emplace(registry_, std::move(config), 1, Reading::problem_only);
        setup_->use_folder(folder_.empty() ? nullptr : folder_.c_str());
        platform::catch_interrupts();
    }

    void score(const Job& job, Answer& reply) const {
        const DefinedProblem& problem = setup_.value().gate().problem();
        const Population rows(problem.space(), job.count);
        if (job.genomes.size() != job.count * problem.space().row_bytes())
            throw std::runtime_error("the problem has another space on another process. Do all read the same files?");
        std::memcpy(rows.abi()->genomes, job.genomes.data(), job.genomes.size());
        std::ranges::copy(job.keys, rows.abi()->keys);
        const Stopwatch watch;
        check(problem.score(rows));
        reply.seconds = watch.seconds();
        reply.values.assign(rows.abi()->values,
                            rows.abi()->values + std::size_t{job.count} * problem.space().objectives());
        reply.violations.assign(rows.abi()->violations, rows.abi()->violations + job.count);
    }

    Registry& registry_;
    std::string folder_;
    std::optional<Setup> setup_;
};

}  // namespace

Launch::Launch(Registry& registry)
    : Launch(registry,
             [scorer = std::make_shared<Scorer>(registry)](std::string_view job) { return scorer->perform(job); }) {}

Launch::Launch(Registry& registry, const Perform& perform) {
    Server server(perform);
    // By index, since a server loads more.
    for (std::size_t i = 0; i < registry.entries().size() && role_ == PLASMID_ALONE; ++i) {
        const Registry::Entry& entry = registry.entries()[i];
        if (entry.kind != Evaluator::kind || entry.component == nullptr) continue;
        launcher_ =
            static_cast<const plasmid_launcher*>(instances::listed_extension(*entry.component, PLASMID_LAUNCHER));
        if (launcher_ != nullptr) check(launcher_->join(&server, &role_, &lead_.servers));
        lead_.evaluator = entry.name;
    }
}

Launch::~Launch() {
    if (role_ == PLASMID_LEADS) launcher_->release();
}

std::string prelude_for(const Node& filled, const std::string& folder) {
    Node prelude = Node::map({});
    for (const char* key : {"problem", "plugins"}) prelude.set(key, *filled.find(key));
    prelude.set("folder", {Node::Type::scalar, {}, folder, true});
    return write_yaml(prelude);
}

}  // namespace plasmid
