#pragma once

#include <plasmid/kinds/problem.hpp>

/// A component gets each of these extensions by having the member function that it names. An extension of your own is
/// a struct with an `id` and a `table_for<T>()`, listed in the component as `using Extensions = plasmid::List<Mine>`.
/// With `bool offers(std::string_view id)`, an instance can withdraw one.
namespace plasmid::extensions {

/// `std::string show(const std::string& format)`: what it has learned, as "json" or "dot"; empty for nothing.
struct Show {
    static constexpr const char* id = PLASMID_SHOW;

    template <class T>
    static constexpr plasmid_show table_for() {
        return {sizeof(plasmid_show), [](void* self, const char* format, const char** shown) {
                    return call<T>(self, [&](T& object) {
                        Box<T>::of(self).text = object.show(format);
                        *shown = Box<T>::of(self).text.c_str();
                    });
                }};
    }
};

/// `Sets structure()`: the sets of genes on which the terms of a problem's score depend.
struct Structure {
    static constexpr const char* id = PLASMID_STRUCTURE;

    template <class T>
    static constexpr plasmid_structure table_for() {
        return {sizeof(plasmid_structure), [](void* self, plasmid_sets* sets) {
                    return call<T>(self, [&](T& problem) {
                        std::optional<Sets>& kept = Box<T>::of(self).sets;
                        if (!kept) kept = problem.structure();
                        *sets = kept->abi();
                    });
                }};
    }
};

/// `std::string recommend()`: the algorithm that suits a problem best, as YAML; empty for no advice.
struct Recommend {
    static constexpr const char* id = PLASMID_RECOMMEND;

    template <class T>
    static constexpr plasmid_recommend table_for() {
        return {sizeof(plasmid_recommend), [](void* self, const char** yaml) {
                    return call<T>(self, [&](T& problem) {
                        Box<T>::of(self).text = problem.recommend();
                        *yaml = Box<T>::of(self).text.c_str();
                    });
                }};
    }
};

/// `void adopt(PopulationView scored, Random&)`: an algorithm takes a step from genomes that its owner has found.
struct Adopt {
    static constexpr const char* id = PLASMID_ADOPT;

    template <class T>
    static constexpr plasmid_adopt table_for() {
        return {sizeof(plasmid_adopt), [](void* self, const plasmid_population* rows, plasmid_random* stream) {
                    return call<T>(self, stream, [&](T& algorithm, Random& random) {
                        algorithm.adopt(PopulationView(*rows), random);
                    });
                }};
    }
};

/// Lends out what describe(problem, genome) returns.
template <class T, class Describe>
plasmid_status lend_text(void* self, const void* genome, const char** lent, const Describe& describe) noexcept {
    return call<T>(self, [&](T& problem) {
        Box<T>& box = Box<T>::of(self);
        box.text = describe(problem, Genome(SpaceView(&box.space), genome));
        *lent = box.text.c_str();
    });
}

/// `std::string details(Bits)`, or with the view of its space: a JSON object that says what a genome means.
struct Details {
    static constexpr const char* id = PLASMID_DETAILS;

    template <class T>
    static constexpr plasmid_details table_for() {
        return {sizeof(plasmid_details), [](void* self, const void* genome, const char** json) {
                    return lend_text<T>(self, genome, json,
                                        [](T& problem, Genome genes) { return problem.details(genes); });
                }};
    }
};

/// `std::string picture(Bits)`, or with the view of its space: a drawing for reports, as picture.hpp builds one.
struct Picture {
    static constexpr const char* id = PLASMID_PICTURE;

    template <class T>
    static constexpr plasmid_picture table_for() {
        return {sizeof(plasmid_picture), [](void* self, const void* genome, const char** json) {
                    return lend_text<T>(self, genome, json,
                                        [](T& problem, Genome genes) { return problem.picture(genes); });
                }};
    }
};

/// `std::vector<Output> outputs(Bits)`, or with the view of its space: files to save beside the result.
struct Outputs {
    static constexpr const char* id = PLASMID_OUTPUTS;

    template <class T>
    static constexpr plasmid_outputs table_for() {
        return {sizeof(plasmid_outputs), [](void* self, const void* genome, void* data,
                                            plasmid_status (*save)(void*, const char*, const void*, std::uint64_t)) {
                    return call<T>(self, [&](T& problem) {
                        for (const auto& [name, content] :
                             problem.outputs(Genome(SpaceView(&Box<T>::of(self).space), genome)))
                            check(save(data, name.c_str(), content.data(), content.size()));
                    });
                }};
    }
};

/// `cursor()`, which returns an object of any type with these members. Each genome is the one before the move, and may
/// be taken as the view of its space. A Score may be a plain number. See abi/incremental.h.
///
///     void load(Genome);
///     Score score(Genome, Move);
///     Score commit(Genome, Move);
///     std::span<const Index> focus(Genome);                    // optional
///     bool suggest(Genome, Index gene, std::vector<Move>&);    // optional; appends, or says false: no advice, ever
struct Incremental {
    static constexpr const char* id = PLASMID_INCREMENTAL;

    template <class T>
    static constexpr plasmid_incremental table_for() {
        using Open = OpenCursor<T>;
        using Cursor = decltype(Open::cursor);
        plasmid_incremental table{};
        table.size = sizeof table;
        table.open = [](void* self, void** open) {
            return call<T>(self, [&](T& problem) { *open = new Open{&Box<T>::of(self), problem.cursor()}; });
        };
        table.close = [](void* open) { delete static_cast<Open*>(open); };
        table.load = [](void* open, const void* row) {
            return Open::call(open, row, [](Open& at, Genome genome) { at.cursor.load(genome); });
        };
        table.score = [](void* open, const void* row, const Move* moves, Index count, Score* scores) {
            return Open::call(open, row, [&](Open& at, Genome genome) {
                for (Index i = 0; i < count; ++i) scores[i] = detail::as_score(at.cursor.score(genome, moves[i]));
            });
        };
        table.commit = [](void* open, const void* row, Move move, Score* score) {
            return Open::call(
                open, row, [&](Open& at, Genome genome) { *score = detail::as_score(at.cursor.commit(genome, move)); });
        };
        if constexpr (requires { &Cursor::focus; }) {
            table.focus = [](void* open, const void* row, const Index** genes, Index* count) {
                return Open::call(open, row, [&](Open& at, Genome genome) {
                    const std::span<const Index> focus = at.cursor.focus(genome);
                    *genes = focus.data();
                    *count = static_cast<Index>(focus.size());
                });
            };
        }
        if constexpr (requires { &Cursor::suggest; }) {
            table.suggest = [](void* open, const void* row, Index gene, const Move** moves, Index* count) {
                return Open::call(open, row, [&](Open& at, Genome genome) {
                    at.suggested.clear();
                    const bool advises = at.cursor.suggest(genome, gene, at.suggested);
                    *moves = at.suggested.data();
                    *count = advises ? static_cast<Index>(at.suggested.size()) : UINT32_MAX;
                });
            };
        }
        return table;
    }

private:
    template <class T>
    struct OpenCursor {
        const Box<T>* problem;
        decltype(std::declval<T&>().cursor()) cursor;
        std::vector<Move> suggested{};

        template <class Action>
        static plasmid_status call(void* open, const void* row, const Action& action) {
            OpenCursor& at = *static_cast<OpenCursor*>(open);
            return guard(at.problem->component, [&] { action(at, Genome(SpaceView(&at.problem->space), row)); });
        }
    };
};

}  // namespace plasmid::extensions
