/* The Plasmid plugin ABI, in C99. docs/abi.md states the rules that hold for all of these headers. */
#ifndef PLASMID_ABI_H
#define PLASMID_ABI_H

#include <plasmid/abi/algorithm.h>
#include <plasmid/abi/component.h>
#include <plasmid/abi/evaluator.h>
#include <plasmid/abi/evolution.h>
#include <plasmid/abi/host.h>
#include <plasmid/abi/incremental.h>
#include <plasmid/abi/library.h>
#include <plasmid/abi/linkage.h>
#include <plasmid/abi/observer.h>
#include <plasmid/abi/parameter.h>
#include <plasmid/abi/population.h>
#include <plasmid/abi/problem.h>
#include <plasmid/abi/publisher.h>
#include <plasmid/abi/random.h>
#include <plasmid/abi/status.h>

#endif
