#pragma once

#include <plasmid/plasmid.hpp>

#include "common/instance_file.hpp"

namespace plasmid {

/// Undirected, without loops or parallel edges.
struct Graph {
    std::vector<std::array<Index, 2>> edges;
    std::vector<std::vector<Index>> neighbours;

    Index size() const { return static_cast<Index>(neighbours.size()); }

    /// The largest minimum degree of any subgraph. One colour more than this is always enough.
    Index degeneracy() const {
        std::vector<std::size_t> degrees;
        std::vector<std::vector<Index>> waiting(size());  // By degree, with stale entries.
        for (Index vertex = 0; vertex < size(); ++vertex)
            waiting[degrees.emplace_back(neighbours[vertex].size())].push_back(vertex);
        Index largest = 0;
        for (Index level = 0; level < size(); ++level) {
            for (std::size_t i = 0; i < waiting[level].size(); ++i) {
                const Index vertex = waiting[level][i];
                if (degrees[vertex] != level) continue;
                largest = level;
                for (const Index other : neighbours[vertex]) {
                    if (degrees[other] > level) waiting[--degrees[other]].push_back(other);
                }
            }
        }
        return largest;
    }
};

/// DIMACS: `c` comments, `p edge VERTICES EDGES`, and lines `e u v`, counted from 1.
inline Graph read_dimacs_graph(const File& file) {
    TextReader reader = open_lines(file);
    Graph graph;
    Index vertices = 0;
    std::uint64_t announced = 0;
    std::uint64_t lines = 0;
    do {
        const std::string_view type = reader.word("a letter");
        if (type == "p" && vertices == 0) {
            const std::string_view format = reader.word("the word edge");
            if (format != "edge" && format != "edges" && format != "col")
                reader.fail("the format must be edge or col, but is " + quote(format) + ".");
            vertices = reader.index("the number of vertices", 1, max_variables);
            announced = reader.index("the number of edges", 0, max_entries);
        } else if (type == "e" && vertices > 0) {
            const Index a = reader.index("a vertex", 1, vertices) - 1;
            const Index b = reader.index("a vertex", 1, vertices) - 1;
            if (a != b) graph.edges.push_back({std::min(a, b), std::max(a, b)});
            ++lines;
        } else if (type.starts_with('c') || type == "n") {
            reader.rest();
        } else {
            reader.fail(text("expected ", vertices == 0 ? "`p edge VERTICES EDGES`" : "`e VERTEX VERTEX`",
                             ", but the line starts with ", quote(type), "."));
        }
        reader.expect_line_end();
    } while (reader.next_line());
    if (vertices == 0) reader.fail("the file has no line `p edge VERTICES EDGES`.");

    std::ranges::sort(graph.edges);
    graph.edges.erase(std::unique(graph.edges.begin(), graph.edges.end()), graph.edges.end());
    // Published files count each edge once or twice, whichever way they list them.
    if (announced != lines && announced != graph.edges.size() && announced != 2 * graph.edges.size()) {
        reader.fail(text("the file has ", lines, " edges, but its `p` line announces ", announced, "."));
    }
    graph.neighbours.resize(vertices);
    for (const auto& [a, b] : graph.edges) {
        graph.neighbours[a].push_back(b);
        graph.neighbours[b].push_back(a);
    }
    return graph;
}

}  // namespace plasmid
