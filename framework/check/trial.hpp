#pragma once

#include <filesystem>
#include <optional>

#include "check/fixture.hpp"
#include "config/node.hpp"
#include "host/scope.hpp"

namespace plasmid {

/// One way to try a component: with these parameters, on this problem.
struct Example {
    const Registry* registry;
    const plasmid_component* component;
    Node recipe;
    std::optional<Fixture> fixture;  ///< None for a problem.
    std::optional<Node> problem{};   ///< Instead of a fixture, for a component that works only with this.

    /// For messages, as "with {type: rank} on 71 bits".
    std::string shown() const;
};

/// An instance at work. Each round calls it as its owner would, and throws a Finding if the answer breaks the contract.
class Trial {
public:
    /// After so many, an observer is told that the run has ended.
    static constexpr Index most_rounds = 10;

    explicit Trial(const Example& example, unsigned threads = 1);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial();

    /// Returns all that the instance answered in the rounds. A round's inputs depend on its number alone.
    std::string rounds(Index first, Index count);

    void state(Archive& keep);
    const DefinedProblem& problem() const { return scope_.gate->problem(); }

private:
    void round(Index number);
    void search(Random& random);
    void vary(Parents parents, Rows rows, Random& random);
    void choose(Parents parents, Rows pool, Random& random);
    void make_folder();
    void watch(Index number, Rows current);
    void publish();
    void note_rows(PopulationView rows, bool scored);
    template <class Number>
    void note(std::span<Number> numbers);
    template <class Kind>
    bool is() const;
    template <class Kind>
    Kind& as();

    Services services_;
    Scope own_scope_;
    Box<Fixture> fixture_;
    Instance problem_;
    Scope scope_;
    const plasmid_component& component_;
    std::shared_ptr<Instance> instance_;
    std::string folder_;
    std::string answers_;
    bool ended_ = false;
};

}  // namespace plasmid
