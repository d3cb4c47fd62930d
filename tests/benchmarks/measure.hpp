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
    double solved;  ///< Runs that met their target.
    double evaluations, seconds, value, megabytes;
};

Result run(const std::string& config, int seed, int threads = 1);

/// Medians over runs of config(seed) on one thread, for seeds from 1.
Result summarise(int count, const std::function<std::string(int)>& config);

/// A config whose problem, given as "trap, length: 100", is scattered and masked by the seed. Only fda, which is
/// nothing without it, sees its structure.
std::string black_box(const std::string& problem, const std::string& algorithm, const std::string& stop, int seed);

struct Instance {
    std::string path;
    double best_known;
};

Instance public_instance(const std::string& file, const std::string& number = "");

// The tables.
void throughput();
void threads();
void footprint();
void classics();
void defaults();
void growth();
void hierarchy();
void sizes();
void black_box_table();
void mixers();
void structured();
void workers();

}  // namespace benchmarks
