#pragma once

#include <plasmid/abi.h>

#include <cstdint>
#include <plasmid/error.hpp>
#include <plasmid/random.hpp>
#include <span>
#include <utility>
#include <vector>

namespace plasmid {

/// Sets of spaces, to combine with `|`.
namespace spaces {
inline constexpr std::uint32_t bits = PLASMID_BITS;
inline constexpr std::uint32_t integers = PLASMID_INTEGERS;
inline constexpr std::uint32_t permutation = PLASMID_PERMUTATION;
inline constexpr std::uint32_t reals = PLASMID_REALS;
inline constexpr std::uint32_t discrete = bits | integers;
inline constexpr std::uint32_t any = PLASMID_ANY_SPACE;
}  // namespace spaces

using Word = std::uint64_t;
inline constexpr Index word_bits = 64;
inline constexpr Index max_length = PLASMID_MAX_LENGTH;

constexpr Index words_for(Index bits) { return (bits + word_bits - 1) / word_bits; }

/// The bits of the last word that hold genes.
constexpr Word last_word_mask(Index bits) { return ~Word{0} >> (words_for(bits) * word_bits - bits); }

/// The bytes of one genome, padding included.
constexpr Index row_bytes(std::uint32_t type, Index length) {
    if (type == spaces::bits) return words_for(length) * 8;
    return type == spaces::reals ? length * 8 : (length + 1) / 2 * 8;
}

/// The search space of a run. The host keeps it for as long as the component lives.
class SpaceView {
public:
    SpaceView() = default;
    explicit SpaceView(const plasmid_space* space) : space_(space) {}

    /// Whether it is one of a set of spaces.
    bool is(std::uint32_t types) const { return (space_->type & types) != 0; }
    Index length() const { return space_->length; }
    Index objectives() const { return space_->objectives; }
    std::size_t row_bytes() const { return space_->row_bytes; }
    /// How many values a gene can take. Not for reals.
    Index cardinality(Index gene) const {
        if (is(spaces::bits)) return 2;
        return is(spaces::integers) ? space_->cardinalities[gene] : length();
    }
    double lower(Index gene) const { return space_->lower[gene]; }
    double upper(Index gene) const { return space_->upper[gene]; }
    /// Whether a gene of a real space only takes whole values.
    bool whole(Index gene) const {
        return space_->gene_types != nullptr && space_->gene_types[gene] != PLASMID_GENE_REAL;
    }
    /// Whether a gene of a real space stands for choices, which have no order.
    bool choice(Index gene) const { return whole(gene) && space_->gene_types[gene] == PLASMID_GENE_CHOICE; }
    /// The words that stand for the values of a gene of a real space; none if numbers do.
    std::span<const char* const> labels(Index gene) const {
        if (space_->labels == nullptr || space_->labels[gene] == nullptr) return {};
        return {space_->labels[gene], static_cast<std::size_t>(upper(gene)) + 1};
    }

    /// The nearest value that a gene of a real space can take.
    double nearest(Index gene, double value) const {
        return std::clamp(whole(gene) ? std::floor(value + 0.5) : value, lower(gene), upper(gene));
    }
    const plasmid_space* abi() const { return space_; }

private:
    const plasmid_space* space_ = nullptr;
};

/// The search space that a problem declares.
struct Space {
    std::uint32_t type = 0;
    Index length = 0;
    std::vector<Index> cardinalities{};
    std::vector<double> lower{};
    std::vector<double> upper{};
    std::vector<std::uint8_t> gene_types{};
    std::vector<std::vector<std::string>> labels{};  ///< Empty, or for each gene none or one for each value from 0.

    static Space bits(std::uint64_t length) { return {spaces::bits, checked(length)}; }
    static Space permutation(std::uint64_t length) { return {spaces::permutation, checked(length)}; }
    static Space integers(std::vector<Index> cardinalities) {
        const Index length = checked(cardinalities.size());
        return {spaces::integers, length, std::move(cardinalities)};
    }
    static Space integers(std::uint64_t length, Index cardinality) {
        return integers(std::vector<Index>(checked(length), cardinality));
    }
    static Space reals(std::vector<double> lower, std::vector<double> upper,
                       std::vector<std::uint8_t> gene_types = {}) {
        const Index length = checked(lower.size());
        if (upper.size() != length || (!gene_types.empty() && gene_types.size() != length)) {
            throw std::invalid_argument("Space::reals needs as many upper bounds and gene types as lower bounds");
        }
        return {spaces::reals, length, {}, std::move(lower), std::move(upper), std::move(gene_types)};
    }
    static Space reals(std::uint64_t length, double lower, double upper) {
        return reals(std::vector<double>(checked(length), lower), std::vector<double>(length, upper));
    }

private:
    static Index checked(std::uint64_t length) {
        if (length < 1 || length > max_length) {
            throw BadInput(text("a genome must have 1 to ", max_length, " genes, but would have ", length, "."));
        }
        return static_cast<Index>(length);
    }
};

}  // namespace plasmid
