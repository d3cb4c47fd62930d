#pragma once

#include <plasmid/picture.hpp>

#include "common/index_set.hpp"
#include "graph.hpp"

namespace plasmid {

class GraphColoring {
public:
    static constexpr About about{
        .name = "graph-coloring",
        .summary = "Minimise the edges whose ends share a colour or, without `colors`, the colours",
        .thread_safe = true};

    void parameters(auto& declare) {
        declare(file_, "file", "A DIMACS graph: `p edge VERTICES EDGES`, then lines `e u v`; vertices count from 1");
        declare(colors_, "colors", "Colours to use. Left out: find the fewest, with conflicts as the violation")
            .between(1, max_variables);
    }

    Task define() {
        graph_ = read_dimacs_graph(file_);
        palette_ = colors_ ? *colors_ : graph_.degeneracy() + 1;
        const double least_colors = graph_.edges.empty() ? 1 : 2;
        return {Space::integers(graph_.size(), palette_), Goal::minimize, colors_ ? 0 : least_colors,
                text(graph_.size(), " vertices, ", graph_.edges.size(), " edges",
                     colors_ ? text(", ", palette_, " colours") : "")};
    }

    Score evaluate(Integers colors) const { return score_of(conflicts(colors), colors_ ? 0 : used(colors)); }

    std::string details(Integers colors) const {
        return text(R"({"colors":)", used(colors), R"(,"conflicts":)", conflicts(colors), '}');
    }

    std::string picture(Integers colors) const {
        if (graph_.size() > 5000 || graph_.edges.size() > 20'000) return "";
        picture::View view(text(used(colors), " colours, with ", conflicts(colors), " edges in conflict, in red"));
        view.graph(colors, graph_.edges);
        return picture::of(view);
    }

    Sets structure() const {
        Sets sets;
        for (const auto& edge : graph_.edges) sets.add(edge);
        return sets;
    }

    /// The cursor has a count for each vertex and colour.
    bool offers(std::string_view id) const {
        return id != PLASMID_INCREMENTAL || std::uint64_t{graph_.size()} * palette_ <= 1U << 28U;
    }

    /// When it looks for the fewest colours, its advice is to empty the smallest class of a proper colouring, and then
    /// to mend the conflicts without that colour.
    class Recolouring {
    public:
        explicit Recolouring(const GraphColoring& problem) : problem_(problem), palette_(problem.palette_) {}

        void load(Integers colors) {
            around_.assign(colors.size() * palette_, 0);
            class_sizes_.assign(palette_, 0);
            in_conflict_.reset(problem_.graph_.size());
            for (Index vertex = 0; vertex < colors.size(); ++vertex) {
                ++class_sizes_[colors[vertex]];
                for (const Index other : problem_.graph_.neighbours[vertex]) ++around(vertex, colors[other]);
                in_conflict_.assign(vertex, around(vertex, colors[vertex]) > 0);
            }
            conflicts_ = problem_.conflicts(colors);
            used_ = problem_.used(colors);
            allowed_ = conflicts_ == 0 ? used_ - 1 : palette_;
        }

        Score score(Integers colors, Move move) {
            return problem_.score_of(conflicts_after(colors, move), used_after(colors, move));
        }

        Score commit(Integers colors, Move move) {
            const Index before = colors[move.first];
            conflicts_ = conflicts_after(colors, move);
            used_ = used_after(colors, move);
            --class_sizes_[before];
            ++class_sizes_[move.second];
            for (const Index other : problem_.graph_.neighbours[move.first]) {
                if (--around(other, before) == 0 && colors[other] == before) in_conflict_.assign(other, false);
                if (++around(other, move.second) == 1 && colors[other] == move.second) in_conflict_.assign(other, true);
            }
            in_conflict_.assign(move.first, around(move.first, move.second) > 0);
            if (conflicts_ == 0) allowed_ = std::min(allowed_, used_ - 1);
            return problem_.score_of(conflicts_, used_);
        }

        std::span<const Index> focus(Integers colors) {
            if (problem_.colors_ || used_ <= allowed_) return in_conflict_.members();
            const auto smallest =
                std::ranges::min_element(class_sizes_, {}, [](Index size) { return size - 1; }) - class_sizes_.begin();
            to_empty_.clear();
            for (Index vertex = 0; vertex < colors.size(); ++vertex) {
                if (colors[vertex] == smallest) to_empty_.push_back(vertex);
            }
            return to_empty_;
        }

        bool suggest(Integers colors, Index vertex, std::vector<Move>& moves) const {
            if (problem_.colors_) return false;
            for (Index color = 0; color < palette_; ++color) {
                if (color != colors[vertex] && (class_sizes_[color] > 0 || used_ < allowed_))
                    moves.push_back(assign_move(vertex, color));
            }
            return true;
        }

    private:
        /// The neighbours of a vertex that have a colour.
        Index& around(Index vertex, Index color) { return around_[std::size_t{vertex} * palette_ + color]; }

        Index conflicts_after(Integers colors, Move move) {
            return conflicts_ + around(move.first, move.second) - around(move.first, colors[move.first]);
        }

        Index used_after(Integers colors, Move move) const {
            return used_ + static_cast<Index>(class_sizes_[move.second] == 0) -
                   static_cast<Index>(class_sizes_[colors[move.first]] == 1);
        }

        const GraphColoring& problem_;
        Index palette_;
        std::vector<Index> around_, class_sizes_, to_empty_;
        IndexSet in_conflict_;
        Index conflicts_ = 0;
        Index used_ = 0;
        Index allowed_ = 0;  ///< Colours that would beat every proper colouring since the load.
    };

    Recolouring cursor() const { return Recolouring(*this); }

private:
    Score score_of(double conflicts, double used) const {
        return colors_ ? Score{conflicts, 0} : Score{used, conflicts};
    }

    Index conflicts(Integers colors) const {
        Index count = 0;
        for (const auto& [a, b] : graph_.edges) count += static_cast<Index>(colors[a] == colors[b]);
        return count;
    }

    Index used(Integers colors) const {
        thread_local std::vector<std::uint8_t> seen;
        seen.assign(palette_, 0);
        for (const Index color : colors) seen[color] = 1;
        return static_cast<Index>(std::ranges::count(seen, 1));
    }

    File file_;
    std::optional<Index> colors_;
    Graph graph_;
    Index palette_ = 0;
};

}  // namespace plasmid
