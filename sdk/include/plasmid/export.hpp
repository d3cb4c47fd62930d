#pragma once

#include <array>
#include <plasmid/extensions.hpp>
#include <plasmid/kinds/algorithm.hpp>
#include <plasmid/kinds/crossover.hpp>
#include <plasmid/kinds/evaluator.hpp>
#include <plasmid/kinds/linkage.hpp>
#include <plasmid/kinds/local_search.hpp>
#include <plasmid/kinds/model.hpp>
#include <plasmid/kinds/mutation.hpp>
#include <plasmid/kinds/observer.hpp>
#include <plasmid/kinds/problem.hpp>
#include <plasmid/kinds/publisher.hpp>
#include <plasmid/kinds/ranking.hpp>
#include <plasmid/kinds/replacement.hpp>
#include <plasmid/kinds/selection.hpp>
#include <plasmid/reader.hpp>

namespace plasmid {

template <class... Items>
struct List {};

namespace detail {

template <class T>
concept Observes =
    requires { &T::on_begin; } || requires { &T::on_step; } || requires { &T::on_tick; } || requires { &T::on_end; };

/// A component's kind follows from its member functions, unless it says `using Kind = ...`.
template <class T>
auto kind_of() {
    // clang-format off
    if constexpr (requires { typename T::Kind; }) return typename T::Kind{};
    else if constexpr (requires { &T::define; }) return Problem{};
    else if constexpr (requires { &T::step; }) return Algorithm{};
    else if constexpr (requires { &T::sample; }) return Model{};
    else if constexpr (requires { &T::select; }) return Selection{};
    else if constexpr (requires { &T::replace; }) return Replacement{};
    else if constexpr (requires { &T::rank; }) return Ranking{};
    else if constexpr (requires { &T::cross; }) return Crossover{};
    else if constexpr (requires { &T::mutate; }) return Mutation{};
    else if constexpr (requires { &T::improve; }) return LocalSearch{};
    else if constexpr (requires { &T::group; }) return Linkage{};
    else if constexpr (requires { &T::dispatch; }) return Evaluator{};
    else if constexpr (requires { &T::publish; }) return Publisher{};
    else if constexpr (Observes<T>) return Observer{};
    else static_assert(sizeof(T) == 0, "A component needs the public member function of its kind: define, step, sample, "
                                       "select, replace, rank, cross, mutate, improve, group, dispatch, publish or on_step");
    // clang-format on
}

template <class T, class Interface>
inline constexpr auto table_of = Interface::template table_for<T>();

template <class T, class... Own>
std::vector<plasmid_extension> extensions_of(List<Own...> /*own*/) {
    std::vector<plasmid_extension> found{{Own::id, &table_of<T, Own>}...};
    using namespace extensions;
    if constexpr (requires { &T::show; }) found.push_back({Show::id, &table_of<T, Show>});
    if constexpr (std::is_same_v<decltype(kind_of<T>()), Algorithm> && requires { &T::adopt; })
        found.push_back({Adopt::id, &table_of<T, Adopt>});
    if constexpr (std::is_same_v<decltype(kind_of<T>()), Problem>) {
        if constexpr (requires { &T::recommend; }) found.push_back({Recommend::id, &table_of<T, Recommend>});
        if constexpr (requires { &T::structure; }) found.push_back({Structure::id, &table_of<T, Structure>});
        if constexpr (requires { &T::details; }) found.push_back({Details::id, &table_of<T, Details>});
        if constexpr (requires(T& problem, Genome genome) { problem.picture(genome); })
            found.push_back({Picture::id, &table_of<T, Picture>});
        if constexpr (requires(T& problem, Genome genome) { problem.outputs(genome); })
            found.push_back({Outputs::id, &table_of<T, Outputs>});
        if constexpr (requires { &T::cursor; }) found.push_back({Incremental::id, &table_of<T, Incremental>});
    }
    found.push_back({nullptr, nullptr});
    return found;
}

/// The descriptor of a C++ component, with all that it points to.
template <class T>
class Descriptor {
public:
    static const plasmid_component* get() {
        static const Descriptor descriptor;
        return &descriptor.abi_;
    }

private:
    using Kind = decltype(kind_of<T>());

    Descriptor() {
        T sample{};
        parameters_.describe(sample);
        if constexpr (requires { typename T::Extensions; }) {
            extensions_ = extensions_of<T>(typename T::Extensions{});
        } else {
            extensions_ = extensions_of<T>(List<>{});
        }
        constexpr About about = T::about;
        const bool several = about.several_objectives.value_or(!requires { Kind::reads_values; });
        abi_ = {.size = sizeof abi_,
                .spaces = std::is_same_v<Kind, Problem> ? problem_spaces<T>() : about.spaces,
                .kind = Kind::kind,
                .name = about.name,
                .summary = about.summary,
                .flags = (about.thread_safe ? Index{PLASMID_THREAD_SAFE} : 0) |
                         (several ? Index{PLASMID_SEVERAL_OBJECTIVES} : 0),
                .state_version = about.state_version,
                .parameters = parameters_.abi().fields,
                .table = &table_of<T, Kind>,
                .extensions = extensions_.data(),
                .create = create,
                .destroy = [](void* self) { delete &Box<T>::of(self); },
                .state = state,
                .offers = offers};
    }

    static plasmid_status create(const plasmid_component* component, plasmid_context* abi, const plasmid_value* recipe,
                                 void** self) {
        return guard(component, [&] {
            auto box = std::make_unique<Box<T>>();
            box->component = component;
            const Context context(abi, component);
            Reader(context, *recipe, box->parts).read(box->object, *recipe);
            if constexpr (requires { &T::start; }) box->object.start(context);
            *self = box.release();
        });
    }

    static plasmid_status state(void* self, plasmid_archive* archive) {
        return call<T>(self, [&](T& object) {
            for (plasmid_instance* part : Box<T>::of(self).parts) check(host().state(part, archive));
            if constexpr (requires(Archive keep) { object.state(keep); }) {
                Archive keep(archive);
                object.state(keep);
            }
        });
    }

    static std::uint32_t offers([[maybe_unused]] void* self, [[maybe_unused]] const char* id) noexcept {
        if constexpr (requires { &T::offers; }) return Box<T>::of(self).object.offers(id) ? 1 : 0;
        return 1;
    }

    Declaration parameters_;
    std::vector<plasmid_extension> extensions_;
    plasmid_component abi_{};
};

template <class... Components>
const plasmid_library* library_of(const plasmid_host* host) noexcept {
    host_table = host;
    try {
        static const std::array<const plasmid_component*, sizeof...(Components) + 1> components{
            Descriptor<Components>::get()..., nullptr};
        static const plasmid_library library{PLASMID_ABI_VERSION, sizeof(plasmid_host), components.data()};
        return &library;
    } catch (...) {
        return nullptr;
    }
}

}  // namespace detail
}  // namespace plasmid

/// Exports the listed components. Write it once in a library, outside any namespace.
#define PLASMID_EXPORT(...)                                                        \
    PLASMID_ENTRY const plasmid_library* plasmid_entry(const plasmid_host* host) { \
        return ::plasmid::detail::library_of<__VA_ARGS__>(host);                   \
    }
