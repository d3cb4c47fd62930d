#pragma once

namespace plasmid {

/// What a publisher is tried on: a study of one cell, with a run that succeeded and one that failed.
inline constexpr const char* sample_findings = R"({"cells": [{
  "problem": "ones", "algorithm": "blind", "family": "ones", "genes": 2, "population": "no setting",
  "runs": 2, "successes": 1, "errors": 1, "feasible": 1, "success_rate": 0.5, "expected_evaluations": 6,
  "evaluations": {"median": 3, "q1": 3, "q3": 3, "mean": 3}, "spent": {"median": 3, "q1": 3, "q3": 3, "mean": 3},
  "seconds": {"median": 1, "q1": 1, "q3": 1, "mean": 1}, "value": {"median": 2, "q1": 2, "q3": 2, "mean": 2},
  "details": {},
  "each_run": [
    {"instance": "", "instance_number": 1, "seed": 1, "stopped": "target", "success": true, "evaluations": 3,
     "partial_evaluations": 0, "generations": 1, "seconds": 1, "genes": 2, "maximised": true,
     "trace": [[1, 1], [3, 2]], "genome": [1, 1], "target": 2, "value": 2, "violation": 0},
    {"instance": "", "instance_number": 1, "seed": 2, "stopped": "error", "success": false, "error": "it crashed.",
     "trace": []}]}],
  "comparisons": [], "scaling": [], "experiment": "seeds: 2\n"})";

}  // namespace plasmid
