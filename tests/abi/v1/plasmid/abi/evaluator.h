/* The kind "evaluator": where batches are scored. */
#ifndef PLASMID_ABI_EVALUATOR_H
#define PLASMID_ABI_EVALUATOR_H

#include <plasmid/abi/population.h>
#include <plasmid/abi/status.h>

typedef struct plasmid_bytes {
    const void* data;
    uint64_t count;
} plasmid_bytes;

/* Rows that wait for the problem's scores. The host owns it, and lends it for one call. */
typedef struct plasmid_batch {
    uint32_t size;
    uint32_t concurrent; /* Whether `score` may run on several threads at once. */
    const plasmid_population* rows;
    /* Has the problem score a range of the rows. */
    plasmid_status (*score)(const struct plasmid_batch* batch, uint32_t first, uint32_t count);
    /* Whether rows after this scored range are still wanted: not once it met the target, or the run was stopped. Any
       thread may call it. */
    uint32_t (*wants_more)(const struct plasmid_batch* batch, uint32_t first, uint32_t count);
    /* Not 0 for a costly problem: score one row at a call, with this many calls at once. */
    uint32_t workers;
    /* Instead of `score`: makes a job of a range for another process's plasmid_server. The first that a server gets
       must have `first_job` set. *job stays valid until the next call. */
    plasmid_status (*pack)(const struct plasmid_batch* batch, uint32_t first, uint32_t count, uint32_t first_job,
                           plasmid_bytes* job);
    /* Takes the server's answer to that job, and fails if the job did. */
    plasmid_status (*unpack)(const struct plasmid_batch* batch, uint32_t first, uint32_t count, plasmid_bytes answer);
} plasmid_batch;

typedef struct plasmid_evaluator {
    uint32_t size;
    /* Scores the first rows, at least one, and says how many. The host commits those and calls again for the rest, so
       returning every few milliseconds keeps a run responsive. */
    plasmid_status (*dispatch)(void* self, const plasmid_batch* batch, uint32_t* scored);
} plasmid_evaluator;

/* The host's side of a process that works for another. */
typedef struct plasmid_server {
    uint32_t size;
    /* One call at a time, on any thread. A fault travels in the answer, which stays valid until the next call. */
    plasmid_bytes (*answer)(struct plasmid_server* server, plasmid_bytes job);
    /* Any thread. Asks the present job, and all later ones, to end soon. */
    void (*cancel)(struct plasmid_server* server);
} plasmid_server;

/* An extension of an evaluator that spans processes, called without an instance, so it takes no `offers`. */
#define PLASMID_LAUNCHER "plasmid.launcher/1"
enum { PLASMID_ALONE = 0, PLASMID_LEADS = 1, PLASMID_HAS_SERVED = 2 };
typedef struct plasmid_launcher {
    uint32_t size;
    /* Comes before a run has any output. If the process was launched as one of several, the leader returns at once
       with the number of its servers, and the run uses this evaluator. A server answers jobs until it is released. */
    plasmid_status (*join)(plasmid_server* server, uint32_t* role, uint32_t* servers);
    /* For the leader, after the run. */
    void (*release)(void);
} plasmid_launcher;

#endif
