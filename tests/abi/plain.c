/* A plugin in plain C99: a problem with a parameter, and an algorithm with state. */
#include <plasmid/abi.h>
#include <stdlib.h>

static const plasmid_host* host;

/* leading-ones: maximise the ones before the first zero. */

static plasmid_status create_problem(const plasmid_component* component, plasmid_context* context,
                                     const plasmid_value* recipe, void** self) {
    uint32_t* length = malloc(sizeof *length);
    (void)context;
    if (length == NULL) return host->fail(component, PLASMID_FAILED, NULL, "out of memory");
    *length = (uint32_t)plasmid_find(recipe, "length")->integer;
    *self = length;
    return PLASMID_OK;
}

static plasmid_status define(void* self, plasmid_task* task) {
    task->space.type = PLASMID_BITS;
    task->space.length = *(uint32_t*)self;
    task->space.objectives = 1;
    task->has_optimum = 1;
    task->optimum = task->space.length;
    return PLASMID_OK;
}

static plasmid_status evaluate(void* self, const plasmid_population* rows) {
    for (size_t row = 0; row < rows->count; ++row) {
        const uint64_t* words = (const uint64_t*)rows->genomes + row * (rows->space->row_bytes / 8);
        uint32_t ones = 0;
        while (ones < *(uint32_t*)self && (words[ones / 64] >> (ones % 64) & 1) != 0) ++ones;
        rows->values[row] = ones;
    }
    return PLASMID_OK;
}

static const plasmid_parameter length_parameter = {.size = sizeof(plasmid_parameter),
                                                   .type = PLASMID_INTEGER,
                                                   .name = "length",
                                                   .help = "Bits in a genome",
                                                   .fallback = "20",
                                                   .flags = PLASMID_MINIMUM | PLASMID_MAXIMUM,
                                                   .minimum = 1,
                                                   .maximum = 1e6};
static const plasmid_parameter* const problem_parameters[] = {&length_parameter, NULL};
static const plasmid_problem problem_table = {sizeof problem_table, define, evaluate};
static const plasmid_component problem = {.size = sizeof(plasmid_component),
                                          .spaces = PLASMID_BITS,
                                          .kind = "problem",
                                          .name = "leading-ones",
                                          .summary = "The ones before the first zero",
                                          .flags = PLASMID_THREAD_SAFE,
                                          .parameters = problem_parameters,
                                          .table = &problem_table,
                                          .create = create_problem,
                                          .destroy = free};

/* flipper: flip one bit, and undo it if that was worse. */

typedef struct {
    plasmid_context* context;
    plasmid_score score;
    uint64_t words[];
} flipper;

static plasmid_status create_flipper(const plasmid_component* component, plasmid_context* context,
                                     const plasmid_value* recipe, void** self) {
    flipper* made = calloc(1, sizeof *made + context->space->row_bytes);
    (void)recipe;
    if (made == NULL) return host->fail(component, PLASMID_FAILED, NULL, "out of memory");
    made->context = context;
    made->score.violation = 1e308;
    *self = made;
    return PLASMID_OK;
}

static plasmid_status step(void* self, plasmid_random* random, uint32_t* phase) {
    flipper* at = self;
    plasmid_score trial;
    const plasmid_population row = {at->context->space, 1, at->words, &trial.value, &trial.violation, NULL, NULL};
    const uint32_t gene = plasmid_random_below(random, row.space->length);
    at->words[gene / 64] ^= (uint64_t)1 << (gene % 64);
    const plasmid_status status = host->evaluate(at->context, &row);
    if (status != PLASMID_OK) return status;
    if (trial.violation < at->score.violation ||
        (trial.violation == at->score.violation && trial.value >= at->score.value)) {
        at->score = trial;
    } else {
        at->words[gene / 64] ^= (uint64_t)1 << (gene % 64);
    }
    *phase = PLASMID_SEARCHING;
    return PLASMID_OK;
}

static plasmid_status flipper_state(void* self, plasmid_archive* archive) {
    flipper* at = self;
    const plasmid_status status = archive->transfer(archive, &at->score, sizeof at->score);
    return status != PLASMID_OK ? status : archive->transfer(archive, at->words, at->context->space->row_bytes);
}

static const plasmid_algorithm algorithm_table = {sizeof algorithm_table, step, NULL};
static const plasmid_component algorithm = {.size = sizeof(plasmid_component),
                                            .spaces = PLASMID_BITS,
                                            .kind = "algorithm",
                                            .name = "flipper",
                                            .summary = "Flip one bit at a time",
                                            .table = &algorithm_table,
                                            .create = create_flipper,
                                            .destroy = free,
                                            .state = flipper_state};

PLASMID_ENTRY const plasmid_library* plasmid_entry(const plasmid_host* given) {
    static const plasmid_component* const components[] = {&problem, &algorithm, NULL};
    static const plasmid_library library = {PLASMID_ABI_VERSION, sizeof(plasmid_host), components};
    host = given;
    return &library;
}
