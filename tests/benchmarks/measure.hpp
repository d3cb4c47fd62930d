#pragma once

#include <fmt/core.h>

#include <functional>

#include "support/program.hpp"

namespace benchmarks {

double seconds_of(const std::function<void()>& work);

/// Of measure(seed), for seeds from 1.
double median(int count, const std::function<double(int)>& measure);

/// How much longer this machine takes than the one on which the peers were timed.
double slowness();

struct Result {
    double evaluations, seconds, value, megabytes;
};

Result run(const std::string& config, int seed, int threads = 1);

// The tables that `plasmid compare` cannot make alone: they need the peers' figures, totals, or the process's own.
void throughput();
void classics();
void black_box();
void fresh();
void mixers();
void packing();
void sizes();
void threads();
void footprint();
void workers();

}  // namespace benchmarks
