#pragma once

#include "support/learning.hpp"

namespace test {

/// Writes w.py, whose body sees `genes` and sets `value`; it notes each finished genome in calls.log. Returns the start
/// of a config, to be ended with further keys of the problem and a brace.
inline std::string python_worker(const Folder& folder, const std::string& body = "pass",
                                 const std::string& space = "bits: 24") {
    folder.write(
        "w.py",
        text("import os, sys, time\nfor line in sys.stdin:\n    genes = line.split()\n    value = genes.count('1')\n   "
             " ",
             body, "\n    with open('calls.log', 'a') as log:\n        log.write(line)\n    print('score', value)\n"));
    return "seed: 1\nproblem: {type: command, run: [/usr/bin/python3, -S, w.py], goal: maximize, space: {" + space +
           '}';
}

inline std::int64_t calls(const Folder& folder) { return std::ranges::count(folder.read("calls.log"), '\n'); }

/// A result without its time.
inline Json timeless(const std::string& result) {
    Json json = Json::parse(result);
    json.erase("seconds");
    return json;
}

}  // namespace test
