/* What the host does for plugins. */
#ifndef PLASMID_ABI_HOST_H
#define PLASMID_ABI_HOST_H

#include <plasmid/abi/component.h>
#include <plasmid/abi/incremental.h>

/* A place in the search space, from which moves are scored through the gate. */
typedef struct plasmid_cursor plasmid_cursor;

/* Lasts until the process ends. Unless a function says otherwise, call it only on the thread on which you were called,
   and not from within `parallel`. */
typedef struct plasmid_host {
    uint32_t size;

    /* Any thread. Records a fault for the calling thread, copies the texts and returns `status`. `place` is where the
       user should look, as "order.csv:14", or NULL. The message names the component and its library, where that helps.
     */
    plasmid_status (*fail)(const plasmid_component* component, plasmid_status status, const char* place,
                           const char* text);
    /* Any thread. The message of the calling thread's last fault, valid until its next. */
    const char* (*last_error)(void);
    /* Any thread. Tells the user one line, on standard error. */
    void (*note)(plasmid_context* context, const char* text);

    /* Makes an instance of a recipe, for the caller to destroy. `overrides` is a YAML mapping or NULL. Each of its keys
       sets the parameters of that name that the recipe left open, or else the root's. */
    plasmid_status (*create)(plasmid_context* context, const plasmid_value* recipe, const char* overrides,
                             plasmid_instance** instance);
    /* The same, for a component of some kind that is written as YAML. */
    plasmid_status (*create_from_text)(plasmid_context* context, const char* kind, const char* yaml,
                                       plasmid_instance** instance);
    void (*destroy)(plasmid_instance* instance);
    /* Saves or loads an instance that the caller owns. Call it from your own `state`. */
    plasmid_status (*state)(plasmid_instance* instance, plasmid_archive* archive);
    /* Any thread. The instance's table for that extension, or NULL. */
    const void* (*extension)(const plasmid_instance* instance, const char* id);
    /* The problem's table for that extension, with its *self; or NULL, as always in a black-box run. */
    const void* (*problem_extension)(plasmid_context* context, const char* id, void** self);

    /* The gate; only during a step. Writes the values and violations of all rows, or returns PLASMID_STOPPED. */
    plasmid_status (*evaluate)(plasmid_context* context, const plasmid_population* rows);
    /* Any thread. PLASMID_STOPPED once time is up or the user interrupts. Call it now and then in long computations. */
    plasmid_status (*poll)(plasmid_context* context);
    /* The evaluations asked for so far, cached ones too, with moves at their price. Use it, not a clock, to share out
     * work. */
    uint64_t (*work)(plasmid_context* context);
    /* Calls task(data, i) for each i below count, on up to context->threads threads, and waits. After a failure some
       tasks may be skipped; the status and the message are those of the lowest i that failed. */
    plasmid_status (*parallel)(plasmid_context* context, uint32_t count,
                               plasmid_status (*task)(void* data, uint32_t index), void* data);

    /* Opens a context over a problem instance that the caller keeps, such as a learned copy. Its scores are neither
       counted nor reported, and the run's stop reaches it. Close it after the instances and cursors made in it. */
    plasmid_status (*open_context)(plasmid_context* parent, const plasmid_instance* problem, plasmid_context** child);
    void (*close_context)(plasmid_context* child);

    /* Sets *cursor, for the caller to close; to NULL if incremental evaluation is not on offer. Each move that is
       scored or committed costs the budget 1 / length of an evaluation, and a load costs a whole one. */
    plasmid_status (*open_cursor)(plasmid_context* context, plasmid_cursor** cursor);
    void (*close_cursor)(plasmid_cursor* cursor);
    /* Copies the genome. *position shows where the cursor is, from now until it is closed. A cursor is no part of
       saved state, so load it anew in each step. The functions below mirror plasmid_incremental, maximised. */
    plasmid_status (*cursor_load)(plasmid_cursor* cursor, const void* genome, const void** position);
    plasmid_status (*cursor_score)(plasmid_cursor* cursor, const plasmid_move* moves, uint32_t count,
                                   plasmid_score* scores);
    plasmid_status (*cursor_commit)(plasmid_cursor* cursor, plasmid_move move, plasmid_score* score);
    /* These two set *count to UINT32_MAX if the problem gives no such advice. */
    plasmid_status (*cursor_focus)(plasmid_cursor* cursor, const uint32_t** genes, uint32_t* count);
    plasmid_status (*cursor_suggest)(plasmid_cursor* cursor, uint32_t gene, const plasmid_move** moves,
                                     uint32_t* count);
} plasmid_host;

#endif
