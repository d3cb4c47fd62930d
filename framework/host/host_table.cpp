#include "host/host_table.hpp"

#include <cstdio>

#include "config/checker.hpp"
#include "config/yaml.hpp"
#include "host/faults.hpp"
#include "host/gate_cursor.hpp"
#include "host/instances.hpp"
#include "host/scope.hpp"

namespace plasmid {
namespace {

/// Every function that may throw goes through this, so that no exception crosses the ABI.
template <auto Function, class... Arguments>
plasmid_status guarded(Arguments... arguments) noexcept {
    return guard(nullptr, [&] { Function(arguments...); });
}

Gate& gate_of(plasmid_context* context) {
    if (!Scope::of(context).gate) throw std::logic_error("a problem's own context has no gate.");
    return *Scope::of(context).gate;
}

void note(plasmid_context* /*context*/, const char* line) { std::fprintf(stderr, "%s\n", line); }

plasmid_instance* create_from_node(plasmid_context* context, const char* kind, const Node& node) {
    return instances::create(context, *check_recipe(Scope::of(context).services.registry, context->space, kind, node));
}

void create(plasmid_context* context, const plasmid_value* abi, const char* overrides, plasmid_instance** instance) {
    if (abi == nullptr || abi->type != PLASMID_COMPONENT)
        throw std::logic_error("a component tried to make an instance of an empty recipe.");
    const Value& recipe = Value::of(abi);
    if (overrides == nullptr && recipe.supplied.empty()) {
        *instance = instances::create(context, recipe);
    } else {
        const Node changes = parse_yaml(overrides == nullptr ? "" : overrides, recipe.place);
        *instance = create_from_node(context, recipe.component->kind, recipe.to_node(changes));
    }
}

void create_from_text(plasmid_context* context, const char* kind, const char* yaml, plasmid_instance** instance) {
    *instance = create_from_node(context, kind, parse_yaml(yaml, "a plugin's recipe " + quote(yaml)));
}

void state(plasmid_instance* instance, plasmid_archive* archive) { instances::transfer(*instance, archive); }

/// Even those that only the host may call.
const void* any_problem_extension(plasmid_context* context, const char* id) {
    const Scope& scope = Scope::of(context);
    return scope.black_box || !scope.gate ? nullptr : instances::extension(&scope.gate->problem().instance(), id);
}

const void* problem_extension(plasmid_context* context, const char* id, void** self) {
    // These would give an algorithm scores that the gate has not counted.
    for (const std::string_view closed : {PLASMID_INCREMENTAL, PLASMID_DETAILS, PLASMID_PICTURE, PLASMID_OUTPUTS}) {
        if (id == closed) return nullptr;
    }
    const void* table = any_problem_extension(context, id);
    if (table != nullptr) *self = Scope::of(context).gate->problem().instance().self;
    return table;
}

void evaluate(plasmid_context* context, const plasmid_population* rows) { gate_of(context).evaluate(Rows(*rows)); }

plasmid_status poll(plasmid_context* context) {
    return Scope::of(context).services.halt.requested() ? PLASMID_STOPPED : PLASMID_OK;
}

std::uint64_t work(plasmid_context* context) { return Scope::of(context).gate ? Scope::of(context).gate->work() : 0; }

void parallel(plasmid_context* context, Index count, plasmid_status (*task)(void*, Index), void* data) {
    check(Scope::of(context).services.threads.run(count, task, data));
}

void open_context(plasmid_context* parent, const plasmid_instance* problem, plasmid_context** child) {
    auto scope = std::make_unique<Scope>(Scope::of(parent).services);
    scope->pose(*problem);
    scope->gate->open({});
    *child = scope.release();
}

void close_context(plasmid_context* child) { delete static_cast<Scope*>(child); }

void open_cursor(plasmid_context* context, plasmid_cursor** cursor) {
    const auto* table = static_cast<const plasmid_incremental*>(any_problem_extension(context, PLASMID_INCREMENTAL));
    *cursor = table == nullptr || context->space->objectives > 1 ? nullptr : new GateCursor(gate_of(context), *table);
}

void close_cursor(plasmid_cursor* cursor) { delete static_cast<GateCursor*>(cursor); }

void cursor_load(plasmid_cursor* cursor, const void* genome, const void** position) {
    *position = GateCursor::of(cursor).load(genome);
}

void cursor_score(plasmid_cursor* cursor, const Move* moves, Index count, Score* scores) {
    GateCursor::of(cursor).score({moves, count}, scores);
}

void cursor_commit(plasmid_cursor* cursor, Move move, Score* score) { *score = GateCursor::of(cursor).commit(move); }

void cursor_focus(plasmid_cursor* cursor, const Index** genes, Index* count) {
    GateCursor::of(cursor).focus(genes, count);
}

void cursor_suggest(plasmid_cursor* cursor, Index gene, const Move** moves, Index* count) {
    GateCursor::of(cursor).suggest(gene, moves, count);
}

constexpr plasmid_host table{
    .size = sizeof(plasmid_host),
    .fail = faults::record,
    .last_error = faults::last,
    .note = note,
    .create = guarded<create>,
    .create_from_text = guarded<create_from_text>,
    .destroy = instances::destroy,
    .state = guarded<state>,
    .extension = instances::extension,
    .problem_extension = problem_extension,
    .evaluate = guarded<evaluate>,
    .poll = poll,
    .work = work,
    .parallel = guarded<parallel>,
    .open_context = guarded<open_context>,
    .close_context = close_context,
    .open_cursor = guarded<open_cursor>,
    .close_cursor = close_cursor,
    .cursor_load = guarded<cursor_load>,
    .cursor_score = guarded<cursor_score>,
    .cursor_commit = guarded<cursor_commit>,
    .cursor_focus = guarded<cursor_focus>,
    .cursor_suggest = guarded<cursor_suggest>,
};

}  // namespace

const plasmid_host& host_table() {
    detail::host_table = &table;
    return table;
}

}  // namespace plasmid
