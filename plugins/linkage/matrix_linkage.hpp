#pragma once

#include <plasmid/sets.hpp>

#include "common/counting/pair_matrix.hpp"

namespace plasmid {

/// The genes of each label. Labels are below the number of genes.
inline Sets sets_by_label(std::span<const Index> labels) {
    Sets label_of;
    for (const Index label : labels) label_of.add({label});
    const Sets labelled = label_of.inverse(label_of.size());
    Sets sets;
    for (Index label = 0; label < labelled.size(); ++label) {
        if (!labelled[label].empty()) sets.add(labelled[label]);
    }
    return sets;
}

/// What the learners share that cluster a matrix of pairs.
class MatrixLinkage {
public:
    void start(Context context) {
        PairMatrix::check(context);
        context_ = context;
    }

    std::string show(const std::string& format) const { return shown_.show(format); }

protected:
    /// Keeps the matrix for `show`, unless it is too large for that.
    void keep(const PairMatrix& matrix) {
        if (matrix.size() <= 1000) shown_ = matrix;
    }

    Context context_;

private:
    PairMatrix shown_;
};

}  // namespace plasmid
