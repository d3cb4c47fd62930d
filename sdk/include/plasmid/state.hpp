#pragma once

#include <cstdint>
#include <plasmid/error.hpp>
#include <type_traits>

namespace plasmid {

/// Saves or loads. A component lists its state once: `void state(auto& keep) { keep(count, probabilities); }`.
/// It takes numbers, structs of numbers, vectors, strings, and whatever has a `state` of its own.
class Archive {
public:
    explicit Archive(plasmid_archive* archive) : archive_(archive) {}

    bool loading() const { return archive_->loading != 0; }
    /// The About::state_version that wrote the state.
    std::uint32_t version() const { return archive_->version; }
    plasmid_archive* abi() const { return archive_; }

    template <class... Items>
    void operator()(Items&... items) {
        (keep(items), ...);
    }

    void bytes(void* data, std::uint64_t count) { check(archive_->transfer(archive_, data, count)); }

    /// Keeps the length of something whose items take at least `item_bytes` each, and returns it.
    std::uint64_t length(std::uint64_t count, std::uint64_t item_bytes) {
        keep(count);
        if (loading() && count > archive_->remaining / item_bytes) throw BadInput("the saved state is damaged.");
        return count;
    }

private:
    template <class Item>
    static constexpr bool has_state = requires(Item& item, Archive& archive) { item.state(archive); };
    template <class Item>
    static constexpr bool plain = std::is_trivially_copyable_v<Item> && !std::is_pointer_v<Item> && !has_state<Item>;

    template <class Item>
    void keep(Item& item) {
        if constexpr (has_state<Item>) {
            item.state(*this);
        } else if constexpr (plain<Item>) {
            bytes(&item, sizeof item);
        } else {
            static_assert(requires { item.resize(1), item.data(); }, "Give this type a state(auto& keep) function");
            using Element = typename Item::value_type;
            item.resize(length(item.size(), plain<Element> ? sizeof(Element) : 1));
            if constexpr (plain<Element>) {
                bytes(item.data(), item.size() * sizeof(Element));
            } else {
                for (auto& element : item) keep(element);
            }
        }
    }

    plasmid_archive* archive_;
};

}  // namespace plasmid
